#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "flip98/base/bits.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// A bit for each of the 16 colour indices.
template <typename Predicate>
constexpr std::uint16_t indices_where(Predicate holds) {
    unsigned indices = 0;
    for (int index = 0; index < 16; ++index) indices |= holds(index) ? 1U << index : 0;
    return low_word(indices);
}

/// Sets `found` to the dots of four planes whose colour index has its bit set in `indices`.
inline void find_dots(std::array<const std::uint8_t*, plane_count> planes, std::uint16_t indices,
                      std::span<std::uint8_t> found) {
    std::array<std::uint8_t, 16> wanted{};
    for (int index = 0; index < 16; ++index) wanted[index] = bit(indices, index) ? 0xFF : 0x00;
    std::uint8_t* __restrict const out = found.data();
    for (std::size_t at = 0; at < found.size(); ++at) {
        // Each plane chooses between the two halves of the indices that are left.
        const auto by_b = [&](int first) { return select(planes[0][at], wanted[first + 1], wanted[first]); };
        const auto by_r = [&](int first) { return select(planes[1][at], by_b(first + 2), by_b(first)); };
        const auto by_g = [&](int first) { return select(planes[2][at], by_r(first + 4), by_r(first)); };
        out[at] = select(planes[3][at], by_g(8), by_g(0));
    }
}

}  // namespace flip98
