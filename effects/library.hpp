#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/effects/definition.hpp"

namespace flip98 {

/// The built-in effects and presets, and the user's own presets. What it hands out lives as long as it does.
class EffectLibrary {
public:
    static constexpr std::size_t largest_file = std::size_t{256} * 1024;

    EffectLibrary();
    EffectLibrary(EffectLibrary&&) = delete;

    /// Adds a file of presets, as docs/presets.md describes it. One that has a preset's name takes its place.
    /// Throws an Error that names the file, the line and the mend, and then adds none.
    void add_presets(std::string_view toml, const std::filesystem::path& file);
    void add_presets(const std::filesystem::path& file);

    /// Throws an Error that gives the nearest name.
    const EffectDefinition& find(std::string_view name) const;
    bool has(std::string_view name) const;

    /// In the order of their files.
    const std::vector<const EffectDefinition*>& presets() const { return presets_; }
    /// The effects, and then the presets.
    std::vector<const EffectDefinition*> everything() const;

private:
    class Reader;

    std::deque<std::string> texts_;
    std::deque<EffectDefinition> definitions_;
    std::vector<const EffectDefinition*> presets_;
    std::map<std::string_view, const EffectDefinition*> by_name_;
};

/// The one in which `find_effect` looks, so that scripts know the presets added to it. Add them before anything plays.
EffectLibrary& effect_library();

/// What a search looks through: its name, effect, summary, technique and game.
std::string search_text(const EffectDefinition& effect);

}  // namespace flip98
