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
    std::uint8_t* plane(int number) { return planes_[number].data(); }
    const std::uint8_t* plane(int number) const { return planes_[number].data(); }

    /// A byte or word of each plane, in the low bits of that plane's part of the result.
    template <typename Unit>
    Quad read(int offset) const {
        const auto part = [&](int number) { return Quad{load<Unit>(plane(number) + offset)} << (16 * number); };
        return part(0) | part(1) | part(2) | part(3);
    }

    template <typename Unit>
    void write(int offset, Quad quad) {
        for (int number = 0; number < plane_count; ++number) {
            store(plane(number) + offset, static_cast<Unit>(word_of(quad, number)));
        }
    }

private:
    alignas(64) std::array<std::array<std::uint8_t, plane_bytes>, plane_count> planes_{};
};

}  // namespace flip98
