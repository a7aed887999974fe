#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace flip98 {

/// A file of this folder that is built into the library. Its name has no extension, unless that is said below.
struct BuiltInFile {
    std::string_view name;
    std::span<const std::uint8_t> bytes;
};

/// machines/*.toml, by name.
std::span<const BuiltInFile> built_in_profiles();

/// measurements/*.csv, by name.
std::span<const BuiltInFile> built_in_measurement_files();

/// art/*.png, by name.
std::span<const BuiltInFile> built_in_pictures();

/// presets/*.toml, by name.
std::span<const BuiltInFile> built_in_preset_files();

/// scenes/*.scn, by name.
std::span<const BuiltInFile> built_in_scenes();

/// The pictures and sounds in scene_art/, by name with extension.
std::span<const BuiltInFile> built_in_scene_art();

}  // namespace flip98
