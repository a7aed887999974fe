#include "flip98/scene/language/problems.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "flip98/base/utf8.hpp"

namespace flip98::language {
namespace {

/// Roughly, in a terminal.
int columns_taken(char32_t code) {
    const bool half_width_kana = code >= 0xFF61 && code <= 0xFF9F;
    return code >= 0x2E80 && !half_width_kana ? 2 : 1;
}

/// Nothing in it can steer a terminal.
std::string excerpt_of(std::string_view line, const Place& place) {
    constexpr int reach = 70;
    std::string shown;
    int mark = 0;
    for (int column = 1; !line.empty() && column < place.column + reach; ++column) {
        const utf8::Character character = utf8::first(line).value_or(utf8::Character{'?', 1});
        line.remove_prefix(character.bytes);
        if (column < place.column - reach) continue;
        utf8::append(shown, utf8::is_control(character.code) ? ' ' : character.code);
        if (column < place.column) mark += columns_taken(character.code);
    }
    return fmt::format("{:7} | {}\n{:7} | {:{}}^\n", place.line, shown, "", "", mark);
}

}  // namespace

void Problems::add(int source, const Place& place, std::string_view line, std::string_view message) {
    if (full()) return;
    Problem problem{source, place.line, place.column, place.with(message), excerpt_of(line, place)};
    const auto order = [](const Problem& it) { return std::tuple{it.source, it.line, it.column}; };
    problems_.insert(std::ranges::upper_bound(problems_, order(problem), {}, order), std::move(problem));
    if (full()) problems_.push_back({.message = place.with("too many errors; the rest was not checked")});
}

std::vector<std::string> Problems::messages() const {
    std::vector<std::string> messages;
    messages.reserve(problems_.size());
    for (const Problem& problem : problems_) messages.push_back(problem.message);
    return messages;
}

std::string Problems::report() const {
    std::string report;
    for (const Problem& problem : problems_) report += problem.message + '\n' + problem.excerpt;
    return report;
}

}  // namespace flip98::language
