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

/// A TOPIC_bench.cpp file adds its workloads with `const Topic name{function};`.
struct Topic {
    using List = std::vector<Workload> (*)();

    explicit Topic(List list) { all().push_back(list); }

    static std::vector<List>& all() {
        static std::vector<List> lists;
        return lists;
    }
};

}  // namespace flip98::bench
