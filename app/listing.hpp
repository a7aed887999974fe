// What `flip98 list` shows. listings/NAME.cpp defines `Listing list_NAME(const ListQuery&)`.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "flip98/app/table.hpp"

namespace flip98 {

using Json = nlohmann::ordered_json;

struct ListQuery {
    std::vector<std::string> words;
    std::vector<std::string> preset_files;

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

std::vector<ListSubject> list_subjects();

}  // namespace flip98
