#include "flip98/app/inspector/history/timeline.hpp"

#include <algorithm>

namespace flip98::inspector {

Timeline::Timeline(const Subject& subject, std::size_t budget) : recording_{subject, budget}, survey_{subject} {
    go_to(end_of_frame(0));
    arrive();
}

void Timeline::go_to(Time time) { goal_ = Seek{std::max(time, Time{})}; }

void Timeline::go_to_operation(std::int64_t number, Time begins) { goal_ = Seek{begins, number}; }

void Timeline::run_to(Time time, Filter stop) {
    found_ = false;
    goal_ = Search{moment_.operations, Direction::up, std::move(stop), time};
}

void Timeline::step_frames(std::int64_t count) {
    const std::int64_t from = frame_at(count > 0 ? target() + instant : target());
    go_to(end_of_frame(std::max<std::int64_t>(from + (count > 0 ? count - 1 : count), 0)));
}

void Timeline::step_lines(std::int64_t count) {
    const std::int64_t from = line_at(count > 0 ? target() + instant : target());
    go_to(end_of_line(std::max<std::int64_t>(from + (count > 0 ? count - 1 : count), 0)));
}

void Timeline::find(Direction direction, Filter wanted) {
    const std::optional<Step>& latest = state_->notes.latest;
    const bool under_way = latest && latest->end > moment_.time;
    std::int64_t first = moment_.operations;
    if (direction == Direction::down) {
        first = latest ? latest->number - (just_after_operation() || under_way ? 1 : 0) : -1;
    } else if (under_way) {
        first = latest->number;
    }
    found_ = false;
    goal_ = Search{first, direction, std::move(wanted)};
}

void Timeline::step_operation(Direction direction) {
    find(direction, [](const Event&) { return true; });
}

void Timeline::show_text(bool shown) {
    shows_text_ = shown;
    if (moving()) return;
    goal_ = just_after_operation() ? Seek{moment_.time, moment_.operations - 1, true} : Seek{moment_.time};
}

bool Timeline::just_after_operation() const {
    const std::optional<Step>& latest = state_->notes.latest;
    return latest && latest->end == moment_.time && latest->number + 1 == moment_.operations;
}

bool Timeline::work(Clock::time_point deadline) {
    while (moving()) {
        if (const auto* seek = std::get_if<Seek>(&goal_)) {
            pursue(*seek);
        } else {
            pursue(std::get<Search>(goal_));
        }
        if (Clock::now() >= deadline) break;
    }
    return !moving();
}

void Timeline::pursue(Seek seek) {
    if (last_frame_ && seek.time > end_of_frame(*last_frame_)) seek = {end_of_frame(*last_frame_)};
    const std::int64_t number = frame_at(seek.time);
    if (recording_.earliest() > start_of_frame(number)) {
        recording_.restart();
    } else if (recording_.recorded_until() <= end_of_frame(number)) {
        record_frame(start_of_frame(number));
    } else if (seek.after_operation && !seek.time_is_its_end) {
        study_frame(number);
        const Step& step = *std::ranges::lower_bound(study_->steps, *seek.after_operation, {}, &Step::number);
        goal_ = Seek{step.end, step.number, true};
    } else {
        study_frame(number);
        moment_ = {seek.time, seek.after_operation ? *seek.after_operation + 1 : recording_.events_until(seek.time)};
        state_ = std::make_unique<Playhead>(study_->state_at(moment_, recording_));
        ++revision_;
        goal_ = {};
    }
}

void Timeline::pursue(Search& search) {
    const auto is_held = [&] {
        return search.next >= recording_.first_event() && search.next < recording_.end_event();
    };
    for (; is_held(); search.next += static_cast<int>(search.direction)) {
        const Event& event = recording_.event(search.next);
        if (event.time > search.until) break;
        if (!event.on_bus() || !search.wanted(event)) continue;
        found_ = true;
        go_to_operation(search.next, event.time);
        return;
    }
    const bool more_to_record = !recording_.run().last_frame() && recording_.recorded_until() <= search.until;
    if (search.next >= 0 && search.next < recording_.first_event()) {
        recording_.restart();
    } else if (search.next >= recording_.end_event() && more_to_record) {
        record_frame(recording_.recorded_until() - Frames{2});
    } else if (search.until != never) {
        go_to(search.until);
    } else {
        cancel();
    }
}

void Timeline::record_frame(Time needed) {
    recording_.record_frame(needed);
    const Run& run = recording_.run();
    if (run.last_frame()) last_frame_ = run.last_frame();
    if (!run.error().empty()) error_ = run.error();
}

void Timeline::study_frame(std::int64_t number) {
    if (study_ && study_->frame == number && study_->shows_text == shows_text_) return;
    study_ = std::make_unique<FrameStudy>(recording_, number, shows_text_, study_ ? &study_->start : nullptr);
}

double Timeline::progress() const {
    const Time aim = std::holds_alternative<Seek>(goal_) ? std::min(target(), end_of_frame(last_frame()))
                                                         : end_of_frame(last_frame());
    return std::min(in_seconds(recording_.recorded_until() - Time{}) / in_seconds(aim - Time{} + instant), 1.0);
}

bool Timeline::survey_ahead(Clock::time_point deadline) {
    // A script may never end.
    const std::int64_t horizon = frame() + std::chrono::ceil<Frames>(std::chrono::minutes{15}).count();
    while (!survey_.complete() && survey_.frames() < horizon) {
        if (Clock::now() >= deadline) return true;
        survey_.next_frame();
    }
    if (survey_.complete() && !last_frame_) last_frame_ = survey_.frames() - 1;
    if (error_.empty()) error_ = survey_.error();
    return false;
}

Time Timeline::target() const {
    const auto* seek = std::get_if<Seek>(&goal_);
    return seek ? seek->time : moment_.time;
}

std::int64_t Timeline::last_frame() const { return last_frame_.value_or(std::max(survey_.frames() - 1, frame())); }

}  // namespace flip98::inspector
