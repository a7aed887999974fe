#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "flip98/scene/limits.hpp"
#include "flip98/scene/place.hpp"
#include "flip98/scene/ramp.hpp"

namespace flip98 {

/// Where one task has got to in the script, with its calls and the variables of its blocks.
struct Flow {
    struct Caller {
        std::size_t next;
        std::size_t first_slot;
    };

    std::size_t next = 0;  ///< The address of the next command.
    Place place;           ///< Of the command that is running.
    bool ended = false;

    std::vector<Caller> callers;
    std::vector<std::int64_t> slots;
    std::size_t first_slot = 0;  ///< Of the innermost call.
    /// By their blocks' places in `slots`.
    std::map<std::size_t, Ramp> ramps;

    std::int64_t& local(int slot) {
        if (first_slot + slot >= slots.size()) slots.resize(first_slot + slot + 1);
        return slots[first_slot + slot];
    }
};

/// Tells a loop that will never let time pass from one that only does much.
class Watchdog {
public:
    /// Commands that cost the host more count as more.
    static constexpr int routine = 4;
    static constexpr int whole_screen = 5000;

    void count(std::int64_t commands = 1) { commands_ += commands; }
    /// Something has been set or read on which the end of a loop may depend.
    void note_change() { idle_turns_ = 0; }

    /// For each turn of a loop. One that is counted ends by itself, in the end.
    bool is_stuck(Time now, bool counted) {
        if (now != time_) {
            *this = {};
            time_ = now;
        }
        return commands_ > limits::timeless_commands || (!counted && ++idle_turns_ > limits::idle_turns);
    }

private:
    Time time_ = never;
    std::int64_t commands_ = 0;
    std::int64_t idle_turns_ = 0;
};

}  // namespace flip98
