#include "flip98/roms/built_in_glyphs.hpp"
#include "flip98/roms/character_rom.hpp"

namespace flip98 {

std::shared_ptr<const CharacterRom> built_in_character_rom() {
    // Constant data needs no owner, so copies of a machine count no references.
    return {std::shared_ptr<void>{}, &built_in_glyphs};
}

}  // namespace flip98
