#include "flip98/app/progress_bar.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>
#include <utility>

#include "flip98/gdc/raster.hpp"

namespace flip98 {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

std::string minutes_and_seconds(double seconds) {
    const auto whole = static_cast<int>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

/// A line that wrapped could not be erased.
std::size_t terminal_columns() {
    winsize window{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    return window.ws_col > 0 ? window.ws_col : 80;
}

}  // namespace

ProgressBar::ProgressBar(std::string label, std::optional<std::int64_t> total_frames)
    : label_{std::move(label)},
      total_frames_{total_frames},
      next_update_{isatty(STDERR_FILENO) != 0 ? start_ + std::chrono::milliseconds{400} : Clock::time_point::max()} {}

void ProgressBar::update(std::int64_t frames) {
    const Clock::time_point now = Clock::now();
    if (now < next_update_ || frames == 0) return;
    next_update_ = now + std::chrono::milliseconds{100};
    std::cerr << fmt::format("{}{}", erase_line, line(frames, now - start_).substr(0, terminal_columns() - 1));
    shown_ = true;
}

void ProgressBar::erase() {
    if (std::exchange(shown_, false)) std::cerr << erase_line;
}

std::string ProgressBar::line(std::int64_t frames, Clock::duration spent) const {
    const std::string position = minutes_and_seconds(in_seconds(Frames{frames}));
    if (!total_frames_) return fmt::format("{} {}", label_, position);

    constexpr int cells = 30;
    const double part = static_cast<double>(frames) / static_cast<double>(*total_frames_);
    const double seconds_left = std::chrono::duration<double>{spent}.count() * (1 - part) / part;
    return fmt::format("{} [{:<{}}] {:3}%  {} of {}, {} left", label_, std::string(static_cast<int>(part * cells), '#'),
                       cells, static_cast<int>(100 * part), position,
                       minutes_and_seconds(in_seconds(Frames{*total_frames_})),
                       minutes_and_seconds(seconds_left + 0.5));
}

}  // namespace flip98
