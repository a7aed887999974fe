#pragma once

#include <memory>
#include <span>

#include "flip98/app/sound/sound.hpp"

namespace flip98 {

/// A queue of samples in front of a sound card.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// The device has been unplugged, or has failed.
    virtual bool lost() const = 0;
    virtual Samples queued() const = 0;
    virtual void queue(std::span<const StereoSample> samples) = 0;
    virtual void drop_queue() = 0;
};

/// SDL's default device. Throws an Error if there is none.
std::unique_ptr<Speaker> open_speaker();

}  // namespace flip98
