#include "flip98/app/inspector/setup.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/effects/library.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/roms/content.hpp"

namespace flip98::inspector {
namespace {

bool sets(const std::string& setting, const Parameter& parameter) {
    return Setting::is_one(setting) && Setting::of(setting).key == parameter.name;
}

std::vector<std::string> as_strings(const std::vector<std::string_view>& names) { return {names.begin(), names.end()}; }

}  // namespace

std::vector<std::string> scene_names() { return as_strings(names_of(built_in_scenes())); }
std::vector<std::string> machine_names() { return as_strings(names_of(built_in_machines())); }

std::vector<std::string> effect_names() {
    std::vector<std::string> names;
    for (const EffectDefinition* effect : effect_library().everything()) names.emplace_back(effect->name);
    return names;
}

const std::string& neighbour(const std::vector<std::string>& names, std::string_view name, int places) {
    const auto found = std::ranges::find(names, folded(name));
    if (found == names.end()) return places > 0 ? names.front() : names.back();
    return names[(found - names.begin() + std::ssize(names) + places) % std::ssize(names)];
}

SourceOptions with_scene(SourceOptions options, std::string name) {
    options.script.name = std::move(name);
    options.effect.name.clear();
    options.effect.settings.clear();
    return options;
}

SourceOptions with_effect(SourceOptions options, std::string name) {
    options = with_scene(std::move(options), "");
    options.effect.name = std::move(name);
    return options;
}

SourceOptions with_machine(SourceOptions options, std::string name) {
    options.machine = std::move(name);
    return options;
}

SourceOptions with_settings(SourceOptions options, std::string_view settings) {
    std::vector<std::string>& all = options.effect.settings;
    all.clear();
    for (const std::string_view piece : pieces_of(settings, " ")) {
        if (all.empty() || Setting::is_one(piece)) {
            all.emplace_back(piece);
        } else {
            all.back() += fmt::format(" {}", piece);
        }
    }
    return options;
}

SourceOptions with_value(SourceOptions options, const Parameter& parameter, const std::string& value) {
    std::erase_if(options.effect.settings, [&](const std::string& setting) { return sets(setting, parameter); });
    if (!value.empty() && value != parameter.usual)
        options.effect.settings.push_back(fmt::format("{}={}", parameter.name, value));
    return options;
}

std::string value_of(const Parameter& parameter, const SourceOptions& options) {
    std::string value = parameter.usual;
    for (const std::string& setting : options.effect.settings) {
        if (sets(setting, parameter)) value = trimmed(Setting::of(setting).value);
    }
    return value;
}

}  // namespace flip98::inspector
