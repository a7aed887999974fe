#include "flip98/vram/egc.hpp"

namespace flip98 {

Egc::Egc() {
    for (const Register which : {Register::planes, Register::sources, Register::mode}) decode(which);
}

void Egc::set(Register which, std::uint16_t value) {
    if (which == Register::mask && pattern_is_colour_) return;
    registers_[static_cast<int>(which)] = value;
    decode(which);
}

void Egc::set_byte(Register which, bool high, std::uint8_t value) {
    const std::uint16_t old = registers_[static_cast<int>(which)];
    set(which, high ? make_word(low_byte(old), value) : make_word(value, high_byte(old)));
}

void Egc::decode(Register changed) {
    switch (changed) {
        case Register::shift: shifter_.set_shift(low_word(raw(changed))); break;
        case Register::length: shifter_.set_length(low_word(raw(changed))); break;
        case Register::planes:
        case Register::mask:
            writable_ = solid(~raw(Register::planes)) & in_all_planes(low_word(raw(Register::mask)));
            break;
        case Register::sources:
        case Register::foreground:
        case Register::background: {
            const int pattern_source = bits<14, 13>(raw(Register::sources)) % 3;
            pattern_is_colour_ = pattern_source != 0;
            colour_ = solid(raw(pattern_source == 1 ? Register::background : Register::foreground));
            read_plane_ = bits<9, 8>(raw(Register::sources));
            break;
        }
        case Register::mode: {
            const unsigned mode = raw(changed);
            const int written = bits<12, 11>(mode) % 3;
            compare_read_ = bit(mode, 13);
            cpu_feeds_shifter_ = bit(mode, 10);
            writes_step_shifter_ = cpu_feeds_shifter_ || written != 1;
            writes_cpu_data_ = written == 0;
            load_ = static_cast<Load>(bits<9, 8>(mode) % 3);
            operation_ = std::array{copy_source, low_byte(mode), copy_pattern}[written];
            for (int term = 0; term < 8; ++term) terms_[term] = bit(operation_, term) ? ~Quad{} : Quad{};
        }
    }
}

}  // namespace flip98
