#include <fmt/ranges.h>

#include "flip98/app/listings/effect_json.hpp"
#include "flip98/effects/library.hpp"
#include "flip98/effects/order/field.hpp"
#include "flip98/effects/parameters.hpp"

namespace flip98 {
namespace {

std::string short_range(const Parameter& parameter) {
    if (!parameter.kind.empty()) return std::string{parameter.kind};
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
              {"default", parameter.usual},
              {"range", parameter.range()},
              {"help", parameter.help}};
    if (parameter.type == Parameter::Type::number) json.update({{"min", parameter.lowest}, {"max", parameter.highest}});
    if (parameter.type == Parameter::Type::choice) json["choices"] = parameter.choices;
    return json;
}

Row row_for(const Parameter& parameter) {
    constexpr std::size_t longest = 19;
    const std::string usual = parameter.usual.substr(0, std::min(parameter.usual.find('|'), longest));
    return {"", fmt::format("{}={}{}", parameter.name, usual, usual == parameter.usual ? "" : "..."),
            short_range(parameter), std::string{parameter.help}};
}

/// What several effects have in common, and the lists that are too long for a row.
void add_shared_rows(std::vector<Row>& rows) {
    rows.push_back({"(all)", "", "", "Every effect also takes these"});
    for (const Parameter& parameter : EffectDefinition{}.parameters()) {
        if (parameter.name != "speed") rows.push_back(row_for(parameter));
    }
    rows.push_back({"(easings)", "", "none, in, out, both", "Even, or slow at the start, at the end or at both"});
    rows.push_back({"", "", "cubic_in, cubic_out, cubic_both", "The same, but stronger"});
    rows.push_back({"", "", "sine_in, sine_out, sine_both", "The same, but gentler"});
    for (const Motif& motif : motifs()) {
        rows.push_back(
            {&motif == motifs().data() ? "(shapes)" : "", "", std::string{motif.name}, std::string{motif.look}});
    }
}

}  // namespace

Json describe_effect(const EffectDefinition& effect) {
    Json json{
        {"name", effect.name}, {"summary", effect.summary}, {"technique", effect.technique}, {"game", effect.game}};
    if (!effect.preset_of.empty()) {
        json["effect"] = effect.preset_of;
        json["settings"] = Json::object();
        for (const auto& [key, value] : effect.preset_values) json["settings"][key] = value;
    }
    for (const Parameter& parameter : effect.parameters()) json["parameters"].push_back(describe(parameter));
    return json;
}

Listing list_effects(const ListQuery& query) {
    Listing list{{{"Effect", "Parameter=default", "Values", "What it does"}}};
    for (const EffectDefinition& effect : built_in_effects()) {
        if (!query.matches({search_text(effect)})) continue;
        list.rows.push_back({std::string{effect.name}, "", "", std::string{effect.summary}});
        if (!effect.game.empty()) list.rows.push_back({"", "", "", fmt::format("Seen in {}", effect.game)});
        for (const Parameter& parameter : effect.parameters()) {
            if (parameter.name != "palette" && parameter.name != "method") list.rows.push_back(row_for(parameter));
        }
        list.json.push_back(describe_effect(effect));
    }
    if (!list.json.empty()) add_shared_rows(list.rows);
    return list;
}

}  // namespace flip98
