#pragma once

#include "flip98/scene/scene.hpp"

namespace flip98::drawing {

namespace option {
/// A palette entry, or a colour for which one is to be found.
CommandArgument ink(std::string_view name);
}  // namespace option

/// An entry as it is, and a colour as 16 + 0xRGB, so that it can be looked for in the palette of a later moment.
int ink_of(const CommandValues& values, CommandValues::Key key);
constexpr int white_ink = palette_size + 0xFFF;
/// The entry that an ink stands for. A colour may borrow one that the picture has left free.
int entry_for(Scene& scene, int ink);

/// A palette that the script has asked for, and so lends no entry. The tone stays.
void set_colours(Scene& scene, const Palette& colours);

}  // namespace flip98::drawing
