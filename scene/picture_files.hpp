#pragma once

#include "flip98/effects/greys.hpp"
#include "flip98/media/image.hpp"

namespace flip98 {

class Scene;
class SceneFile;

/// A rule picture's lightness, with all its levels. What is transparent counts as black.
Greys lightness_of(const Image& image);

/// Once in a run for each file.
void warn_of_lost_colours(Scene& scene, const SceneFile& file, int source_colours);

}  // namespace flip98
