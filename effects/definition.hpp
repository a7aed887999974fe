#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "flip98/effects/arguments.hpp"
#include "flip98/effects/effect.hpp"

namespace flip98 {

class Flip;

/// All there is to know about an effect. A preset is one too: another effect under its own name, with its own defaults.
struct EffectDefinition {
    std::string_view name;
    std::string_view summary;
    Effect (*run)(Flip& flip);
    std::vector<Parameter> own_parameters{};
    std::string_view default_speed = "1";
    bool needs_back_page = false;
    bool keeps_old_picture = false;
    std::string_view technique{};  ///< How the hardware is used, in a few words.
    std::string_view game{};       ///< Where it was seen, if that is known.
    /// Parameters that each say the same thing in another way. Setting one takes back what a preset says of the others.
    std::vector<std::string_view> rivals{};

    std::string_view preset_of{};  ///< For a preset, the name of its effect.
    std::vector<std::pair<std::string, std::string>> preset_values{};

    /// For a key that is about to be set.
    void withdraw_rivals_of(std::string_view key);
    /// Its own, with those that all effects share.
    std::vector<Parameter> parameters() const;
    /// Throws an Error that names the effect, the parameter and its range.
    Arguments arguments(const std::vector<std::string>& settings, const PictureSource& pictures) const;
};

const std::vector<EffectDefinition>& built_in_effects();

/// An effect or a preset, from `effect_library()`. Throws an Error that gives the nearest name.
const EffectDefinition& find_effect(std::string_view name);

}  // namespace flip98
