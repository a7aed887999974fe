#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

#include "flip98/vram/colour.hpp"

namespace flip98 {

/// How a colour that the palette lacks is shown.
enum class Dither : std::uint8_t {
    automatic,  ///< Ordered, but not for screenshots and art in few colours.
    ordered,    ///< As a 4x4 tile of several entries.
    none,       ///< As the nearest entry.
};

/// What the palette must be like. By default all 16 entries are free.
struct ColourRules {
    Dither dither = Dither::automatic;
    /// Entries whose colour is given.
    std::array<std::optional<Rgb444>, palette_size> fixed{};
    /// Entries that no dot may use.
    std::bitset<palette_size> reserved{};
    /// If colours are lost anyway, black is among those chosen.
    bool keep_black = false;
    /// Dots that are more than half transparent need no colour, and the others are opaque. Otherwise all lie on black.
    bool keep_holes = false;

    /// The dots may use these colours, at these indices, and no others.
    static ColourRules imposing(std::span<const Rgb444> colours) {
        ColourRules rules;
        for (std::size_t i = 0; i < palette_size; ++i) {
            rules.reserved[i] = i >= colours.size();
            if (i < colours.size()) rules.fixed[i] = colours[i];
        }
        return rules;
    }
};

}  // namespace flip98
