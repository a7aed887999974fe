#pragma once

#include <optional>
#include <span>
#include <vector>

#include "flip98/app/sound/mixer.hpp"

namespace flip98 {

/// Decides what goes into a sound card's queue, so that the sound keeps to the frames although the two have clocks of
/// their own. It stretches each frame's sound by up to 1% to hold the queue at a steady length.
class QueueFeeder {
public:
    /// What should still be in the queue when the next frame comes.
    static constexpr Samples cushion{2048};
    /// With more than this in the queue, it leaves sound out rather than fall behind.
    static constexpr Samples most_queued = cushion + Samples{sample_rate / 8};

    struct Feed {
        bool drops_queue = false;
        std::vector<StereoSample> samples;
    };

    /// The sound from where it left off, up to `until`. After a jump it starts afresh, with the last frame's worth.
    Feed feed(const Mixer& mixer, Samples until, Samples queued);
    /// A last moment of sound that fades out, since a sudden stop would click.
    Feed pause(const Mixer& mixer);
    /// The next feed starts afresh.
    void forget() { fed_until_.reset(); }

private:
    Feed start_afresh(const Mixer& mixer, Samples until);

    std::optional<Samples> fed_until_;
    double usual_queued_ = 0;
};

}  // namespace flip98
