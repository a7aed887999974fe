#pragma once

#include <functional>
#include <optional>
#include <span>

#include "flip98/media/video/clip.hpp"
#include "flip98/scene/sound_cue.hpp"

namespace flip98 {

/// The mix of the cues from `start` to `end`, for a video; or nothing if none of them plays by then.
/// Throws an Error if a file will not play.
std::optional<SoundTrack> sound_track(std::span<const SoundCue> cues, Time start, Time end,
                                      const std::function<void(std::string_view message)>& warn);

}  // namespace flip98
