#include "flip98/media/colours/tiles.hpp"

#include <algorithm>

#include "flip98/media/colours/mixture.hpp"

namespace flip98::reducing {
namespace {

/// Where each dot goes, from the darkest to the lightest: Bayer's order, in which half and half is a chequerboard.
constexpr std::array<int, tile_dots> dot_order{0, 10, 2, 8, 5, 15, 7, 13, 1, 11, 3, 9, 4, 14, 6, 12};

Tile woven(const TileCounts& counts, std::span<const Ink> inks) {
    std::uint64_t nibbles = 0;
    for (std::size_t ink = 0, rank = 0; ink < inks.size(); ++ink) {
        for (int dot = 0; dot < counts[ink]; ++dot) nibbles |= std::uint64_t{inks[ink].index} << 4 * dot_order[rank++];
    }
    return Tile{nibbles};
}

Pigments pigments_of(std::span<const Ink> inks) {
    std::vector<Rgb444> colours(inks.size());
    std::ranges::transform(inks, colours.begin(), &Ink::colour);
    return Pigments{colours};
}

}  // namespace

std::vector<Tile> mixed_tiles(std::span<const Shade> shades, std::vector<Ink> inks) {
    constexpr int most_shifts = 20;
    std::ranges::sort(inks, {}, [](Ink ink) { return std::pair{pigment_of(ink.colour).lab.x, ink.index}; });
    const Pigments pigments = pigments_of(inks);
    std::vector<Tile> tiles(shades.size());
    std::ranges::transform(shades, tiles.begin(), [&](const Shade& shade) {
        Mixture mixture{shade.colour, pigments};
        mixture.settle(most_shifts);
        return woven(mixture.counts(), inks);
    });
    return tiles;
}

std::vector<Tile> flat_tiles(std::span<const Shade> shades, std::span<const Ink> inks) {
    const std::vector<Pigment> pigments = pigments_of(inks).all;
    std::vector<Tile> tiles(shades.size());
    std::ranges::transform(shades, tiles.begin(), [&](const Shade& shade) {
        const auto error = [wanted = lab_of(shade.colour)](const Pigment& one) { return (one.lab - wanted).squared(); };
        return Tile::flat(inks[std::ranges::min_element(pigments, {}, error) - pigments.begin()].index);
    });
    return tiles;
}

}  // namespace flip98::reducing
