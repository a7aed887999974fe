#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace flip98 {

/// Eight dots by sixteen lines, top line first. Bit 7 is the leftmost dot.
using Glyph = std::array<std::uint8_t, 16>;

/// The glyphs in a PC-98's character generator ROM.
struct CharacterRom {
    static constexpr int rows = 128;
    static constexpr int cells = 128;

    std::array<Glyph, 256> ank;
    /// The 8x8 set with each line twice, as a 400-line raster shows it.
    std::array<Glyph, 256> small_ank;
    /// By JIS row (first byte - 20h), second JIS byte, and half: left, then right. Half-width rows use the left.
    std::array<std::array<std::array<Glyph, 2>, cells>, rows> two_byte;
};

/// The stand-in for NEC's ROM that is built into the library.
std::shared_ptr<const CharacterRom> built_in_character_rom();

/// An owner's own dump, as FONT.ROM or the emulators' FONT.BMP. Throws an Error that names the file.
std::shared_ptr<const CharacterRom> load_character_rom(const std::filesystem::path& path);

}  // namespace flip98
