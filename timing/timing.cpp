#include "flip98/timing/timing.hpp"

#include <algorithm>
#include <array>

namespace flip98 {

Usage& Usage::operator+=(const Usage& more) {
    for (const auto time : {&Usage::cpu, &Usage::vram, &Usage::ports, &Usage::waiting}) this->*time += more.*time;
    for (const auto count :
         {&Usage::vram_reads, &Usage::vram_writes, &Usage::port_reads, &Usage::port_writes, &Usage::missed_vsyncs}) {
        this->*count += more.*count;
    }
    return *this;
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"holds", "too close to call", "fails"};
    return names[static_cast<int>(verdict)];
}

Usage Timing::total() const {
    Usage total;
    for (const FrameTiming& frame : frames) total += frame;
    return total;
}

std::size_t Timing::worst_frame() const {
    return std::ranges::max_element(frames, {}, &FrameTiming::load) - frames.begin();
}

/// Work that fits a frame still misses a sync if it begins late in one.
Verdict Timing::verdict(Duration budget, double uncertainty) const {
    const double share = in_seconds(worst_load()) / in_seconds(budget);
    if (share / uncertainty > 1) return Verdict::fails;
    return share * uncertainty <= 1 && total().missed_vsyncs == 0 ? Verdict::holds : Verdict::too_close;
}

}  // namespace flip98
