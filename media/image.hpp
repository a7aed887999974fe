#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flip98/base/bits.hpp"
#include "flip98/base/files.hpp"
#include "flip98/vram/colour.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

/// Whether a sprite leaves such a dot out.
constexpr bool is_hole(Rgba colour) { return colour.alpha < 128; }

/// The PC-98 has no transparency, and black is what an empty screen shows.
constexpr Rgba over_black(Rgba colour) {
    if (colour.alpha == 255) return colour;
    const auto shown = [&](int level) { return low_byte((level * colour.alpha + 127) / 255); };
    return {shown(colour.red), shown(colour.green), shown(colour.blue)};
}

/// Takes the top four bits. Rounding would be wrong: files store level 15 as F0 as well as FF.
constexpr Rgb444 to_rgb444(Rgba colour) {
    const Rgba shown = over_black(colour);
    return {low_byte(shown.red >> 4), low_byte(shown.green >> 4), low_byte(shown.blue >> 4)};
}

constexpr Rgba to_rgba(Rgb444 colour) {
    return {low_byte(colour.red * 17), low_byte(colour.green * 17), low_byte(colour.blue * 17)};
}

constexpr int largest_image_side = 65'535;
constexpr int most_image_dots = 128'000'000;

/// Throws an Error unless an Image may have this size. For use before allocating.
void check_image_size(std::int64_t width, std::int64_t height);

/// The same, and that there are just the bytes for so many dots.
void check_image_bytes(int width, int height, int bytes_per_dot, std::span<const std::uint8_t> bytes);

/// What a file says about showing its dots.
struct Placing {
    /// The top left corner on the screen, counted in stored dots.
    std::optional<Point> place;
    /// Made for a 200-line screen, where each row is two lines tall.
    bool double_height = false;

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// A picture as a file or another program holds it, not yet in the PC-98's colours. Rows have no padding.
/// The constructors throw an Error if the size, the dots and the palette do not agree.
class Image {
public:
    /// True colour: red, green, blue and alpha bytes for each dot.
    Image(int width, int height, Bytes rgba);

    /// One byte a dot, into a palette of up to 256 entries.
    Image(int width, int height, Bytes indices, std::vector<Rgba> palette);

    int width() const { return width_; }
    int height() const { return height_; }
    int dot_count() const { return width_ * height_; }
    bool indexed() const { return !palette_.empty(); }
    const std::vector<Rgba>& palette() const { return palette_; }

    /// The indices or the RGBA bytes, as given.
    std::span<const std::uint8_t> bytes() const { return bytes_; }

    /// Dots are numbered row by row. Two are stored alike exactly if they give the same number here.
    std::uint32_t stored(int dot) const { return indexed() ? bytes_[dot] : load<std::uint32_t>(&bytes_[4 * dot]); }
    Rgba colour(int dot) const {
        return indexed() ? palette_[bytes_[dot]] : std::bit_cast<Rgba>(load<std::uint32_t>(&bytes_[4 * dot]));
    }

    /// Four bytes a dot, also for an indexed image.
    Bytes rgba() const;

    bool has_holes() const;

    /// The same kind of image, with the same palette, from other bytes.
    Image with_dots(int width, int height, Bytes bytes) const;

    /// In square dots: the rows of a 200-line picture are doubled, and so is its distance from the top.
    Image as_shown() const&;
    Image as_shown() &&;

    Placing placing;

private:
    int width_;
    int height_;
    Bytes bytes_;
    std::vector<Rgba> palette_;
};

}  // namespace flip98
