#include "flip98/scene/drawing/commands.hpp"

#include "flip98/scene/drawing/groups.hpp"

namespace flip98 {

std::vector<Command> drawing_commands() {
    using namespace drawing;
    std::vector<Command> commands;
    for (const auto group : {cel_commands, page_commands, sprite_commands, shape_commands, lettering_commands,
                             cell_commands, palette_commands}) {
        std::ranges::move(group(), std::back_inserter(commands));
    }
    return commands;
}

}  // namespace flip98
