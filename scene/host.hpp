// How a running script reaches the program around it.
//
// A run depends on nothing but the script, the machine and the keystrokes. So a player goes to any moment by making a
// new stage, with an Input that replays the record so far, and taking frames without showing them:
//
//     Host host{.input = std::make_shared<Input>(Input::Attended{.replay = old_input.record()})};
//     while (!stage->done() && stage->frames_taken() < frame) stage->next_frame();
//
// That waits at the last prompt as the person did. To go further than they have been, set the input's `hurry`.
// To go to a label or a save point, stop once `label` or `save_point` has reported it. The callbacks are called in a
// replay as in any run: keep the sound cues, to start the music in the middle, and drop the lines and warnings.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "flip98/scene/input.hpp"
#include "flip98/scene/place.hpp"
#include "flip98/scene/sound_cue.hpp"

namespace flip98 {

/// A moment from which a person may want to go on another day.
struct SavePoint {
    int number = 0;          ///< From 1, in the order in which the run passes them.
    std::int64_t frame = 0;  ///< The frame during which it was passed.
};

/// Whatever is left as it is, is ignored.
struct Host {
    /// Takes each line that the script prints, without its line end.
    std::function<void(std::string_view line)> print = [](std::string_view) {};
    /// Takes "file:line:column: warning: ...", once for each line of the script.
    std::function<void(std::string_view message)> warn = [](std::string_view) {};
    /// Called no later than the frame in which the cue falls is taken, and mostly during that very call.
    std::function<void(const SoundCue& cue)> sound = [](const SoundCue&) {};
    /// Called each time that the script passes a #label, with its name in lower case.
    std::function<void(std::string_view name)> label = [](std::string_view) {};
    std::function<void(const SavePoint& point)> save_point = [](const SavePoint&) {};

    /// Serves one run. Without one, the script waits for nobody and takes the first of every choice.
    std::shared_ptr<Input> input;
    /// If given, it always holds the command that is running, also within `BusLog::record`. It is valid for as long as
    /// the Script is.
    std::shared_ptr<Place> running;
};

}  // namespace flip98
