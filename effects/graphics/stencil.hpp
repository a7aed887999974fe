// One-bit pictures and patterns, which say where drawing takes.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flip98/vram/picture.hpp"

namespace flip98::graphics {

/// One bit a dot, laid out like a plane of a Picture of the same size.
class Stencil {
public:
    /// No dot is set.
    explicit Stencil(int width = 0, int height = 0);

    /// The dots of a picture that do not have the index `key`.
    static Stencil keyed(const Picture& picture, int key);

    int width() const { return width_; }
    int height() const { return height_; }
    int stride() const { return stride_; }
    std::span<const std::uint8_t> bytes() const { return bytes_; }
    std::span<std::uint8_t> bytes() { return bytes_; }
    std::span<const std::uint8_t> row(int y) const { return bytes().subspan(y * stride_, stride_); }
    std::span<std::uint8_t> row(int y) { return bytes().subspan(y * stride_, stride_); }

    bool at(int x, int y) const { return (bytes_[y * stride_ + x / 8] & 0x80 >> x % 8) != 0; }
    /// Sets those of 32 dots from (x, y) on whose bits are set, leftmost in bit 31. They must lie inside.
    void set(int x, int y, std::uint32_t dots = 0x8000'0000);

    /// With each dot's eight neighbours set too.
    Stencil grown() const;

private:
    int width_;
    int height_;
    int stride_;
    std::vector<std::uint8_t> bytes_;
};

/// An 8x8 pattern that is fixed to the screen. Only the dots that it has are drawn.
struct Mesh {
    std::array<std::uint8_t, 8> rows{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};

    /// Four rows of four dots, a hexadecimal digit each, from the top.
    static constexpr Mesh of_digits(std::uint16_t digits) {
        Mesh mesh;
        for (int y = 0; y < 8; ++y) mesh.rows[y] = static_cast<std::uint8_t>((digits >> (12 - y % 4 * 4) & 15) * 0x11);
        return mesh;
    }
    /// An ordered dither that has `part` of every `whole` dots. Half is a checkerboard.
    static Mesh dither(int part, int whole);

    constexpr std::uint8_t row(int y) const { return rows[y & 7]; }
    friend constexpr bool operator==(const Mesh&, const Mesh&) = default;
};

}  // namespace flip98::graphics
