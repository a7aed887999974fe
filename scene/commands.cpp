#include "flip98/scene/commands.hpp"

#include <algorithm>
#include <unordered_map>

#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/drawing/commands.hpp"

namespace flip98 {
namespace {

std::vector<Command> gather_commands() {
    std::vector<Command> commands;
    std::vector<Command> unlisted_ones;
    const auto add = [&](std::string_view heading, std::vector<Command> group, bool uses_screen = false) {
        for (Command& command : group) {
            if (command.group.empty()) command.group = heading;
            command.uses_screen = uses_screen;
            (command.is_listed() ? commands : unlisted_ones).push_back(std::move(command));
        }
    };
    add("Pictures", picture_commands(), true);
    add("Text", text_commands(), true);
    add("Time", time_commands());
    add("Flow", flow_commands());
    add("Variables", variable_commands());
    add("Sound", sound_commands());
    add("Save points", save_commands(), true);
    add("Drawing", drawing_commands(), true);
    add("Ports and memory", port_commands());
    std::ranges::move(unlisted_ones, std::back_inserter(commands));
    return commands;
}

}  // namespace

std::string Command::usage() const {
    std::string text{name};
    for (const CommandArgument& argument : arguments) (text += ' ') += argument.usage();
    return text;
}

const std::vector<Command>& all_commands() {
    static const std::vector<Command> commands = gather_commands();
    return commands;
}

std::span<const Command> script_commands() {
    return {all_commands().begin(), std::ranges::partition_point(all_commands(), &Command::is_listed)};
}

const Command* find_command(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<std::string_view, const Command*> index;
        for (const Command& command : all_commands()) {
            index.emplace(command.name, &command);
            if (!command.alias.empty()) index.emplace(command.alias, &command);
        }
        return index;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

}  // namespace flip98
