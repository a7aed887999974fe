#include "flip98/effects/graphics/staff_roll.hpp"

#include "flip98/base/error.hpp"

namespace flip98::graphics {

StaffRoll::StaffRoll(const Screen& screen, Rect window, std::vector<RollLine> lines, int step, int pages)
    : screen_{screen},
      window_{window},
      lines_{std::move(lines)},
      step_{step},
      lag_{step * pages},
      distance_{window.height},
      next_top_{window.y + window.height} {
    if (step < 1) throw Error{"a staff roll rises by at least one line a step"};
    for (const RollLine& line : lines_) distance_ += line.style.line_height();
}

void StaffRoll::take_lines_in_view() {
    for (; next_line_ < lines_.size() && next_top_ - risen_ <= window_.y + window_.height; ++next_line_) {
        const auto& [text, style] = lines_[next_line_];
        const Point at{window_.x + window_.width * static_cast<int>(style.align) / 2, next_top_};
        if (!text.empty()) in_view_.emplace_back(screen_, text, at, style);
        next_top_ += style.line_height();
    }
    const auto is_erased = [&](Rect bounds) { return bounds.y + bounds.height - (risen_ - lag_) <= window_.y; };
    while (!in_view_.empty() && is_erased(in_view_.front().bounds())) in_view_.pop_front();
}

Effect StaffRoll::draw_next(Canvas canvas) {
    canvas.clip = window_;
    risen_ += step_;
    take_lines_in_view();
    for (const Lettering& line : in_view_) {
        Rect covered = widened_to_words(line.bounds());  // Whole words need no reading.
        covered.y -= risen_ - lag_;
        co_await background_.restore(canvas.within(covered));
    }
    if (done()) co_return;
    for (const Lettering& line : in_view_) co_await line.put(canvas, -risen_);
}

}  // namespace flip98::graphics
