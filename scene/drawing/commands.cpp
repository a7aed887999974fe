#include "flip98/scene/drawing/commands.hpp"

namespace flip98 {

std::vector<Command> drawing_commands() { return {}; }

}  // namespace flip98
