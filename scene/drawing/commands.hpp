#pragma once

#include <vector>

#include "flip98/scene/commands.hpp"

namespace flip98 {

std::vector<Command> drawing_commands();

}  // namespace flip98
