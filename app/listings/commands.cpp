#include <fmt/format.h>

#include "flip98/app/listing.hpp"
#include "flip98/scene/commands.hpp"

namespace flip98 {

Listing list_commands(const ListQuery& query) {
    Listing list{{{"Command", "What it does"}}};
    for (const Command& command : script_commands()) {
        const Row row{command.usage(), std::string{command.help}};
        if (!query.matches(row)) continue;
        list.rows.push_back(row);
        list.json.push_back({{"name", command.name.substr(1)}, {"usage", command.usage()}, {"help", command.help}});
    }
    return list;
}

}  // namespace flip98
