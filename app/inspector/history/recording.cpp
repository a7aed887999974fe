#include "flip98/app/inspector/history/recording.hpp"

#include <algorithm>
#include <ranges>

#include "flip98/base/error.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98::inspector {

bool Recording::Reel::full(std::int64_t pictures) const {
    return pictures - start.pictures >= 64 || events.size() >= 50'000 || words >= 1'000'000;
}

std::span<const std::uint8_t> Recording::Reel::keep(std::span<const std::uint8_t> data) {
    auto* const copy = static_cast<std::uint8_t*>(memory.allocate(data.size() + 1, 1));
    std::ranges::copy(data, copy);
    bytes += data.size();
    return {copy, data.size()};
}

Recording::Recording(Subject subject, std::size_t budget) : subject_{std::move(subject)}, budget_{budget} { restart(); }

/// A routine that is stopped may still use the bus, which `record` ignores once the run is gone.
Recording::~Recording() { run_.reset(); }

void Recording::restart() {
    run_.reset();
    run_ = std::make_unique<Run>(subject_, static_cast<BusLog*>(this));
    notes_ = {};
    events_ = 0;
    reels_.clear();
    reels_.emplace_back(snapshot());
    record_frame(Time{});  // Loading, if there is any, replaces that snapshot.
}

void Recording::record_frame(Time needed) {
    events_in_frame_ = 0;
    run_->next_frame();
    if (!reels_.back().full(run_->stage().frames_taken())) return;
    reels_.emplace_back(snapshot());
    while (reels_.size() > 2 && bytes() > budget_ && reels_[1].start.machine.now() <= needed) reels_.pop_front();
}

void Recording::record(const BusEvent& logged) {
    if (!run_) return;
    if (std::holds_alternative<op::Start>(logged.operation)) {
        events_ = 0;
        notes_.latest.reset();
        reels_.clear();
        Bus{reels_.emplace_back(snapshot()).start.machine}.start();
        return;
    }
    Event event{logged.time, logged.operation, running_author(), logged.remark};
    const Machine& machine = run_->stage().machine();
    notes_.note(events_, event, machine.chips());
    if (machine.loading()) return;
    if (++events_in_frame_ == most_events_in_frame)
        throw Error{"the inspector follows at most {} operations in a frame; add a #vsync", most_events_in_frame};

    Reel& reel = reels_.back();
    std::visit(
        [&](auto& it) {
            if constexpr (requires { it.data; }) it.data = reel.keep(it.data);
            if constexpr (requires { it.mask; }) it.mask = reel.keep(it.mask);
        },
        event.operation);
    reel.events.push_back(event);
    reel.bytes += sizeof event;
    reel.words += words_of(event.operation);
    ++events_;
}

Author Recording::running_author() {
    const Place& place = run_->place();
    std::string_view name = place.line > 0 ? place.file : run_->stage().playing();
    if (name.empty()) name = "the loading of the first picture";
    if (name != names_[latest_name_]) {
        latest_name_ = std::ranges::find(names_, name) - names_.begin();
        if (latest_name_ > Author::last_name) latest_name_ = 0;
        if (latest_name_ == names_.size()) names_.emplace_back(name);
    }
    return {static_cast<unsigned>(latest_name_) & Author::last_name,
            std::min(place.line, Author::last_line) & Author::last_line};
}

Playhead Recording::snapshot() {
    const Stage& stage = run_->stage();
    notes_.authorship.settle(stage.machine().chips());
    return {stage.machine(), notes_, events_, stage.frames_taken()};
}

const Playhead& Recording::snapshot_before(Time time) const {
    const auto after =
        std::ranges::upper_bound(reels_, time, {}, [](const Reel& reel) { return reel.start.machine.now(); });
    return std::prev(after)->start;
}

const Event& Recording::event(std::int64_t number) const {
    const Reel& reel =
        *std::prev(std::ranges::upper_bound(reels_, number, {}, [](const Reel& it) { return it.start.next; }));
    return reel.events[number - reel.start.next];
}

std::int64_t Recording::events_until(Time time) const {
    const auto numbers = std::views::iota(first_event(), end_event());
    return first_event() +
           static_cast<std::int64_t>(
               std::ranges::partition_point(numbers, [&](std::int64_t number) { return event(number).time <= time; }) -
               numbers.begin());
}

std::size_t Recording::bytes() const {
    std::size_t sum = 0;
    for (const Reel& reel : reels_) sum += reel.bytes;
    return sum;
}

}  // namespace flip98::inspector
