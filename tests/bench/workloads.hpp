#pragma once

#include <functional>
#include <string>
#include <vector>

namespace flip98::bench {

struct Workload {
    std::string name;
    double target_in_m;  ///< 0 if it has none.
    /// Sets up, and gives the work to time. That gives how many units, such as frames, it has done.
    std::function<std::function<int()>()> prepare;
};

/// The first is the unit m: one memcpy of a 32-bit frame.
std::vector<Workload> workloads();

}  // namespace flip98::bench
