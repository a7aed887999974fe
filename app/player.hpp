#pragma once

#include "flip98/app/playback.hpp"
#include "flip98/app/window.hpp"

namespace flip98 {

struct PlayOptions {
    WindowOptions window;
    PlaybackOptions playback;
    bool loop = false;
    bool hold = false;
};

/// Plays in a window, in real time, until the source ends or the user quits.
void play(const SourceOptions& source, const PlayOptions& options);

}  // namespace flip98
