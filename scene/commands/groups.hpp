// The commands, a file for each group.
#pragma once

#include <vector>

#include "flip98/scene/commands.hpp"

namespace flip98 {

std::vector<Command> picture_commands();
std::vector<Command> text_commands();
std::vector<Command> time_commands();
std::vector<Command> flow_commands();
std::vector<Command> variable_commands();
std::vector<Command> sound_commands();
std::vector<Command> save_commands();
std::vector<Command> port_commands();

/// Commands that the compiler writes, and no script can name.
namespace unlisted {
constexpr std::string_view end_of_task = "end of task";
}

}  // namespace flip98
