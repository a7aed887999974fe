// Pictures between main memory and VRAM, at any dot.
#pragma once

#include <optional>

#include "flip98/effects/graphics/canvas.hpp"
#include "flip98/effects/graphics/stencil.hpp"
#include "flip98/effects/routines/pen.hpp"

namespace flip98::graphics {

/// An off-screen picture of any size.
struct Cel {
    Picture picture;
    /// The dots that it has, if not all. It is of the picture's size.
    std::optional<Stencil> shape;

    Rect whole() const { return {0, 0, picture.width(), picture.height()}; }
};

/// Moves each row sideways along a sine, as the ZUN Soft logo does.
struct Wave {
    int amplitude = 0;
    int wavelength = 64;  ///< In rows.
    int phase = 0;        ///< In degrees.

    int offset(int row) const;
    friend constexpr bool operator==(const Wave&, const Wave&) = default;
};

/// A rectangle of a cel, and where and how it is to show.
struct Placement {
    Rect from;
    Point at;
    Mesh mesh{};
    Wave wave{};

    /// All that it may cover.
    Rect bounds() const;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// The dots of a placed cel that fall in one row of the screen, shifted into the words that they land on.
class CelRow {
public:
    /// `within` is one row high, and visible.
    CelRow(const Canvas& canvas, const Cel& cel, const Placement& placement, Rect within);
    CelRow(CelRow&&) = delete;

    /// It may have no words.
    const MaskedRow& dots() const { return row_; }

private:
    RowMask mask_{0, 1};
    std::array<RowMask::Buffer, plane_count> planes_;
    MaskedRow row_;
};

/// Throws an Error if the rectangle leaves the cel.
Effect put(Canvas canvas, const Cel& cel, Placement placement);

inline Effect put(Canvas canvas, const Cel& cel, Point at) { return put(canvas, cel, {cel.whole(), at}); }

/// A rectangle of the screen, kept in main memory in the whole words that it was read as.
class SavedArea {
public:
    /// Reads the visible part of `area`.
    Effect save(Canvas canvas, Rect area);
    /// Puts it back where it was, as far as the canvas's clip lets it.
    Effect restore(Canvas canvas) const;

    Rect area() const { return area_; }
    /// The words, and where the area lies within them.
    const Cel& words() const { return words_; }
    Cel& words() { return words_; }
    Rect within_words() const { return {area_.x % dots_per_word, 0, area_.width, area_.height}; }

private:
    Rect area_;
    Cel words_{Picture{1, 1}};
};

}  // namespace flip98::graphics
