#include "flip98/scene/commands/faded_dots.hpp"

#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/effects/palette_arithmetic.hpp"
#include "flip98/effects/routines/main_memory.hpp"

namespace flip98 {
namespace {

struct FadedDots {
    /// The count of pictures shown for which there are some.
    std::optional<int> picture;
};

bool is_of_one_colour(const Palette& palette) { return palette == all_of_colour(palette[0]); }

}  // namespace

void note_faded_dots(Scene& scene, const Picture& shown) {
    if (!is_of_one_colour(scene.screen.palette()) || !only_colour_of(shown)) return;
    if (scene.stage.picture_on_screen().dot_counts()[0] == screen_width * screen_height) return;
    scene.state<FadedDots>().picture = scene.pictures_shown;
}

bool meets_faded_dots(Scene& scene, const Command& command) {
    std::optional<int>& picture = scene.state<FadedDots>().picture;
    if (!picture || scene.transitions_running > 0 || command.group == "Pictures") return false;
    return std::exchange(picture, std::nullopt) == scene.pictures_shown && is_of_one_colour(scene.screen.palette());
}

Effect clear_faded_dots(Scene& scene) {
    return graphics::paint(scene.screen, graphics::box(whole_screen), {.colour = 0});
}

}  // namespace flip98
