#pragma once

#include <algorithm>

#include "flip98/machine/costs.hpp"

namespace flip98 {

/// What some instructions, with at least one access, do to a CpuClock. However many they are, each of its two times is
/// afterwards the later of two sums: the CPU's old time plus one of these, and the bus's plus another.
struct Turn {
    Duration cpu_after_cpu{};
    Duration cpu_after_bus{};
    Duration bus_after_cpu{};
    Duration bus_after_bus{};

    /// Of a loop of them, in the long run.
    Duration period() const { return std::max(cpu_after_cpu, bus_after_bus); }

    /// The longest way through them keeps to one time, or changes to the other and back once.
    Turn times(int count) const {
        if (count == 1) return *this;
        const Duration others = (count - 1) * period();
        const Duration there_and_back = cpu_after_bus + bus_after_cpu + others - period();
        return {std::max(count * cpu_after_cpu, there_and_back), cpu_after_bus + others, bus_after_cpu + others,
                std::max(count * bus_after_bus, there_and_back)};
    }
};

/// The cost model's two times: the CPU's own, and when the display bus is next idle.
class CpuClock {
public:
    Time now() const { return now_; }
    Time bus_free() const { return bus_free_; }

    /// How much of the time so far was spent idle.
    Duration waited() const { return waited_; }

    /// Takes over the times of a copy that has run on without waiting.
    void follow(const CpuClock& copy) {
        now_ = copy.now_;
        bus_free_ = copy.bus_free_;
    }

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

    /// What `charge(clock)` does to any clock.
    template <typename Charge>
    static Turn turn_of(Charge charge) {
        constexpr Time long_ago = Time::min() + Frames{1000};
        CpuClock by_cpu;
        CpuClock by_bus;
        by_cpu.bus_free_ = by_bus.now_ = long_ago;
        charge(by_cpu);
        charge(by_bus);
        return {by_cpu.now_ - Time{}, by_bus.now_ - Time{}, by_cpu.bus_free_ - Time{}, by_bus.bus_free_ - Time{}};
    }

    void take(const Turn& turn) {
        const Time cpu = now_;
        now_ = std::max(cpu + turn.cpu_after_cpu, bus_free_ + turn.cpu_after_bus);
        bus_free_ = end_after(turn, cpu);
    }

    /// Takes one turn if it ends before `deadline`.
    bool take_before(const Turn& turn, Time deadline) {
        if (end_after(turn, now_) >= deadline) return false;
        take(turn);
        return true;
    }

    /// Takes up to `most` turns, as many as surely end before `deadline`, and gives their number.
    int repeat(const Turn& turn, int most, Time deadline) {
        const Duration room = deadline - end_after(turn, now_);
        if (room <= Duration{} || most == 0) return 0;
        const bool all_fit = (most - 1) * turn.period() < room;
        const int count = all_fit ? most : static_cast<int>((room - Duration{1}) / turn.period()) + 1;
        take(turn.times(count));
        return count;
    }

private:
    Time end_after(const Turn& turn, Time cpu) const {
        return std::max(cpu + turn.bus_after_cpu, bus_free_ + turn.bus_after_bus);
    }

    // The two times lie apart, or the compiler loads them as one vector, which has to wait long for their two stores.
    Time now_;
    Duration waited_{};
    Time bus_free_;
};

}  // namespace flip98
