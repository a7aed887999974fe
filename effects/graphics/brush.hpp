#pragma once

#include "flip98/effects/graphics/canvas.hpp"
#include "flip98/effects/graphics/stencil.hpp"

namespace flip98::graphics {

constexpr int all_planes = 0x0F;

/// What shapes and stencils are painted with.
struct Ink {
    int colour = 7;
    /// A bit for each plane that may change: 1 is B, 2 R, 4 G and 8 E.
    int planes = all_planes;
    Mesh mesh{};
};

/// Paints rows in one ink: by the GRCG if there is one, or else a plane at a time. Places must be visible.
class Brush {
public:
    /// If nothing but whole words will be painted, the GRCG need not read them first.
    Brush(const Canvas& canvas, const Ink& ink, bool whole_words = false);
    void put_down() const;

    void run(int x, int y, int width) const;
    /// `width` dots of a stencil, from `from` on.
    void row(const Stencil& stencil, Point from, Point to, int width) const;

private:
    void paint(int first_word, std::span<const std::uint8_t> mask) const;
    void fill(int first_word, int words, std::uint16_t mask) const;

    Canvas canvas_;
    Bus bus_;
    Ink ink_;
    bool charged_;
};

/// The set dots of a stencil, with its top left at `at`.
Effect paint(Canvas canvas, const Stencil& stencil, Point at, Ink ink);

}  // namespace flip98::graphics
