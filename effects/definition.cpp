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
    for (Parameter& parameter : all) {
        const auto value =
            std::ranges::find_if(preset_values, [&](const auto& it) { return it.first == parameter.name; });
        if (value != preset_values.end()) parameter.usual = value->second;
    }
    return all;
}

void EffectDefinition::withdraw_rivals_of(std::string_view key) {
    const auto is_rival = [&](std::string_view other) { return std::ranges::count(rivals, other) > 0; };
    if (is_rival(key)) std::erase_if(preset_values, [&](const auto& value) { return is_rival(value.first); });
}

Arguments EffectDefinition::arguments(const std::vector<std::string>& settings, const PictureSource& pictures) const {
    return naming_errors(name, [&] {
        EffectDefinition overridden = *this;
        for (const std::string& setting : settings) overridden.withdraw_rivals_of(Setting::of(setting).key);
        return Arguments{overridden.parameters(), settings, pictures};
    });
}

}  // namespace flip98
