#include "flip98/machine/character_generator.hpp"

namespace flip98 {

void CharacterGenerator::select_line(std::uint8_t byte) {
    half_ = bit(byte, 5) ? Half::left : Half::right;
    line_ = bits<3, 0>(byte);
}

const Glyph& CharacterGenerator::selected(Half half) const {
    return code_.is_ank() ? ank(low_byte(code_.raw), false) : two_byte(code_, half);
}

void CharacterGenerator::write_line(int line, std::uint8_t byte) {
    if (!code_.is_gaiji()) return;
    gaiji_[code_.row() & 1][code_.cell()][static_cast<int>(half_)][line] = byte;
    ++revision_;
}

/// Only an ordinary full-width character fills both bytes of a word. All others appear in the odd byte.
std::uint8_t CharacterGenerator::read_window(int offset) const {
    const int line = bits<4, 1>(offset);
    const bool odd = bit(offset, 0);
    if (code_.is_full_width() && !code_.is_paired()) return selected(odd ? Half::right : Half::left)[line];
    const bool has_no_such_half = !code_.is_ank() && !code_.is_full_width() && half_ == Half::right;
    return odd && !has_no_such_half ? selected(half_)[line] : 0;
}

void CharacterGenerator::write_window(int offset, std::uint8_t byte) {
    if (bit(offset, 0)) write_line(bits<4, 1>(offset), byte);
}

}  // namespace flip98
