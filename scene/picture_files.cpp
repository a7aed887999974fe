#include "flip98/scene/picture_files.hpp"

#include <fmt/core.h>

#include <set>

#include "flip98/scene/scene.hpp"

namespace flip98 {

Greys lightness_of(const Image& image) {
    Greys greys{image.width(), image.height(), Bytes(image.dot_count())};
    for (int dot = 0; dot < image.dot_count(); ++dot) {
        const Rgba colour = over_black(image.colour(dot));
        greys.levels[dot] = low_byte((30 * colour.red + 59 * colour.green + 11 * colour.blue + 50) / 100);
    }
    return greys;
}

void warn_of_lost_colours(Scene& scene, const SceneFile& file, int source_colours) {
    struct Reported {
        std::set<int> files;
    };
    if (!scene.state<Reported>().files.insert(file.number()).second) return;
    scene.warn(fmt::format("{} has {} colours, and is reduced to the palette's 16; flip98 convert lets you choose how",
                           file.path().filename().string(), source_colours));
}

}  // namespace flip98
