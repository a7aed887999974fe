// The drawing commands, a file for each group.
#pragma once

#include <vector>

#include "flip98/scene/commands.hpp"

namespace flip98::drawing {

std::vector<Command> cel_commands();
std::vector<Command> page_commands();
std::vector<Command> sprite_commands();
std::vector<Command> shape_commands();
std::vector<Command> lettering_commands();
std::vector<Command> cell_commands();
std::vector<Command> palette_commands();

}  // namespace flip98::drawing
