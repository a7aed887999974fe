#include "flip98/scene/language/literals.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98::language {

std::optional<std::int64_t> duration_literal(std::string_view text, Duration bare) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::optional<Duration> unit = digits == text ? bare : unit_named(text.substr(digits.size()));
    const std::optional<double> amount = parse_whole<double>(digits);
    if (!unit || !amount || (*unit == Duration{} && *amount != 0)) return std::nullopt;
    constexpr double far_too_long = 1e18;
    return std::llround(std::min(*amount * static_cast<double>(unit->count()), far_too_long));
}

std::optional<std::int64_t> colour_literal(std::string_view text) {
    const std::optional<Rgb444> colour = parse_colour(text);
    if (!colour) return std::nullopt;
    return code_of(*colour);
}

}  // namespace flip98::language
