#include "flip98/effects/definition.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {

std::vector<Parameter> EffectDefinition::parameters() const {
    std::vector<Parameter> all = own_parameters;
    all.push_back({"speed", Parameter::Type::duration, std::string{default_speed}, "How long it lasts"});
    all.push_back(Parameter::choice("palette", {"auto", "old", "new"}, "Whose, while both pictures are on screen"));
    all.push_back(Parameter::choice("method", {"auto", "cpu", "grcg", "egc"}, "How to reach VRAM"));
    return all;
}

Arguments EffectDefinition::arguments(const std::vector<std::string>& settings, const PictureSource& pictures) const {
    return naming_errors(name, [&] { return Arguments{parameters(), settings, pictures}; });
}

const EffectDefinition& find_effect(std::string_view name) {
    const auto& effects = built_in_effects();
    const auto found = std::ranges::find(effects, folded(name), &EffectDefinition::name);
    if (found == effects.end()) throw Error{"{}", unknown_name("effect", name, names_of(effects))};
    return *found;
}

}  // namespace flip98
