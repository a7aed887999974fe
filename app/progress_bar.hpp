#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace flip98 {

/// One line on standard error, which shows only on a terminal, and only once the work has proved long.
class ProgressBar {
public:
    /// With no total it tells how much of the source has gone by.
    ProgressBar(std::string label, std::optional<std::int64_t> total_frames);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void update(std::int64_t frames);
    /// Makes way for other output, until the next update.
    void erase();

private:
    using Clock = std::chrono::steady_clock;

    std::string line(std::int64_t frames, Clock::duration spent) const;

    std::string label_;
    std::optional<std::int64_t> total_frames_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_update_;
    bool shown_ = false;
};

}  // namespace flip98
