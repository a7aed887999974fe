#pragma once

#include <bitset>
#include <string_view>

#include "flip98/roms/character_rom.hpp"
#include "flip98/scene/language/cursor.hpp"

namespace flip98::language {

/// Finds characters that the font lacks. It looks each one up once.
class GlyphCheck {
public:
    explicit GlyphCheck(const CharacterRom& font) : font_{font} {}

    /// `text` is what has been read from `start` on, but for doubled quotes and braces. Throws a LineError.
    void require(std::string_view text, Cursor start);

private:
    bool has_each(std::string_view text);

    const CharacterRom& font_;
    std::bitset<0x10000> found_;
};

}  // namespace flip98::language
