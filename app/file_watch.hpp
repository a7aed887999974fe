#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

namespace flip98 {

/// Notices when files are saved, by their sizes and dates.
class FileWatch {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{150};

    explicit FileWatch(std::vector<std::filesystem::path> files = {});

    /// True once for each change, when the files have stayed the same for an interval: an editor saves in steps.
    /// It looks at the disk no more than once an interval, so it may be called in every frame.
    bool saved(Clock::time_point now = Clock::now());

private:
    struct Stamp {
        std::filesystem::file_time_type date;
        std::uintmax_t size;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    std::vector<Stamp> stamps() const;

    std::vector<std::filesystem::path> files_;
    std::vector<Stamp> seen_;
    bool changing_ = false;
    Clock::time_point next_look_;
};

}  // namespace flip98
