// Choosing colour indices: an artist's preparation, which costs no machine time.
#pragma once

#include <cstdint>

#include "flip98/machine/profile.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

enum class PaletteRule : std::uint8_t { automatic, old_palette, new_palette };

constexpr IndexMap same_indices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// How two pictures share one palette while a transition runs.
struct PalettePlan {
    IndexMap old_indices = same_indices;  ///< Changes only where duplicates must merge to make room.
    IndexMap new_indices = same_indices;
    Palette first{};  ///< The palette morphs from this to `last`.
    Palette last{};
};

/// Which old index a new one takes where the palette must morph. Any but its own needs a page flip at the end.
enum class Pairing : std::uint8_t { nearest, own_indices };

/// `entries` is 8 or 16, and neither picture uses any others.
PalettePlan plan_palette(const Picture& old_picture, const Picture& new_picture, PaletteRule rule, int entries,
                         Pairing pairing = Pairing::nearest);

/// The old picture with an area of the new one in it. Unless the rule is `new_palette`, the rest keeps its indices and
/// colours, and the new dots take what entries it leaves them, or else the nearest.
Picture inset_picture(const Picture& old_picture, const Picture& new_picture, Rect area, PaletteRule rule, int entries);
/// From the old picture to that one, without changing indices.
PalettePlan plan_inset(const Picture& old_picture, const Picture& inset);

/// For each entry of each picture, the colour halfway to that of its partner in the other.
std::array<Palette, 2> halfway_palettes(const Picture& old_picture, const Picture& new_picture, int entries);

/// The picture as a machine would hold it: dithered in the digital colours, or with its colours merged down to 8.
Picture as_held_by(const Equipment& equipment, const Picture& picture);

}  // namespace flip98
