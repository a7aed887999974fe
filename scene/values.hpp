#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/scene/argument.hpp"
#include "flip98/vram/colour.hpp"

namespace flip98 {

class Scene;
class Script;
struct Command;

/// Something that a script has named. The number is the same wherever the name stands, and no other name has it.
struct Name {
    int number;
    std::string_view text;
};

/// A command's arguments, evaluated and within their ranges. One that was left out has its default.
class CommandValues {
public:
    static constexpr std::size_t most_arguments = 32;

    /// An argument's name, as declared, or its place among the declarations.
    struct Key {
        Key(int number) : place{number} {}
        Key(const char* text) : name{text} {}
        Key(std::string_view text) : name{text} {}

        int place = -1;
        std::string_view name;
    };

    explicit CommandValues(const Script& of) : script{of} {}

    const Script& script;

    bool has(Key key) const { return !all(key).empty(); }
    /// The values of a list or of a repeated argument.
    std::span<const std::int64_t> all(Key key) const {
        const Span span = spans_[place_of(key)];
        return std::span{numbers_}.subspan(span.first, span.count);
    }

    std::int64_t wide_number(Key key) const {
        const int place = place_of(key);
        return spans_[place].count == 0 ? arguments_[place].preset_value : numbers_[spans_[place].first];
    }
    int number(Key key) const { return static_cast<int>(wide_number(key)); }
    std::optional<int> number_if_given(Key key) const { return has(key) ? std::optional{number(key)} : std::nullopt; }
    Duration duration(Key key) const { return Duration{wide_number(key)}; }
    Rgb444 colour(Key key) const { return colour_of(wide_number(key)); }
    /// For choices that stand in the order of an enumeration.
    template <typename Enum>
    Enum choice(Key key) const {
        return static_cast<Enum>(number(key));
    }
    /// Empty if it was left out.
    std::string_view text(Key key) const { return has(key) ? text_of(wide_number(key)) : std::string_view{}; }
    std::vector<std::string> texts(Key key) const;
    /// These two must have been given.
    Name name(Key key) const { return name_of(wide_number(key)); }
    const SceneFile& file(Key key) const { return file_of(wide_number(key)); }

    // For each value of `all`.
    static Rgb444 colour_of(std::int64_t value);
    std::string_view text_of(std::int64_t value) const { return texts_[value]; }
    Name name_of(std::int64_t value) const;
    const SceneFile& file_of(std::int64_t value) const;

    /// Where a colour may stand for a file or a number: that colour, if one did.
    std::optional<Rgb444> colour_instead(Key key) const;

    const Command& command() const { return *command_; }
    /// The block that the command opens or closes, for `Program::blocks`.
    int block() const { return block_; }
    /// A file by a name that was part of a text, relative to the command's script. Throws an Error that names it.
    const SceneFile& find_file(const std::string& name) const;
    /// Whether any value depends on how the script runs.
    bool vary() const { return vary_; }

    /// Evaluates the command at this address of the program, and gives the address of the next. Without a scene, its
    /// values must not vary. Throws an Error if one is out of range.
    std::size_t load(std::size_t address, Scene* scene);

private:
    struct Span {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    int place_of(Key key) const { return key.place >= 0 ? key.place : find(key.name); }
    int find(std::string_view name) const;

    const Command* command_ = nullptr;
    const CommandArgument* arguments_ = nullptr;
    int block_ = 0;
    std::size_t address_ = 0;
    bool vary_ = false;
    std::array<Span, most_arguments> spans_{};
    std::vector<std::int64_t> numbers_;
    std::vector<std::string> texts_;
};

}  // namespace flip98
