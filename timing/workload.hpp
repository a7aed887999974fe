// The benchmarks that were run on real machines, as programs for the Bus. docs/calibration.md describes each.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/machine/bus.hpp"

namespace flip98 {

struct Workload {
    /// A loop of the benchmark.
    struct Part {
        std::function<void(Bus bus, int turn)> turn;
        int turns = 1;
        int sample = turns;  ///< The first so many turns are a fair sample of all.
        double share = 1;    ///< How much of the loop one published value covers.
    };

    /// Its name without the size, such as "xfade-cpu".
    std::string family;
    bool uses_display = true;
    /// What the benchmark does before its clock starts.
    std::function<void(Bus bus)> prepare = [](Bus) {};
    std::vector<Part> parts;
    /// The time that reading the clock adds.
    Duration overhead{};
    /// A value is the time for one of this many.
    int units = 1;
};

/// Throws an Error that says what is wrong with the name.
Workload parse_workload(std::string_view name, const Profile& machine);

enum class Extent : std::uint8_t { whole, sample };

/// Runs it, and gives the seconds for one unit. Throws an Error if it needs hardware that the machine lacks.
double run_workload(const Workload& workload, const Profile& machine, Extent extent = Extent::whole);

}  // namespace flip98
