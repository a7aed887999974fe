#include "flip98/scene/language/literals.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>

#include "flip98/effects/values.hpp"

namespace flip98::language {
namespace {

template <int Base>
std::optional<std::int64_t> in_base(std::string_view digits) {
    std::int64_t number = 0;
    const char* const last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, number, Base);
    if (error != std::errc{} || end != last) return std::nullopt;
    return number;
}

}  // namespace

std::optional<std::int64_t> number_literal(std::string_view text) {
    if (text.starts_with("0x")) return in_base<16>(text.substr(2));
    if (text.ends_with('h')) return in_base<16>(text.substr(0, text.size() - 1));
    if (text.starts_with("0b")) return in_base<2>(text.substr(2));
    return in_base<10>(text);
}

std::optional<Duration> unit_named(std::string_view text) {
    if (text == "f") return Frames{1};
    if (text == "s") return std::chrono::seconds{1};
    if (text == "ms") return std::chrono::milliseconds{1};
    return std::nullopt;
}

std::optional<std::int64_t> duration_literal(std::string_view text, Duration bare) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::optional<Duration> unit = digits == text ? bare : unit_named(text.substr(digits.size()));
    double amount = 0;
    const char* const last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, amount);
    if (!unit || error != std::errc{} || end != last || (*unit == Duration{} && amount != 0)) return std::nullopt;
    constexpr double far_too_long = 1e18;
    return std::llround(std::min(amount * static_cast<double>(unit->count()), far_too_long));
}

std::optional<std::int64_t> colour_literal(std::string_view text) {
    const std::optional<Rgb444> colour = parse_colour(text);
    if (!colour) return std::nullopt;
    return colour->red << 8 | colour->green << 4 | colour->blue;
}

}  // namespace flip98::language
