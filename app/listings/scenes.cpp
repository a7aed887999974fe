#include "flip98/app/listing.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {

/// A scene says what it is in a comment on its first line.
Listing list_scenes(const ListQuery& query) {
    Listing list{{{"Scene", "What it is"}}};
    for (const BuiltInFile& scene : built_in_scenes()) {
        const std::string_view line = as_text(scene.bytes).substr(0, as_text(scene.bytes).find('\n'));
        const Row row{std::string{scene.name}, std::string{line.starts_with("##") ? trimmed(line.substr(2)) : ""}};
        if (!query.matches(row)) continue;
        list.rows.push_back(row);
        list.json.push_back({{"name", row[0]}, {"summary", row[1]}});
    }
    return list;
}

}  // namespace flip98
