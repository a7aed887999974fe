#include "flip98/media/reduce.hpp"

#include <algorithm>
#include <array>

namespace flip98 {
namespace {

constexpr int colour_count = 4096;

constexpr int number_of(Rgb444 colour) { return colour.red << 8 | colour.green << 4 | colour.blue; }

constexpr Rgb444 numbered_colour(int number) {
    return {low_byte(bits<11, 8>(number)), low_byte(bits<7, 4>(number)), low_byte(bits<3, 0>(number))};
}

/// Dots by colour number.
using Histogram = std::array<int, colour_count>;

std::vector<ColourUse> uses_in(const Histogram& histogram) {
    std::vector<ColourUse> uses;
    for (int number = 0; number < colour_count; ++number) {
        if (histogram[number] > 0) uses.push_back({numbered_colour(number), histogram[number]});
    }
    return uses;
}

Reduction reduce_true_colour(const Image& image, KeepBlack keep_black) {
    const auto number_at = [&](int dot) { return number_of(to_rgb444(image.colour(dot))); };
    Histogram histogram{};
    for (int dot = 0; dot < image.dot_count(); ++dot) ++histogram[number_at(dot)];
    const std::vector<ColourUse> uses = uses_in(histogram);
    const std::vector<Rgb444> chosen = choose_colours(uses, keep_black);

    std::array<std::uint8_t, colour_count> index_of{};
    for (const ColourUse& use : uses) index_of[number_of(use.colour)] = low_byte(nearest_colour(chosen, use.colour));
    Bytes indices(image.dot_count());
    for (int dot = 0; dot < image.dot_count(); ++dot) indices[dot] = index_of[number_at(dot)];

    Palette palette{};
    std::ranges::copy(chosen, palette.begin());
    return {Picture{image.width(), image.height(), indices, palette}, static_cast<int>(uses.size()),
            static_cast<int>(chosen.size())};
}

/// Every entry of an indexed image's palette; those that it lacks are black and unused.
using Entries = std::array<ColourUse, 256>;

Entries entries_of(const Image& image) {
    Entries entries{};
    for (std::size_t i = 0; i < image.palette().size(); ++i) entries[i].colour = to_rgb444(image.palette()[i]);
    for (const std::uint8_t index : image.bytes()) ++entries[index].dots;
    return entries;
}

/// The first 16 entries, with each chosen colour that they lack put where it displaces the fewest dots.
Palette seated(const Entries& entries, const std::vector<Rgb444>& chosen) {
    Palette palette{};
    for (int i = 0; i < palette_size; ++i) palette[i] = entries[i].colour;
    const auto is_needed = [&](Rgb444 colour) {
        return std::ranges::count(palette, colour) == 1 && std::ranges::count(chosen, colour) == 1;
    };
    for (const Rgb444 colour : chosen) {
        if (std::ranges::count(palette, colour) > 0) continue;
        int seat = -1;
        for (int i = 0; i < palette_size; ++i) {
            if (!is_needed(palette[i]) && (seat < 0 || entries[i].dots < entries[seat].dots)) seat = i;
        }
        palette[seat] = colour;
    }
    return palette;
}

Reduction reduce_indexed(const Image& image, KeepBlack keep_black) {
    Entries entries = entries_of(image);
    Histogram histogram{};
    for (const ColourUse& entry : entries) histogram[number_of(entry.colour)] += entry.dots;
    const std::vector<ColourUse> uses = uses_in(histogram);
    const std::vector<Rgb444> chosen = choose_colours(uses, keep_black);
    for (ColourUse& entry : entries) {
        if (entry.dots > 0) entry.colour = chosen[nearest_colour(chosen, entry.colour)];
    }

    const Palette palette = seated(entries, chosen);
    std::array<std::uint8_t, 256> new_index{};
    for (int i = 0; i < std::ssize(entries); ++i) {
        const bool stays = i < palette_size && palette[i] == entries[i].colour;
        new_index[i] = low_byte(stays ? i : nearest_colour(palette, entries[i].colour));
    }
    Bytes indices(image.dot_count());
    std::ranges::transform(image.bytes(), indices.begin(), [&](std::uint8_t index) { return new_index[index]; });
    return {Picture{image.width(), image.height(), indices, palette}, static_cast<int>(uses.size()),
            static_cast<int>(chosen.size())};
}

Reduction onto_fixed_entries(const Image& image, const ColourRules& rules) {
    Palette palette{};
    std::vector<Rgb444> usable;
    Bytes seats;
    for (int i = 0; i < palette_size; ++i) {
        palette[i] = rules.fixed[i].value_or(Rgb444{});
        if (rules.reserved[i]) continue;
        usable.push_back(palette[i]);
        seats.push_back(low_byte(i));
    }
    Histogram histogram{};
    Bytes indices(image.dot_count());
    for (int dot = 0; dot < image.dot_count(); ++dot) {
        const Rgb444 colour = to_rgb444(image.colour(dot));
        const std::uint32_t own = image.indexed() ? image.stored(dot) : palette_size;
        const bool stays = own < palette_size && !rules.reserved[own] && palette[own] == colour;
        indices[dot] = stays ? low_byte(own) : seats[nearest_colour(usable, colour)];
        ++histogram[number_of(colour)];
    }
    const std::vector<ColourUse> uses = uses_in(histogram);
    const auto kept =
        std::ranges::count_if(uses, [&](ColourUse use) { return std::ranges::count(usable, use.colour); });
    return {Picture{image.width(), image.height(), indices, palette}, static_cast<int>(uses.size()),
            static_cast<int>(kept)};
}

}  // namespace

Reduction reduce_colours(const Image& image, const ColourRules& rules) {
    if (rules.keep_holes && image.indexed()) {
        std::vector<Rgba> opaque = image.palette();
        for (Rgba& entry : opaque) entry.alpha = 255;
        ColourRules plain = rules;
        plain.keep_holes = false;
        return reduce_colours({image.width(), image.height(), {image.bytes().begin(), image.bytes().end()}, opaque}, plain);
    }
    if (rules.fixed[0]) return onto_fixed_entries(image, rules);
    const auto keep_black = static_cast<KeepBlack>(rules.keep_black);
    return image.indexed() ? reduce_indexed(image, keep_black) : reduce_true_colour(image, keep_black);
}

}  // namespace flip98
