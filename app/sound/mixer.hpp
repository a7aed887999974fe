#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "flip98/app/sound/sound.hpp"
#include "flip98/scene/sound_cue.hpp"

namespace flip98 {

/// What is heard at any moment, given the cues so far. It keeps no position and counts in whole numbers, so a stretch
/// of sound is the same however it is reached: in a file, in the window, or after a seek.
class Mixer {
public:
    /// In the order of their times. `sound` is for a cue that plays.
    void add(const SoundCue& cue, const Sound& sound = {});
    /// Fills `out` with the sound from `start` on, counted from time 0.
    void mix(Samples start, std::span<StereoSample> out) const;

private:
    /// A level that goes in a straight line from `first` to `last`, and stays there.
    struct Fade {
        static constexpr std::int64_t full = 1 << 15;

        Samples start{};
        Samples length{};
        std::int64_t first = full;
        std::int64_t last = full;

        std::int64_t level_at(Samples moment) const;
    };

    /// What a channel does from one cue until its next.
    struct Passage {
        Samples start{};
        Sound sound;
        /// When the sound's first sample was, or would have been.
        Samples beginning{};
        Samples loop_start{};
        Samples end{};  ///< Of the loop, or of the sound.
        bool loops = false;
        std::int64_t volume = 0;
        Fade fade_in;
        Fade fade_out;
        Samples silent_from = Samples::max();

        void add_to(std::span<std::array<std::int64_t, 2>> sums, Samples from) const;
    };

    static Passage playing(const SoundCue& cue, const Sound& sound);

    std::array<std::vector<Passage>, SoundCue::channels> channels_;
};

/// A warning if a cue that plays names a point beyond the end of its sound.
std::optional<std::string> cue_problem(const SoundCue& cue, const Sound& sound);

}  // namespace flip98
