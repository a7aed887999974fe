#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "flip98/machine/costs.hpp"

namespace flip98 {

/// The words that a run of dots on one row touches, and a mask for them in which just those dots are set.
class RowMask {
public:
    RowMask(int first_dot, int width);

    int first_word() const { return first_dot_ / dots_per_word; }
    /// How many dots of the first word come before the run.
    int lead() const { return first_dot_ % dots_per_word; }
    int words() const { return words_; }
    std::span<const std::uint8_t> bytes() const { return std::span{bytes_}.first(2 * words_); }
    std::uint16_t word(int number) const { return load<std::uint16_t>(&bytes_[2 * number]); }

    /// Keeps the dots that are set in a plane from `first_dot` on.
    void keep(std::span<const std::uint8_t> plane, int first_dot);
    /// Keeps the dots that are set in a pattern that repeats in every byte.
    void keep(std::uint8_t pattern);
    /// Drops the empty words at both ends, and gives how many went from the front. None may be left.
    int trim();

    /// A row at any alignment touches one word more than a screen row has.
    using Buffer = std::array<std::uint8_t, row_bytes + 2>;

private:
    int first_dot_;
    int words_;
    Buffer bytes_;
};

/// The CPU's work for a word that a period routine shifts into place.
constexpr Work word_shift{.registers = 3, .shifts = 1, .loads = 1, .stores = 1};

}  // namespace flip98
