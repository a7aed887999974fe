// Changes to what is inspected.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "flip98/app/source.hpp"

namespace flip98::inspector {

std::vector<std::string> scene_names();
/// The effects, and then the presets.
std::vector<std::string> effect_names();
std::vector<std::string> machine_names();

/// The name so many places on, and round again. From one that is not there, the first or the last.
const std::string& neighbour(const std::vector<std::string>& names, std::string_view name, int places);

SourceOptions with_scene(SourceOptions options, std::string name);
SourceOptions with_effect(SourceOptions options, std::string name);
SourceOptions with_machine(SourceOptions options, std::string name);
/// From "key=value key=value". A value may have spaces in it.
SourceOptions with_settings(SourceOptions options, std::string_view settings);
/// A default value needs no setting.
SourceOptions with_value(SourceOptions options, const Parameter& parameter, const std::string& value);

/// As it is set, or the default.
std::string value_of(const Parameter& parameter, const SourceOptions& options);

}  // namespace flip98::inspector
