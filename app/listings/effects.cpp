#include <fmt/format.h>

#include "flip98/app/listing.hpp"
#include "flip98/effects/definition.hpp"

namespace flip98 {
namespace {

std::string short_range(const Parameter& parameter) {
    switch (parameter.type) {
        case Parameter::Type::number: return fmt::format("{} to {}", parameter.lowest, parameter.highest);
        case Parameter::Type::choice: return fmt::format("{}", fmt::join(parameter.choices, ", "));
        case Parameter::Type::duration: return "seconds, or 34f";
        case Parameter::Type::colour: return "a name, or #rgb";
        case Parameter::Type::rectangle: return "x,y,width,height";
        case Parameter::Type::text: return "text";
        case Parameter::Type::picture:
        case Parameter::Type::greys: break;
    }
    return "a picture file";
}

Json describe(const Parameter& parameter) {
    static constexpr std::array types{"number",  "duration", "choice",    "colour",
                                      "picture", "picture",  "rectangle", "text"};
    Json json{{"name", parameter.name},
              {"type", types[static_cast<int>(parameter.type)]},
              {"default", parameter.preset},
              {"range", parameter.range()},
              {"help", parameter.help}};
    if (parameter.type == Parameter::Type::number) json.update({{"min", parameter.lowest}, {"max", parameter.highest}});
    if (parameter.type == Parameter::Type::choice) json["choices"] = parameter.choices;
    return json;
}

}  // namespace

Listing list_effects(const ListQuery& query) {
    Listing list{{{"Effect", "Parameter=default", "Values", "What it does"}}};
    for (const EffectDefinition& effect : built_in_effects()) {
        const Row heading{std::string{effect.name}, "", "", std::string{effect.summary}};
        if (!query.matches(heading)) continue;
        list.rows.push_back(heading);
        Json parameters = Json::array();
        for (const Parameter& parameter : effect.parameters()) {
            list.rows.push_back({"", fmt::format("{}={}", parameter.name, parameter.preset), short_range(parameter),
                                 std::string{parameter.help}});
            parameters.push_back(describe(parameter));
        }
        list.json.push_back({{"name", effect.name}, {"summary", effect.summary}, {"parameters", parameters}});
    }
    return list;
}

}  // namespace flip98
