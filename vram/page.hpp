#pragma once

#include <array>
#include <cstdint>

#include "flip98/base/bits.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// The same word of all four planes, plane B in the lowest 16 bits.
using Quad = std::uint64_t;

constexpr Quad in_all_planes(std::uint16_t word) { return word * Quad{0x0001'0001'0001'0001}; }
constexpr std::uint16_t word_of(Quad quad, int plane) { return low_word(quad >> (16 * plane)); }

constexpr std::uint16_t in_any_plane(Quad quad) { return low_word(quad | quad >> 16 | quad >> 32 | quad >> 48); }

template <typename WordOfPlane>
constexpr Quad quad_of(WordOfPlane word) {
    return Quad{word(0)} | Quad{word(1)} << 16 | Quad{word(2)} << 32 | Quad{word(3)} << 48;
}

/// FFFF in each plane whose bit of `colour` is set.
constexpr Quad solid(unsigned colour) {
    return (((colour & 15) * Quad{0x0000'2000'4000'8001}) & in_all_planes(1)) * 0xFFFF;
}
static_assert(solid(0b0110) == 0x0000'FFFF'FFFF'0000);

/// Which way a string instruction moves through memory.
enum class Direction : std::int8_t { up = 1, down = -1 };

/// One page of graphics VRAM. Dot (x, y) is bit 7 - x % 8 of byte 80y + x / 8 in each plane.
class Page {
public:
    /// With a gap after each plane: a CPU takes stores and loads that are a multiple of 4 KB apart to be in each
    /// other's way. Vector loops may run into it, where they change nothing.
    static constexpr std::ptrdiff_t plane_stride = plane_bytes + 1088;

    std::uint8_t* plane(int number) { return reinterpret_cast<std::uint8_t*>(words_.data()) + number * plane_stride; }
    const std::uint8_t* plane(int number) const {
        return reinterpret_cast<const std::uint8_t*>(words_.data()) + number * plane_stride;
    }

    /// A byte, or a word at an even offset.
    template <typename Unit>
    Unit& at(int number, int offset) {
        return *reinterpret_cast<Unit*>(plane(number) + offset);
    }

    /// The same of each plane, in the low bits of that plane's part of the result.
    template <typename Unit>
    Quad read(int offset) const {
        return quad_of([&](int number) { return load<Unit>(plane(number) + offset); });
    }

    template <typename Unit>
    void write(int offset, Quad quad) {
        for (int number = 0; number < plane_count; ++number)
            at<Unit>(number, offset) = static_cast<Unit>(word_of(quad, number));
    }

    friend bool operator==(const Page&, const Page&) = default;

private:
    // Words, because after a store of bytes the compiler must load everything else again.
    alignas(64) std::array<std::uint16_t, plane_count * plane_stride / 2> words_{};
};

}  // namespace flip98
