#pragma once

#include <optional>

#include "flip98/media/reduce.hpp"

namespace flip98 {

/// A picture to be drawn over others.
struct Sprite : Reduction {
    /// One bit a dot, set where the dot is drawn, laid out like a plane of the picture. Empty if all are drawn.
    Bytes mask;
    /// Where the file puts the top left corner on the screen, if it says.
    std::optional<Point> place;

    bool opaque_at(int x, int y) const { return mask.empty() || bit(mask[y * picture.stride() + x / 8], 7 - x % 8); }
};

/// The image at its own size, with the dots that are more than half transparent masked out. They take no colour from
/// the others, and an indexed image keeps their index and its colour.
Sprite to_sprite(const Image& image, const ColourRules& rules = {});

/// The same, with one palette for all.
std::vector<Sprite> to_sprites(std::span<const Image> images, ColourRules rules = {});

/// The image with the dots of one palette entry, or of one of the 4096 colours, made transparent.
Image with_holes(const Image& image, int index);
Image with_holes(const Image& image, Rgb444 colour);

/// Indexed, with alpha 0 in the entries that only masked dots use. If those share an entry with others, they get a
/// 17th.
Image to_image(const Sprite& sprite);

}  // namespace flip98
