#pragma once

#include <vector>

#include "flip98/scene/commands.hpp"

namespace flip98 {

/// What the drawing commands remember during a run. They reach it as `scene.state<DrawingState>()`.
struct DrawingState {};

std::vector<Command> drawing_commands();

}  // namespace flip98
