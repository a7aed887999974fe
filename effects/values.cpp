#include "flip98/effects/values.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

template <typename Number, typename... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
    Number number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number, base...);
    if (error != std::errc{} || end != last) return std::nullopt;
    return number;
}

bool drop_suffix(std::string_view& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    if (found) text.remove_suffix(suffix.size());
    return found;
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.starts_with("0x")) return parse_whole<std::uint32_t>(text.substr(2), 16);
    return parse_whole<std::int64_t>(text, 10);
}

std::optional<Duration> parse_duration(std::string_view text) {
    using std::chrono::nanoseconds;
    nanoseconds unit = std::chrono::seconds{1};
    if (drop_suffix(text, "ms")) {
        unit = std::chrono::milliseconds{1};
    } else if (drop_suffix(text, "f")) {
        unit = Frames{1};
    } else {
        drop_suffix(text, "s");
    }
    const auto amount = parse_whole<double>(text).value_or(0) * unit;
    // NaN fails this too, which it would not if durations were compared.
    const bool in_range = amount.count() >= nanoseconds{shortest_duration}.count() && amount <= longest_duration;
    if (!in_range) return std::nullopt;
    return std::chrono::round<nanoseconds>(amount);
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, first), text.size());
        if (end > first) pieces.push_back(text.substr(first, end - first));
        first = end + 1;
    }
    return pieces;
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
