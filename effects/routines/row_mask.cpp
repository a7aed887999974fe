#include "flip98/effects/routines/row_mask.hpp"

#include <algorithm>

#include "flip98/effects/routines/main_memory.hpp"

namespace flip98 {

RowMask::RowMask(int first_dot, int width) : first_dot_{first_dot}, words_{divide_up(lead() + width, dots_per_word)} {
    bytes_.fill(0xFF);
    store(bytes_.data(), swap_bytes(low_word(0xFFFF >> lead())));
    const std::uint16_t tail = swap_bytes(low_word(0xFFFF << (words_ * dots_per_word - lead() - width)));
    store(&bytes_[2 * (words_ - 1)], low_word(word(words_ - 1) & tail));
}

void RowMask::keep(std::span<const std::uint8_t> plane, int first_dot) {
    Buffer dots;
    extract_dots(plane, first_dot - lead(), std::span{dots}.first(2 * words_));
    for (int at = 0; at < 2 * words_; ++at) bytes_[at] &= dots[at];
}

void RowMask::keep(std::uint8_t pattern) {
    for (std::uint8_t& dots : bytes_) dots &= pattern;
}

int RowMask::trim() {
    while (words_ > 0 && word(words_ - 1) == 0) --words_;
    int empty = 0;
    while (empty < words_ && word(empty) == 0) ++empty;
    words_ -= empty;
    first_dot_ += empty * dots_per_word;
    if (empty > 0) std::copy_n(&bytes_[2 * empty], 2 * words_, bytes_.begin());
    return empty;
}

}  // namespace flip98
