// The GDC shake of the Touhou cutscenes: the start address jumps to and fro, and the text layer stays.
#include "flip98/effects/shaking.hpp"

namespace flip98 {

EffectDefinition shake_effect() {
    return {.name = "shake",
            .summary = "Jolts the picture by GDC scroll and leaves it as it was",
            .run = [](Flip& flip) { return shake_by_scrolling(flip, flip.old_picture()); },
            .own_parameters = shaking_parameters(4, Axes::vertical),
            .default_speed = "0.5",
            .keeps_old_picture = true,
            .technique = "GDC shake",
            .game = "Touhou 3 to 5 (TH03, TH04, TH05) cutscenes"};
}

}  // namespace flip98
