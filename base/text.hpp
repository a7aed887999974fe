#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flip98 {

/// A text file's content without its byte order mark. Throws an Error that names the file if it is UTF-16 or binary.
std::string_view without_bom(std::string_view text, std::string_view file_name);

/// Full-width forms and wide spaces as ASCII, as a Japanese input method leaves them. One character stays one.
std::string narrowed(std::string_view text);

/// Without the spaces, tabs and carriage returns at its ends.
std::string_view trimmed(std::string_view text);

/// A name or number as typed, made comparable: narrowed, trimmed and in lower case.
std::string folded(std::string_view text);

/// The trimmed items of a list with commas, full-width ones too. Empty items are left out.
std::vector<std::string> split_list(std::string_view list);

/// The pieces of a text between any of the separators, without the empty ones.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators);

/// A number that is all of the text, or nothing.
template <typename Number, typename... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
    Number number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number, base...);
    if (error != std::errc{} || end != last) return std::nullopt;
    return number;
}

/// "unknown <kind> '<name>'", then the nearest of the known names and, if they are few, all of them.
std::string unknown_name(std::string_view kind, std::string_view name, const std::vector<std::string_view>& known);

/// The names of things that have a `name` member.
template <typename Range>
std::vector<std::string_view> names_of(const Range& things) {
    std::vector<std::string_view> names;
    names.reserve(std::size(things));
    for (const auto& thing : things) names.emplace_back(thing.name);
    return names;
}

}  // namespace flip98
