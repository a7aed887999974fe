#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace flip98 {

/// Calls `job` with each number below `count`, on every core. A job that throws stops those not yet begun, and the
/// error of the lowest number is thrown, as it would be on one core.
template <typename Job>
void in_parallel(std::size_t count, Job job) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> errors(count);
    const auto work = [&] {
        for (std::size_t number = 0; (number = next++) < count;) {
            try {
                job(number);
            } catch (...) {
                errors[number] = std::current_exception();
                next = count;
            }
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) other.get();
    for (const std::exception_ptr& error : errors) {
        if (error) std::rethrow_exception(error);
    }
}

}  // namespace flip98
