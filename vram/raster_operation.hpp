#pragma once

#include <cstdint>

#include "flip98/vram/page.hpp"

namespace flip98 {

/// The EGC's work on a row of words.
struct RasterOperation {
    /// Whole vectors are processed, so this many bytes must be there to touch after the words of all three arrays.
    /// The run masks there must be 0.
    static constexpr int overrun = 16;

    std::uint8_t* target;  ///< In the first plane of a page.
    std::array<const std::uint8_t*, plane_count> input;
    const std::uint16_t* run_masks;
    int words;
    int dots_right;  ///< The source is `input` moved by 0 to 7 dots, each byte filled up from the one before it.
    Quad writable;
    /// The result for each value of 2 * source + destination, now that the pattern is known.
    std::array<Quad, 4> results;

    void apply() const;
};

}  // namespace flip98
