// A script plays no sound itself: it tells the host what is to be heard, and when.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "flip98/base/files.hpp"
#include "flip98/gdc/raster.hpp"

namespace flip98 {

/// A file as it was read. Every cue for one file has the same object, so its address can key a cache.
struct SoundFile {
    std::string name;  ///< Its path, for messages.
    Bytes bytes;
};

/// Cues come in the order of their times. A channel plays one sound: playing another cuts the one before.
struct SoundCue {
    enum class Action : std::uint8_t { play, stop };

    /// Channel 0 is for music, and the others are for sound effects.
    static constexpr int music_channel = 0;
    static constexpr int channels = 9;
    static constexpr int full_volume = 100;

    Action action = Action::play;
    /// Frame n is on screen from `Frames{n}` on.
    Time time;
    int channel = music_channel;
    /// Linear, from `time` on: in from silence for `play`, and out to silence for `stop`.
    Duration fade{};

    // The rest is for `play`.
    std::shared_ptr<const SoundFile> file;
    /// Where in the file it begins.
    Duration offset{};
    /// If set, it goes back here each time that it gets to `loop_end`, or without one to the end of the file.
    std::optional<Duration> loop_start;
    std::optional<Duration> loop_end;
    /// Linear in amplitude.
    int volume = full_volume;
};

}  // namespace flip98
