#pragma once

#include "flip98/roms/character_rom.hpp"

namespace flip98 {

/// Defined by the source that font/ generates, or by blank_glyphs.cpp in a build without fonts.
extern const CharacterRom built_in_glyphs;

}  // namespace flip98
