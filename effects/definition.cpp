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
        if (value != preset_values.end()) parameter.preset = value->second;
    }
    return all;
}

Arguments EffectDefinition::arguments(const std::vector<std::string>& settings, const PictureSource& pictures) const {
    const auto is_rival = [&](std::string_view key) { return std::ranges::count(rivals, key) > 0; };
    const auto key_of = [](const std::string& setting) {
        return folded(narrowed(setting).substr(0, narrowed(setting).find('=')));
    };
    EffectDefinition overridden = *this;
    if (std::ranges::any_of(settings, is_rival, key_of)) {
        std::erase_if(overridden.preset_values, [&](const auto& value) { return is_rival(value.first); });
    }
    return naming_errors(name, [&] { return Arguments{overridden.parameters(), settings, pictures}; });
}

}  // namespace flip98
