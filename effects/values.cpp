#include "flip98/effects/values.hpp"

#include <algorithm>
#include <memory>

#include "flip98/base/bits.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.starts_with("0x")) return parse_whole<std::int64_t>(text.substr(2), 16);
    if (text.ends_with('h')) return parse_whole<std::int64_t>(text.substr(0, text.size() - 1), 16);
    if (text.starts_with("0b")) return parse_whole<std::int64_t>(text.substr(2), 2);
    return parse_whole<std::int64_t>(text, 10);
}

std::optional<Duration> unit_named(std::string_view text) {
    if (text == "f") return Frames{1};
    if (text == "s") return std::chrono::seconds{1};
    if (text == "ms") return std::chrono::milliseconds{1};
    return std::nullopt;
}

std::optional<Duration> parse_duration(std::string_view text) {
    using std::chrono::nanoseconds;
    const std::string_view digits = text.substr(0, text.find_first_of("fsm"));
    const Duration unit = unit_named(digits == text ? "s" : text.substr(digits.size())).value_or(Duration{});
    const auto amount = parse_whole<double>(digits).value_or(0) * std::chrono::floor<nanoseconds>(unit);
    // NaN fails this too, which it would not if durations were compared.
    const bool in_range = amount.count() >= nanoseconds{shortest_duration}.count() && amount <= longest_duration;
    if (!in_range) return std::nullopt;
    return std::chrono::round<nanoseconds>(amount);
}

std::optional<Rect> parse_rectangle(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view piece : pieces_of(text, ", ")) {
        const std::int64_t number = parse_integer(piece).value_or(-1);
        if (number < 0 || number > screen_width) return std::nullopt;
        numbers.push_back(static_cast<int>(number));
    }
    if (numbers.size() != 4) return std::nullopt;
    const Rect area{numbers[0], numbers[1], numbers[2], numbers[3]};
    const bool fits = area.x + area.width <= screen_width && area.y + area.height <= screen_height;
    return fits && area.width > 0 && area.height > 0 ? std::optional{area} : std::nullopt;
}

std::optional<Rgb444> parse_colour(std::string_view text) {
    if (text == "grey" || text == "gray") return Rgb444{8, 8, 8};
    if (const auto* name = std::ranges::find(colour_names, text); name != colour_names.end()) {
        return digital_colour(static_cast<int>(name - colour_names.begin()));
    }
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) return std::nullopt;
    const auto value = parse_whole<std::uint32_t>(text.substr(1), 16);
    if (!value) return std::nullopt;
    const int width = text.size() == 4 ? 4 : 8;
    const auto level = [&](int place) { return low_byte(*value >> (width * place + width - 4) & 15); };
    return Rgb444{level(2), level(1), level(0)};
}

}  // namespace flip98
