#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/machine/operation.hpp"

namespace flip98 {

/// One bus operation of a script.
struct Statement {
    Operation operation;
    bool prints = false;
    bool waits_for_gdc = true;
};

/// How scripts spell the instructions and the classes of CPU work, in the order of their declarations.
constexpr std::array<std::string_view, instruction_count> instruction_names{
    "put", "get", "modify", "movs", "lods", "stos", "rep_movs", "rep_lods", "rep_stos", "same"};
constexpr std::array<std::string_view, work_classes.size()> work_names{"registers", "shifts", "loads",  "stores",
                                                                       "jumps",     "loops",  "repeats"};

/// Of one class, in one #work.
constexpr int most_instructions = 100'000'000;

/// What a command's name ends in: #peek, #peekw, #peekd.
constexpr std::string_view suffix_of(Width width) { return std::array{"", "w", "d"}[static_cast<int>(width) / 2]; }

/// How many characters a value takes in hexadecimal, with its 0x.
constexpr int hex_length(Width width) { return 2 + 2 * static_cast<int>(width); }

struct CommandArgument {
    enum class Type : std::uint8_t { number, file, instruction, flag };
    enum class Use : std::uint8_t {
        required,
        optional,
        repeated,  ///< One or more.
        named,     ///< Optional, as name=value, or for a flag the name alone.
    };

    std::string_view name;
    Type type = Type::number;
    Use use = Use::required;
    std::int64_t highest = 0;
};

/// A command's arguments as a line gave them, by their place in its declaration.
struct CommandValues {
    std::array<std::optional<std::int64_t>, work_classes.size()> given;
    std::vector<std::int64_t> repeated;
    std::span<const std::uint8_t> file;

    int number(int place, std::int64_t otherwise = 0) const {
        return static_cast<int>(given[place].value_or(otherwise));
    }
};

/// A script command. Parsing, errors, `flip98 list commands` and the reference page all come from this.
struct Command {
    std::string_view name;
    std::vector<CommandArgument> arguments;
    std::string_view help;
    /// Throws an Error if the values do not go together.
    void (*translate)(const CommandValues& values, std::vector<Statement>& statements);

    /// Such as "#move DST SRC WORDS [down]".
    std::string usage() const;
};

const std::vector<Command>& script_commands();

}  // namespace flip98
