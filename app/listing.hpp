// What `flip98 list` shows.
#pragma once

#include <nlohmann/json.hpp>

#include <array>
#include <string_view>

#include "flip98/app/table.hpp"

namespace flip98 {

using Json = nlohmann::ordered_json;

struct ListQuery {
    std::vector<std::string> words;

    /// Whether every word is somewhere in the row, in any letter case.
    bool matches(const Row& row) const;
};

struct Listing {
    std::vector<Row> rows;  ///< The first is the heading.
    Json json = Json::array();
};

struct ListSubject {
    std::string_view name;
    Listing (*list)(const ListQuery& query);
};

// Each is in listings/, in the file of its name.
Listing list_effects(const ListQuery& query);
Listing list_presets(const ListQuery& query);
Listing list_machines(const ListQuery& query);
Listing list_scenes(const ListQuery& query);
Listing list_commands(const ListQuery& query);

inline constexpr auto list_subjects = std::to_array<ListSubject>({
    {"effects", list_effects},
    {"presets", list_presets},
    {"machines", list_machines},
    {"scenes", list_scenes},
    {"commands", list_commands},
});

}  // namespace flip98
