#include "flip98/app/file_watch.hpp"

#include <utility>

namespace flip98 {

FileWatch::FileWatch(std::vector<std::filesystem::path> files) : files_{std::move(files)}, seen_{stamps()} {}

bool FileWatch::saved(Clock::time_point now) {
    if (now < next_look_) return false;
    next_look_ = now + interval;
    const std::vector<Stamp> before = std::exchange(seen_, stamps());
    const bool changed = before != seen_;
    return std::exchange(changing_, changed) && !changed;
}

/// A missing file has a stamp too, so its return is noticed.
std::vector<FileWatch::Stamp> FileWatch::stamps() const {
    std::vector<Stamp> stamps;
    stamps.reserve(files_.size());
    std::error_code missing;
    for (const auto& file : files_) stamps.push_back({last_write_time(file, missing), file_size(file, missing)});
    return stamps;
}

}  // namespace flip98
