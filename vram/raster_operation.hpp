#pragma once

#include <cstdint>

namespace flip98 {

/// The EGC's work on a row of words in one plane.
struct RasterOperation {
    /// Whole vectors are processed, so this many bytes must be there to touch after the words of all three arrays.
    /// The run masks there must be 0.
    static constexpr int overrun = 32;

    std::uint8_t* target;
    const std::uint8_t* input;
    const std::uint16_t* run_masks;
    int words;
    int dots_right;  ///< The source is `input` moved by 0 to 7 dots, each byte filled up from the one before it.
    std::uint16_t writable;

    // The result for each value of source and destination, now that the pattern is known.
    std::uint16_t neither;
    std::uint16_t destination;
    std::uint16_t source;
    std::uint16_t both;

    void apply() const;
};

}  // namespace flip98
