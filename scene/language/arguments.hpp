#pragma once

#include <bitset>
#include <filesystem>
#include <optional>

#include "flip98/scene/commands.hpp"
#include "flip98/scene/language/expression.hpp"
#include "flip98/scene/language/glyph_check.hpp"

namespace flip98::language {

/// What arguments are looked up in.
struct Surroundings {
    Names& names;
    SceneFiles& files;
    GlyphCheck& glyphs;
    std::filesystem::path folder;
};

/// Turns the arguments of one command into items. Throws a LineError for the first that is wrong.
class ArgumentParser {
public:
    ArgumentParser(const Command& command, Cursor& cursor, CodeWriter& code, const Surroundings& around)
        : command_{command}, cursor_{cursor}, code_{code}, around_{around} {}

    /// Up to the end of the line, or after a command that opens a block, up to the next command.
    void parse(int command_column);
    /// Instead, for a line of text: all up to `end` as the first argument.
    void parse_prose(const char* end);

    bool varies() const { return varies_; }
    /// How many values went by place.
    int count() const { return count_; }
    /// Of one of the first of those, or 0.
    int column_of(std::size_t value) const { return value < columns_.size() ? columns_[value] : 0; }
    /// The number of the last name or file among them.
    int subject() const { return subject_; }
    /// The variables that they make for the block.
    const std::vector<std::string>& locals() const { return locals_; }

private:
    bool take_by_place(std::size_t place);
    bool take_named(const CommandArgument* next, bool needed);
    void values(std::size_t place);
    void value(std::size_t place);
    bool take_plain_number(std::size_t place);
    void computed(std::size_t place, Duration unit = {});
    void duration(std::size_t place);
    void colour(std::size_t place);
    void choice(std::size_t place);
    void name(std::size_t place);
    void file(std::size_t place);
    void text(std::size_t place);
    template <typename AtEnd>
    void spell_out(std::size_t place, const char* known_end, AtEnd at_end);
    void constant(std::size_t place, std::int64_t value, const Cursor& start);
    [[noreturn]] void refuse_surplus(bool after_text) const;
    [[noreturn]] void refuse(std::size_t place, const Cursor& start) const;

    const Command& command_;
    Cursor& cursor_;
    CodeWriter& code_;
    const Surroundings& around_;
    std::bitset<CommandValues::most_arguments> given_;
    bool varies_ = false;
    int count_ = 0;
    std::array<int, 16> columns_{};
    int subject_ = 0;
    std::vector<std::string> locals_;
};

}  // namespace flip98::language
