#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flip98/base/bits.hpp"
#include "flip98/vram/colour.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// A picture of any size in any number of the 4096 colours: what a still or one frame of a clip shows.
class Canvas {
public:
    Canvas() = default;
    /// Black.
    explicit Canvas(Size size) : size_{size}, dots_(static_cast<std::size_t>(size.width) * size.height) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rect whole() const { return {0, 0, width(), height()}; }

    std::span<const ColourCode> dots() const { return dots_; }
    std::span<ColourCode> dots() { return dots_; }
    std::span<const ColourCode> row(int y) const { return dots().subspan(y * width(), width()); }
    std::span<ColourCode> row(int y) { return dots().subspan(y * width(), width()); }

    /// Writes bytes R, G, B, 255 for each dot, with `pitch` bytes from row to row.
    void to_rgba(std::span<std::uint8_t> pixels, std::size_t pitch) const;

    /// Draws `part`, which must fit, with each of its dots as a square of `scale`.
    void draw(const Canvas& part, Point corner, int scale = 1);
    Canvas cropped(Rect area) const;
    /// Each square of `factor` dots becomes one of their mean colour, so that a dither keeps its look.
    Canvas shrunk(int factor) const;

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    Size size_;
    std::vector<ColourCode> dots_;
};

/// The smallest rectangle outside which two canvases of one size are equal, or nothing if they are equal.
std::optional<Rect> changed_area(const Canvas& before, const Canvas& after);

}  // namespace flip98
