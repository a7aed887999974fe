#include "flip98/effects/pace.hpp"

#include <algorithm>
#include <utility>

namespace flip98 {

Pace::Pace(Bus bus, Duration duration)
    : bus_{bus},
      syncs_before_{vsync_start.passes_until(bus.now())},
      length_{std::max(std::chrono::ceil<std::chrono::nanoseconds>(duration), std::chrono::nanoseconds{2})} {}

void Pace::leave_time(Duration duration) {
    length_ -= std::min(std::chrono::ceil<std::chrono::nanoseconds>(duration), length_ / 2);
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

std::vector<Beat> Pace::beats(int steps) const {
    std::vector<Beat> beats;
    int done = 0;
    for (Frames sync = std::chrono::floor<Frames>(begin_) + Frames{1}; done < steps; ++sync) {
        const auto due = static_cast<int>(std::min<std::chrono::nanoseconds>(sync - begin_, length_) * steps / length_);
        if (due > done) beats.push_back({std::exchange(done, due), due, steps, sync});
    }
    return beats;
}

int Pace::syncs() const { return static_cast<int>(std::chrono::ceil<Frames>(length_).count()); }

Wait Pace::until(const Beat& beat) const {
    return bus_.vsync(syncs_before_ + beat.sync - Frames{vsync_start.passes_until(bus_.now())});
}

}  // namespace flip98
