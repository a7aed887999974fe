// What period programs worked out on their palettes. None of it touches the machine.
#pragma once

#include <algorithm>
#include <cstdint>

#include "flip98/vram/colour.hpp"

namespace flip98 {

constexpr Rgb444 full_white{15, 15, 15};

/// `change(colour)` for each entry.
template <typename Change>
constexpr Palette each_colour(Palette palette, Change change) {
    for (Rgb444& colour : palette) colour = change(colour);
    return palette;
}

/// `combine(a, b)` for each of the three levels.
template <typename Combine>
constexpr Rgb444 each_level(Rgb444 a, Rgb444 b, Combine combine) {
    const auto level = [&](int first, int second) { return static_cast<std::uint8_t>(combine(first, second)); };
    return {level(a.red, b.red), level(a.green, b.green), level(a.blue, b.blue)};
}

constexpr Palette all_of_colour(Rgb444 colour) {
    return each_colour({}, [colour](Rgb444) { return colour; });
}

/// Keeps `percent` of each level's distance from `towards`, rounded down as master.lib does.
constexpr Rgb444 toned_towards(Rgb444 colour, Rgb444 towards, int percent) {
    return each_level(colour, towards, [percent](int level, int end) { return end + (level - end) * percent / 100; });
}

/// master.lib's tone: 0 is black, 100 the colour itself and 200 white.
constexpr Rgb444 toned(Rgb444 colour, int tone) {
    tone = std::clamp(tone, 0, 200);
    return tone <= 100 ? toned_towards(colour, {}, tone) : toned_towards(colour, full_white, 200 - tone);
}
constexpr Palette toned(const Palette& palette, int tone) {
    return each_colour(palette, [tone](Rgb444 colour) { return toned(colour, tone); });
}

/// The step fade: every level has moved `steps` times by one towards its target. 15 steps reach any.
constexpr Palette stepped(Palette from, const Palette& to, int steps = 1) {
    for (int index = 0; index < palette_size; ++index) {
        from[index] = each_level(from[index], to[index],
                                 [steps](int level, int end) { return std::clamp(end, level - steps, level + steps); });
    }
    return from;
}

/// The morph: `part` of `whole` along the way. An entry whose bit is set in `exempt` stays as it is.
constexpr Palette morphed(Palette from, const Palette& to, int part, int whole, std::uint16_t exempt = 0) {
    for (int index = 0; index < palette_size; ++index) {
        if ((exempt >> index & 1) == 0) from[index] = mixed(from[index], to[index], std::clamp(part, 0, whole), whole);
    }
    return from;
}

/// Palette cycling: the colours of entries `first` to `last` have each moved `places` entries up, and round.
constexpr Palette cycled(Palette palette, int first, int last, int places) {
    const int count = last - first + 1;
    std::rotate(&palette[first], &palette[first] + (count - places % count) % count, &palette[last] + 1);
    return palette;
}

/// How light a colour looks: 0 to 1500.
constexpr int lightness(Rgb444 colour) { return 30 * colour.red + 59 * colour.green + 11 * colour.blue; }

/// A change of hue, saturation and brightness.
struct HsbChange {
    int degrees = 0;
    int saturation = 100;  ///< Per cent of what it was.
    int brightness = 100;
};

constexpr Rgb444 adjusted(Rgb444 colour, HsbChange change) {
    const int highest = std::max({colour.red, colour.green, colour.blue});
    const int range = highest - std::min({colour.red, colour.green, colour.blue});
    const int divisor = std::max(range, 1);
    int hue = 240 + 60 * (colour.red - colour.green) / divisor;
    if (highest == colour.green) hue = 120 + 60 * (colour.blue - colour.red) / divisor;
    if (highest == colour.red) hue = 360 + 60 * (colour.green - colour.blue) / divisor;
    hue += change.degrees % 360 + 360;

    // In hundredths of a level.
    const int top = std::min(highest * change.brightness, 1500);
    const int spread = std::min(top * range * change.saturation / (100 * std::max(highest, 1)), top);
    const auto level = [&](int its_hue) {
        const int around = (hue - its_hue) % 360;
        const int away = std::clamp(std::min(around, 360 - around) - 60, 0, 60);
        return static_cast<std::uint8_t>((top - spread * away / 60 + 50) / 100);
    };
    return {level(0), level(120), level(240)};
}

}  // namespace flip98
