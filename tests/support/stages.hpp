#pragma once

#include <fmt/format.h>

#include <algorithm>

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
            settings.push_back(fmt::format("{}={}", parameter.name, std::min(value, parameter.highest)));
        } else if (parameter.type == Parameter::Type::choice && parameter.name != "part" && parameter.name != "entry") {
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

/// Whether the next effect finds the chips as the first did.
inline testing::AssertionResult is_neutral(const Chips& chips) {
    const auto failure = [] { return testing::AssertionFailure(); };
    if (chips.graphics_gdc.partition(0).start().value != 0) return failure() << "it is scrolled";
    if (chips.graphics_gdc.partition(0).lines() < 400) return failure() << "it is split";
    if (chips.graphics.route() != GraphicsMemory::Route::plain) return failure() << "a charger is on";
    if (chips.graphics.accessed_page() != chips.graphics.shown_page()) return failure() << "the back page is accessed";
    if (chips.crtc.raw != Crtc{}.raw) return failure() << "the text is rolled";
    if (chips.text.codes != TextMemory{}.codes) return failure() << "text is left";
    return testing::AssertionSuccess();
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
