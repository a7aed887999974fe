#pragma once

#include "flip98/app/listing.hpp"
#include "flip98/effects/definition.hpp"

namespace flip98 {

/// An effect or a preset, with all its parameters.
Json describe_effect(const EffectDefinition& effect);

}  // namespace flip98
