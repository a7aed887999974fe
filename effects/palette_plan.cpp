#include "flip98/effects/palette_plan.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "flip98/effects/palette_arithmetic.hpp"
#include "flip98/effects/routines/main_memory.hpp"
#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

/// A picture's palette, and how much it uses each entry.
struct Usage {
    Palette palette;
    DotCounts dots;
    IndexMap indices = same_indices;  ///< Where merging has sent each original index.

    explicit Usage(const Picture& picture) : palette{picture.palette}, dots{picture.dot_counts()} {}

    bool uses(int index) const { return dots[index] > 0; }

    /// The used entry, other than `but`, that is nearest to a colour.
    std::uint8_t nearest(Rgb444 colour, int but = -1) const {
        return *std::ranges::min_element(same_indices, {}, [&](int index) {
            return uses(index) && index != but ? distance(palette[index], colour) : std::numeric_limits<int>::max();
        });
    }

    /// An entry with just this colour, used or not; else the nearest of those in use.
    std::uint8_t stand_in_for(Rgb444 colour, int entries) const {
        const auto exact = std::ranges::find(palette, colour) - palette.begin();
        return exact < entries ? low_byte(exact) : nearest(colour);
    }

    void merge(int from, std::uint8_t into) {
        dots[into] += std::exchange(dots[from], 0);
        std::ranges::replace(indices, from, into);
    }

    Usage without_duplicates() const {
        Usage merged = *this;
        for (int index = 0; index < palette_size; ++index) {
            if (uses(index)) merged.merge(index, nearest(palette[index]));
        }
        return merged;
    }
};

/// The new picture takes entries that have its colours already, or that the old one leaves free.
std::optional<PalettePlan> borrow(const Usage& old_use, const Usage& new_use, int entries) {
    PalettePlan plan{.old_indices = old_use.indices};
    Usage shared = old_use;
    std::vector<int> waiting;
    const auto place = [&](int index, int entry) {
        const bool fits = !shared.uses(entry) || shared.palette[entry] == new_use.palette[index];
        if (fits) {
            plan.new_indices[index] = low_byte(entry);
            shared.palette[entry] = new_use.palette[index];
            shared.dots[entry] = 1;
        }
        return fits;
    };
    for (int index = 0; index < entries; ++index) {
        if (!new_use.uses(index)) continue;
        // Its own entry is best, but not at the price of holding a colour twice.
        const int twin = shared.nearest(new_use.palette[index]);
        const bool placed = (shared.uses(index) && place(index, index)) || place(index, twin) || place(index, index);
        if (!placed) waiting.push_back(index);
    }
    for (const int index : waiting) {
        bool placed = place(index, shared.nearest(new_use.palette[index]));
        for (int entry = 0; entry < entries && !placed; ++entry) placed = place(index, entry);
        if (!placed) return std::nullopt;
    }
    plan.first = plan.last = shared.palette;
    return plan;
}

using PairCosts = std::array<std::array<std::int64_t, palette_size>, palette_size>;

/// The assignment problem. Each index comes in by the cheapest chain of others that move to make room for it.
IndexMap cheapest_pairs(const PairCosts& cost, int entries) {
    constexpr int none = -1;
    std::array<int, palette_size> owner{};
    owner.fill(none);
    IndexMap pairs = same_indices;
    for (int index = 0; index < entries; ++index) {
        // What it costs to have each entry taken, and the entry whose owner then takes it.
        std::array<std::int64_t, palette_size> reach = cost[index];
        std::array<int, palette_size> from{};
        from.fill(none);
        for (bool cheaper = true; std::exchange(cheaper, false);) {
            for (int taken = 0; taken < entries; ++taken) {
                for (int next = 0; next < entries && owner[taken] != none; ++next) {
                    const std::int64_t total = reach[taken] + cost[owner[taken]][next] - cost[owner[taken]][taken];
                    if (total >= reach[next]) continue;
                    reach[next] = total;
                    from[next] = taken;
                    cheaper = true;
                }
            }
        }
        int entry = *std::ranges::min_element(std::span{same_indices}.first(entries), {},
                                              [&](int it) { return std::pair{owner[it] != none, reach[it]}; });
        for (; entry != none; entry = from[entry]) {
            owner[entry] = from[entry] == none ? index : owner[from[entry]];
            pairs[owner[entry]] = low_byte(entry);
        }
    }
    return pairs;
}

/// For each new index an old one of its own, such that the dots on screen change colour as little as possible.
IndexMap pair_indices(const Usage& old_use, const Usage& new_use, int entries) {
    PairCosts cost{};
    for (int index = 0; index < entries; ++index) {
        for (int entry = 0; entry < entries; ++entry) {
            if (!new_use.uses(index) || !old_use.uses(entry)) continue;
            cost[index][entry] = std::int64_t{new_use.dots[index] + old_use.dots[entry]} *
                                 distance(new_use.palette[index], old_use.palette[entry]);
        }
    }
    return cheapest_pairs(cost, entries);
}

PalettePlan morph(const Usage& old_use, const Usage& new_use, int entries, Pairing pairing = Pairing::nearest) {
    const IndexMap pairs = pairing == Pairing::nearest ? pair_indices(old_use, new_use, entries) : same_indices;
    PalettePlan plan{.first = old_use.palette, .last = old_use.palette};
    for (int index = 0; index < entries; ++index) {
        plan.new_indices[index] = pairs[new_use.indices[index]];
        if (!new_use.uses(index)) continue;
        plan.last[pairs[index]] = new_use.palette[index];
        if (!old_use.uses(pairs[index])) plan.first[pairs[index]] = new_use.palette[index];
    }
    return plan;
}

/// Merges the colours that are missed least until eight are left, and moves those into the first eight entries.
Picture in_eight_colours(const Picture& picture) {
    Usage use{picture};
    const auto loss = [&](int index) {
        const Rgb444 colour = use.palette[index];
        return use.uses(index)
                   ? std::int64_t{use.dots[index]} * distance(colour, use.palette[use.nearest(colour, index)])
                   : std::numeric_limits<std::int64_t>::max();
    };
    while (std::ranges::count(use.dots, 0) < 8) {
        const int index = *std::ranges::min_element(same_indices, {}, loss);
        use.merge(index, use.nearest(use.palette[index], index));
    }
    for (int index = 8; index < palette_size; ++index) {
        if (!use.uses(index)) continue;
        const auto free = low_byte(std::ranges::find(use.dots, 0) - use.dots.begin());
        use.palette[free] = use.palette[index];
        use.merge(index, free);
    }
    Picture held = picture.remapped(use.indices);
    held.palette = use.palette;
    return held;
}

/// Each gun is lit in as many dots of a 4x4 cell as its level asks for, so the eight pure colours stay as they are.
Picture in_digital_colours(const Picture& picture) {
    static constexpr std::array guns{&Rgb444::blue, &Rgb444::red, &Rgb444::green};
    Picture held{picture.width(), picture.height()};
    for (int index = 0; index < palette_size; ++index) held.palette[index] = digital_colour(index);
    std::vector<std::uint8_t> lit(picture.stride());
    for (int y = 0; y < picture.height(); ++y) {
        const auto row = [&](int plane) { return &picture.plane(plane)[y * picture.stride()]; };
        for (int cell = 0; cell < 3 * 4; ++cell) {
            const int gun = cell / 4;
            const int rank = dither_rank(cell % 4, y % 4) / 4;
            find_dots({row(0), row(1), row(2), row(3)},
                      indices_where([&](int index) { return picture.palette[index].*guns[gun] * 16 > rank * 15 + 7; }),
                      lit);
            std::uint8_t* const dots = &held.plane(gun)[y * picture.stride()];
            for (int at = 0; at < picture.stride(); ++at) dots[at] |= low_byte(lit[at] & 0x88 >> cell % 4);
        }
    }
    return held.remapped(same_indices);  // Which clears the padding.
}

Usage usage_within(const Picture& picture, Rect area) {
    Usage use{pasted(Picture{screen_width, screen_height, picture.palette}, picture, area)};
    use.dots[0] -= screen_width * screen_height - area.width * area.height;
    return use;
}

/// Gives the colours that `wanted` uses entries in `shared`, which has those that are spoken for, commonest first.
IndexMap find_entries(Usage& shared, const Usage& old_use, const Usage& wanted, int entries) {
    IndexMap order = same_indices;
    std::ranges::sort(order, {}, [&](int index) { return std::pair{-wanted.dots[index], index}; });
    const auto usable = std::span{same_indices}.first(entries);
    IndexMap places = same_indices;
    for (const bool only_exact : {true, false}) {
        for (const int index : order) {
            if (!wanted.uses(index)) break;
            const Rgb444 colour = wanted.palette[index];
            // Best is an entry that has the colour, then one that nothing uses, then one that only the area does.
            const std::uint8_t entry = *std::ranges::min_element(usable, {}, [&](int it) {
                const int away = distance(shared.palette[it], colour);
                if (away == 0) return std::pair{0, it == index ? 0 : 1};
                return std::pair{1 + int{old_use.uses(it) || shared.uses(it)} + int{shared.uses(it)}, away};
            });
            if (only_exact && shared.palette[entry] != colour) continue;
            if (!shared.uses(entry)) shared.palette[entry] = colour;
            shared.dots[entry] = 1;
            places[index] = entry;
        }
    }
    return places;
}

IndexMap stand_ins(const Usage& use, const Palette& colours, int entries) {
    IndexMap indices{};
    for (int index = 0; index < palette_size; ++index) indices[index] = use.stand_in_for(colours[index], entries);
    return indices;
}

}  // namespace

Picture inset_picture(const Picture& old_picture, const Picture& new_picture, Rect area, PaletteRule rule,
                      int entries) {
    if (old_picture.palette == new_picture.palette) return pasted(old_picture, new_picture, area);
    if (rule == PaletteRule::new_palette) {
        Picture rest = old_picture.remapped(stand_ins(Usage{new_picture}, old_picture.palette, entries));
        rest.palette = new_picture.palette;
        return pasted(std::move(rest), new_picture, area);
    }
    const Usage old_use{old_picture};
    if (rule == PaletteRule::old_palette) {
        return pasted(old_picture, new_picture.remapped(stand_ins(old_use, new_picture.palette, entries)), area);
    }
    Usage shared = old_use;
    std::ranges::transform(old_use.dots, usage_within(old_picture, area).dots, shared.dots.begin(), std::minus{});
    const IndexMap places = find_entries(shared, old_use, usage_within(new_picture, area), entries);
    Picture inset = pasted(old_picture, new_picture.remapped(places), area);
    inset.palette = shared.palette;
    return inset;
}

PalettePlan plan_inset(const Picture& old_picture, const Picture& inset) {
    PalettePlan plan{.first = old_picture.palette, .last = inset.palette};
    if (plan.first == plan.last) return plan;
    const DotCounts dots = old_picture.dot_counts();
    for (int index = 0; index < palette_size; ++index) {
        if (dots[index] == 0) plan.first[index] = plan.last[index];
    }
    return plan;
}

std::array<Palette, 2> halfway_palettes(const Picture& old_picture, const Picture& new_picture, int entries) {
    const PalettePlan plan = morph(Usage{old_picture}, Usage{new_picture}, entries);
    std::array<Palette, 2> halfway{morphed(plan.first, plan.last, 1, 2)};
    for (int index = 0; index < palette_size; ++index) halfway[1][index] = halfway[0][plan.new_indices[index]];
    return halfway;
}

PalettePlan plan_palette(const Picture& old_picture, const Picture& new_picture, PaletteRule rule, int entries,
                         Pairing pairing) {
    const Usage old_use{old_picture};
    const Usage new_use{new_picture};
    if (rule == PaletteRule::old_palette) {
        return {.new_indices = stand_ins(old_use, new_use.palette, entries),
                .first = old_use.palette,
                .last = old_use.palette};
    }
    std::optional<PalettePlan> borrowed = borrow(old_use, new_use, entries);
    if (!borrowed) borrowed = borrow(old_use.without_duplicates(), new_use, entries);
    const auto morphing = [&] {
        return morph(old_use, pairing == Pairing::nearest ? new_use.without_duplicates() : new_use, entries, pairing);
    };
    PalettePlan plan = borrowed ? *borrowed : morphing();
    if (rule == PaletteRule::new_palette) {
        for (Rgb444& colour : plan.last) colour = new_use.palette[new_use.stand_in_for(colour, entries)];
        plan.first = plan.last;
    }
    return plan;
}

Picture as_held_by(const Equipment& equipment, const Picture& picture) {
    if (!equipment.analog_palette) return in_digital_colours(picture);
    return equipment.planes == plane_count ? picture : in_eight_colours(picture);
}

}  // namespace flip98
