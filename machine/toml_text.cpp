#include "flip98/machine/toml_text.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

/// Each can nest a table in another, and the parser recurses without a limit.
constexpr int most_full_stops = 8000;

toml::table parsed_or_refused(std::string_view text, std::string_view file_name) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error{"{}:{}:{}: {}", file_name, error.source().begin.line, error.source().begin.column,
                    error.description()};
    }
}

}  // namespace

/// Full-width signs are narrowed only if it makes no sense with them, because a file's name may have some.
toml::table parse_toml(std::string_view text, std::string_view file_name) {
    text = without_bom(text, file_name);
    const std::string narrow = narrowed(text);
    if (std::ranges::count(narrow, '.') > most_full_stops)
        throw Error{"{}: it has over {} full stops, the limit for a TOML file", file_name, most_full_stops};
    try {
        return toml::parse(text);
    } catch (const toml::parse_error&) {
        return parsed_or_refused(narrow, file_name);
    }
}

}  // namespace flip98
