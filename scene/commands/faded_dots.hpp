// An effect that works by the palette reaches a flat colour with the old picture's dots still in VRAM. They take up
// the entries, and would show with the next palette, so they are cleared before anything is drawn or typed.
#pragma once

#include "flip98/scene/scene.hpp"

namespace flip98 {

/// After a transition to this picture.
void note_faded_dots(Scene& scene, const Picture& shown);
/// Whether there are any that this command must not meet. It says so once.
bool meets_faded_dots(Scene& scene, const Command& command);
Effect clear_faded_dots(Scene& scene);

}  // namespace flip98
