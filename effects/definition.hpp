#pragma once

#include <string_view>
#include <vector>

#include "flip98/effects/arguments.hpp"
#include "flip98/effects/effect.hpp"

namespace flip98 {

class Flip;

/// All there is to know about an effect.
struct EffectDefinition {
    std::string_view name;
    std::string_view summary;
    Effect (*run)(Flip& flip);
    std::vector<Parameter> own_parameters{};
    std::string_view default_speed = "1";
    bool needs_back_page = false;
    bool keeps_old_picture = false;

    /// Its own, with those that all effects share.
    std::vector<Parameter> parameters() const;
    /// Throws an Error that names the effect, the parameter and its range.
    Arguments arguments(const std::vector<std::string>& settings, const PictureSource& pictures) const;
};

const std::vector<EffectDefinition>& built_in_effects();

/// Throws an Error that gives the nearest name.
const EffectDefinition& find_effect(std::string_view name);

}  // namespace flip98
