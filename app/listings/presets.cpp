#include <fmt/format.h>

#include "flip98/app/listings/effect_json.hpp"
#include "flip98/effects/library.hpp"

namespace flip98 {

Listing list_presets(const ListQuery& query) {
    Listing list{{{"Preset", "Effect", "What it looks like", "Seen in"}}};
    for (const EffectDefinition* const preset : effect_library().presets()) {
        if (!query.matches({search_text(*preset)})) continue;
        list.rows.push_back({std::string{preset->name}, std::string{preset->preset_of}, std::string{preset->summary},
                             std::string{preset->game}});
        list.json.push_back(describe_effect(*preset));
    }
    return list;
}

}  // namespace flip98
