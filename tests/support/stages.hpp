#pragma once

#include <fmt/format.h>

#include "flip98/effects/stage.hpp"
#include "support/frames.hpp"

namespace flip98 {

EffectDefinition template_effect();

namespace test {

using Settings = std::vector<std::string>;

/// A value for each of an effect's own numbers and choices. Tiny blocks and steps only make a test slow.
inline Settings random_settings(const EffectDefinition& effect, Random& random, int most_frames) {
    Settings settings{fmt::format("speed={}f", random.between(1, most_frames))};
    for (const Parameter& parameter : effect.own_parameters) {
        if (parameter.type == Parameter::Type::number) {
            const int lowest = effect.name == "blocks" ? 13 : parameter.lowest;
            const int value = random.one_of(
                {random.between(lowest, 40), 16 * random.between(1, 8), random.between(lowest, parameter.highest)});
            settings.push_back(fmt::format("{}={}", parameter.name, value));
        } else if (parameter.type == Parameter::Type::choice && parameter.name != "part") {
            const int last = static_cast<int>(parameter.choices.size()) - 1;
            settings.push_back(fmt::format("{}={}", parameter.name, parameter.choices[random.between(0, last)]));
        }
    }
    return settings;
}

/// One of the methods that the machine has.
inline std::string random_method(const Profile& machine, Random& random) {
    static constexpr std::array methods{"auto", "cpu", "grcg", "egc"};
    return fmt::format("method={}", methods[random.between(0, 1 + static_cast<int>(machine.equipment.charger))]);
}

inline std::vector<Frame> all_frames(Stage& stage) {
    std::vector<Frame> frames;
    while (!stage.done()) frames.push_back(stage.next_frame());
    return frames;
}

inline std::vector<std::size_t> digests_of(Stage& stage) {
    std::vector<std::size_t> digests;
    while (!stage.done()) digests.push_back(digest_of(stage.next_frame()));
    return digests;
}

inline std::vector<Frame> frames_of(std::string_view model, std::string_view effect, const Picture& from,
                                    const Picture& to, const Settings& settings) {
    Stage stage{find_profile(model)};
    stage.show(from);
    stage.queue(effect, to, settings);
    return all_frames(stage);
}

}  // namespace test
}  // namespace flip98
