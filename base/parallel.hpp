#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace flip98 {

/// Calls `job` with each number below `count`, on every core. Throws what a job throws.
template <typename Job>
void in_parallel(std::size_t count, Job job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t number = 0; (number = next++) < count;) job(number);
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) other.get();
}

}  // namespace flip98
