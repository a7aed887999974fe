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
        case Register::shift: shifter_.set_shift({raw(changed)}); break;
        case Register::length: shifter_.set_length({raw(changed)}); break;
        case Register::planes:
        case Register::mask: writable_ = solid(~raw(Register::planes)) & in_all_planes(raw(Register::mask)); break;
        case Register::sources:
        case Register::foreground:
        case Register::background: {
            using enum EgcSources::Pattern;
            const EgcSources sources{raw(Register::sources)};
            pattern_is_colour_ = sources.pattern() != pattern_register;
            colour_ = solid(raw(sources.pattern() == background ? Register::background : Register::foreground));
            read_plane_ = sources.read_plane();
            break;
        }
        case Register::mode: {
            const EgcMode mode{raw(changed)};
            compare_read_ = mode.compare_read();
            cpu_feeds_shifter_ = mode.cpu_feeds_shifter();
            writes_step_shifter_ = cpu_feeds_shifter_ || mode.written() != EgcMode::Written::operation;
            writes_cpu_data_ = mode.written() == EgcMode::Written::cpu_data;
            load_ = mode.load();
            operation_ = std::array{copy_source, mode.operation(), copy_pattern}[static_cast<int>(mode.written())];
            for (int term = 0; term < 8; ++term) terms_[term] = bit(operation_, term) ? ~Quad{} : Quad{};
        }
    }
}

}  // namespace flip98
