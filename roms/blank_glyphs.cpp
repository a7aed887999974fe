#include "flip98/roms/built_in_glyphs.hpp"

namespace flip98 {

constinit const CharacterRom built_in_glyphs{};

}  // namespace flip98
