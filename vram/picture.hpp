#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flip98/vram/colour.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// For each colour index, the one that replaces it.
using IndexMap = std::array<std::uint8_t, palette_size>;

/// For each colour index, how many dots have it.
using DotCounts = std::array<int, palette_size>;

/// A 16-colour picture in main memory, in four bit planes laid out like VRAM's. Rows are padded to whole words.
class Picture {
public:
    /// Every dot has index 0.
    explicit Picture(int width = screen_width, int height = screen_height, const Palette& colours = {});

    /// From one index a dot, row by row. Throws an Error if their number is wrong or one is above 15.
    Picture(int width, int height, std::span<const std::uint8_t> indices, const Palette& colours);

    /// Throws an Error unless a Picture may have this size.
    static void check_size(int width, int height);

    /// A screenful of one colour.
    static Picture flat(Rgb444 colour);

    int width() const { return width_; }
    int height() const { return height_; }
    /// Bytes from one row of a plane to the next.
    int stride() const { return stride_; }

    std::span<const std::uint8_t> plane(int number) const { return planes_[number]; }
    std::span<std::uint8_t> plane(int number) { return planes_[number]; }

    std::uint8_t index_at(int x, int y) const;
    Rgb444 colour_at(int x, int y) const { return palette[index_at(x, y)]; }
    /// One byte a dot, row by row.
    std::vector<std::uint8_t> indices() const;
    DotCounts dot_counts() const;

    /// The same dots with other indices. The palette stays as it is.
    Picture remapped(const IndexMap& map) const;

    friend bool operator==(const Picture&, const Picture&) = default;

    Palette palette;

private:
    int width_;
    int height_;
    int stride_ = 0;
    std::array<std::vector<std::uint8_t>, plane_count> planes_;
};

}  // namespace flip98
