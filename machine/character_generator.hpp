#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "flip98/base/bits.hpp"
#include "flip98/roms/character_rom.hpp"

namespace flip98 {

/// A text cell's code: an ANK byte, or the JIS row in the low byte and the second JIS byte in the high one.
struct CharacterCode {
    std::uint16_t raw = 0;

    constexpr bool is_ank() const { return high_byte(raw) == 0; }
    constexpr int row() const { return bits<6, 0>(raw); }
    constexpr int cell() const { return bits<14, 8>(raw); }

    constexpr bool is_gaiji() const { return !is_ank() && (row() == 86 || row() == 87); }
    constexpr bool is_full_width() const { return !is_ank() && (row() < 8 || row() > 11); }
    /// Its right half shows only if the next cell has the same code.
    constexpr bool is_paired() const { return (row() >= 12 && row() <= 15) || row() >= 86; }
    constexpr bool pairs_with(CharacterCode next) const { return !next.is_ank() && ((raw ^ next.raw) & 0x7F7F) == 0; }
};

enum class Half : std::uint8_t { left, right };

/// The character ROM and the 256 user glyphs (gaiji), with the CPU's two ways to them: ports and a window.
class CharacterGenerator {
public:
    explicit CharacterGenerator(std::shared_ptr<const CharacterRom> rom) : rom_{std::move(rom)} {}

    const Glyph& ank(std::uint8_t code, bool small_font) const {
        return (small_font ? rom_->small_ank : rom_->ank)[code];
    }

    const Glyph& two_byte(CharacterCode code, Half half) const {
        const auto& halves =
            code.is_gaiji() ? gaiji_[code.row() & 1][code.cell()] : rom_->two_byte[code.row()][code.cell()];
        return halves[static_cast<int>(half)];
    }

    /// Changes whenever a glyph does.
    std::uint32_t revision() const { return revision_; }

    void select_high(std::uint8_t byte) { code_.raw = make_word(low_byte(code_.raw), byte); }
    void select_low(std::uint8_t byte) { code_.raw = make_word(byte, high_byte(code_.raw)); }
    /// 5: left half   3-0: line
    void select_line(std::uint8_t byte);

    std::uint8_t read_pattern() const { return selected(half_)[line_]; }
    void write_pattern(std::uint8_t byte) { write_line(line_, byte); }

    std::uint8_t read_window(int offset) const;
    void write_window(int offset, std::uint8_t byte);

private:
    const Glyph& selected(Half half) const;
    void write_line(int line, std::uint8_t byte);

    std::shared_ptr<const CharacterRom> rom_;
    std::array<std::array<std::array<Glyph, 2>, CharacterRom::cells>, 2> gaiji_{};
    std::uint32_t revision_ = 0;
    CharacterCode code_;
    Half half_ = Half::right;
    int line_ = 0;
};

}  // namespace flip98
