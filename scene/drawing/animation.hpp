#pragma once

#include <functional>

#include "flip98/scene/drawing/album.hpp"

namespace flip98::drawing {

namespace option {
/// `each`, `order`, `times`, `loop` and `palette`.
Arguments animation();
}  // namespace option

void check_animation(const CommandValues& values);

/// Shows each cel in turn, with its palette if that is asked for, and holds it.
Effect animate(Scene& scene, const CommandValues& values, Cels cels, std::function<Effect(const Cutting&)> show);

}  // namespace flip98::drawing
