#pragma once

#include <array>
#include <cstdint>

#include "flip98/base/bits.hpp"
#include "flip98/vram/colour.hpp"

namespace flip98 {

/// The digital and the analog palette: separate stores behind the same four registers.
///
///     register   analog   digital bits 6-4, 2-0
///     0 (A8)     index    colours of 3, 7
///     1 (AA)     green    1, 5
///     2 (AC)     red      2, 6
///     3 (AE)     blue     0, 4
class PaletteRegisters {
public:
    /// The colour index in the high half of each digital register. The low half has that index plus 4.
    static constexpr std::array<int, 4> digital_index{3, 1, 2, 0};

    PaletteRegisters() {
        for (int number = 0; number < 4; ++number) write(number, low_byte(digital_index[number] * 0x11 + 4));
        for (int index = 0; index < palette_size; ++index) analog_[index] = digital_colour(index, index < 8 ? 15 : 10);
        analog_[8] = {7, 7, 7};
    }

    bool analog() const { return analog_mode_; }
    void select_analog(bool analog) { analog_mode_ = analog; }

    /// The palette in use.
    const Palette& colours() const { return analog_mode_ ? analog_ : digital_; }

    void write(int number, std::uint8_t value) {
        if (!analog_mode_) {
            digital_registers_[number] = value;
            digital_[digital_index[number]] = digital_colour(bits<6, 4>(value));
            digital_[digital_index[number] + 4] = digital_colour(bits<2, 0>(value));
        } else if (number == 0) {
            index_ = value & 15;
        } else {
            analog_[index_].*levels[number - 1] = value & 15;
        }
    }

    std::uint8_t read(int number) const {
        if (!analog_mode_) return digital_registers_[number];
        return number == 0 ? index_ : analog_[index_].*levels[number - 1];
    }

private:
    static constexpr std::array levels{&Rgb444::green, &Rgb444::red, &Rgb444::blue};

    Palette analog_{};
    Palette digital_{};
    std::array<std::uint8_t, 4> digital_registers_{};
    std::uint8_t index_ = 0;
    bool analog_mode_ = false;
};

}  // namespace flip98
