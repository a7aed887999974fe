#include <fmt/format.h>

#include "flip98/app/listing.hpp"
#include "flip98/scene/commands.hpp"

namespace flip98 {
namespace {

Json describe_arguments(const Command& command) {
    Json arguments = Json::array();
    for (const CommandArgument& argument : command.arguments) {
        Json described{{"name", argument.name}, {"usage", argument.usage()}, {"range", argument.range()}};
        if (!argument.usual.empty()) described["default"] = argument.usual;
        arguments.push_back(described);
    }
    return arguments;
}

/// Takes the words that fit into a column off the front of the text.
std::string take_cell(std::string_view& text) {
    constexpr std::size_t width = 56;
    const std::size_t end = text.size() <= width ? text.size() : std::min(text.rfind(' ', width), text.size());
    std::string cell{text.substr(0, end)};
    text.remove_prefix(std::min(end + 1, text.size()));
    return cell;
}

void add_wrapped_rows(Listing& list, std::string_view usage, std::string_view help) {
    for (std::string indent; !usage.empty() || !help.empty(); indent = "  ") {
        list.rows.push_back({indent + take_cell(usage), take_cell(help)});
    }
}

}  // namespace

Listing list_commands(const ListQuery& query) {
    Listing list{{{"Command", "What it does"}}};
    std::string_view group;
    for (const Command& command : script_commands()) {
        const std::string usage = command.usage();
        const std::string help =
            fmt::format("{}{}{}", command.help, command.alias.empty() ? "" : ". Also ", command.alias);
        if (!query.matches({std::string{command.group}, usage, help})) continue;
        if (std::exchange(group, command.group) != command.group)
            list.rows.push_back({fmt::format("**{}**", group), ""});
        add_wrapped_rows(list, usage, help);
        list.json.push_back({{"name", command.name.substr(1)},
                             {"usage", usage},
                             {"help", help},
                             {"group", command.group},
                             {"arguments", describe_arguments(command)}});
    }
    return list;
}

}  // namespace flip98
