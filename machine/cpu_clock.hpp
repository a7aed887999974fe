#pragma once

#include <algorithm>

#include "flip98/machine/costs.hpp"

namespace flip98 {

/// The cost model's two times: the CPU's own, and when the display bus is next idle.
class CpuClock {
public:
    Time now() const { return now_; }

    /// How much of the time so far was spent idle.
    Duration waited() const { return waited_; }

    void spend(CpuCost work) {
        now_ += work.total();
        bus_free_ += work.memory;
    }

    void idle_until(Time time) {
        waited_ += std::max(time - now_, Duration{});
        now_ = std::max(now_, time);
    }

    /// Runs the instruction, and gives the time at which its access starts.
    Time begin_access(Duration instruction) {
        now_ += instruction;
        return std::max(now_, bus_free_);
    }

    /// The CPU goes on when the access has no more than `posting` left to run.
    void end_access(Time start, Duration cost, Duration posting = {}) {
        bus_free_ = start + cost;
        now_ = std::max(now_, bus_free_ - posting);
    }

    /// Both of the above. What the instruction needs of main memory is counted with its access.
    Time access(CpuCost instruction, Duration cost, Duration posting = {}) {
        const Time start = begin_access(instruction.clocks);
        end_access(start, instruction.memory + cost, posting);
        return start;
    }

    /// The same, if the access starts before `deadline`; otherwise nothing. Where they take a maximum this has
    /// a branch, which is predicted, so that an access does not wait for the arithmetic of the one before.
    bool try_access(CpuCost instruction, Duration cost, Duration posting, Time deadline) {
        const Time issued = now_ + instruction.clocks;
        Time start = bus_free_;
        if (issued > start || start >= deadline) [[unlikely]] {
            if (issued >= deadline || start >= deadline) return false;
            start = issued;
        }
        bus_free_ = start + (instruction.memory + cost);
        now_ = bus_free_ - posting;
        if (now_ < issued) [[unlikely]] {
            now_ = issued;
        }
        return true;
    }

    /// Runs `element`, which charges one turn of a loop to a clock and gives the start of its last access, up to
    /// `most` times while that start is before `deadline`. Gives the number of turns.
    template <typename Element>
    [[gnu::always_inline]] int repeat(int most, Time deadline, Element element) {
        CpuClock clock = *this;
        int turns = 0;
        while (turns < most) {
            CpuClock next = clock;
            const Time start = element(next);
            if (start >= deadline) break;
            ++turns;
            const Duration period = next.now_ - clock.now_;
            const bool settled = next.bus_free_ - clock.bus_free_ == period;
            clock = next;
            if (!settled) continue;

            // Both times moved alike, so every further turn is this one again.
            std::int64_t more = most - turns;
            if (start + more * period >= deadline) more = (deadline - start - Duration{1}) / period;
            clock.now_ += more * period;
            clock.bus_free_ += more * period;
            turns += static_cast<int>(more);
            break;
        }
        *this = clock;
        return turns;
    }

private:
    Time now_;
    Time bus_free_;
    Duration waited_{};
};

}  // namespace flip98
