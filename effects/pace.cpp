#include "flip98/effects/pace.hpp"

#include <algorithm>
#include <utility>

namespace flip98 {

Pace::Pace(Bus bus, Duration duration, Ease ease)
    : bus_{bus},
      ease_{ease},
      syncs_before_{bus.syncs()},
      length_{std::max(std::chrono::ceil<std::chrono::nanoseconds>(duration), std::chrono::nanoseconds{2})} {}

void Pace::leave_time(Duration duration) {
    length_ -= std::min(std::chrono::ceil<std::chrono::nanoseconds>(duration), length_ / 2);
}

Pace Pace::without_ease() const {
    Pace steady = *this;
    steady.ease_ = Ease::none;
    return steady;
}

Pace Pace::first_half() const {
    Pace half = *this;
    half.length_ /= 2;
    return half;
}

Pace Pace::second_half() const {
    Pace half = *this;
    half.begin_ += length_ / 2;
    half.length_ -= length_ / 2;
    return half;
}

int Pace::steps_due(Frames sync, int steps) const {
    const std::chrono::nanoseconds passed = sync - begin_;
    if (passed >= length_) return steps;
    if (ease_ == Ease::none) return static_cast<int>(passed * steps / length_);
    constexpr int fine = 1 << 30;
    const std::int64_t way = ramp(ease_, 0, fine, passed.count(), length_.count());
    return std::min(static_cast<int>(way * steps / fine), steps - 1);
}

std::vector<Beat> Pace::every_frame(int steps) const {
    std::vector<Beat> beats;
    int done = 0;
    for (Frames sync = std::chrono::floor<Frames>(begin_) + Frames{1}; done < steps; ++sync) {
        const int due = steps_due(sync, steps);
        beats.push_back({std::exchange(done, due), due, steps, sync});
    }
    return beats;
}

std::vector<Beat> Pace::beats(int steps) const {
    std::vector<Beat> beats = every_frame(steps);
    std::erase_if(beats, [](const Beat& beat) { return beat.from == beat.to; });
    return beats;
}

int Pace::syncs() const { return static_cast<int>(std::chrono::ceil<Frames>(length_).count()); }

Wait Pace::until(const Beat& beat) const { return bus_.until_sync(syncs_before_ + beat.sync); }

}  // namespace flip98
