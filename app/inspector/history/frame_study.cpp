#include "flip98/app/inspector/history/frame_study.hpp"

#include <memory>

namespace flip98::inspector {
namespace {

/// Gives false if it has stopped before an operation that is going on at that moment.
bool replay_to(Moment moment, Playhead& playhead, const Recording& recording) {
    while (playhead.next < moment.operations) {
        const Event& event = recording.event(playhead.next);
        if (playhead.next + 1 == moment.operations) {
            playhead.idle_until(event.time);
            if (playhead.would_outlast(event, moment.time)) return false;
        }
        playhead.perform(event);
    }
    playhead.idle_until(moment.time);
    return true;
}

const Playhead& nearest_before(Time time, const Recording& recording, const Playhead* other) {
    const Playhead& snapshot = recording.snapshot_before(time);
    const bool is_nearer = other != nullptr && other->machine.now() < time &&
                           other->machine.now() > snapshot.machine.now() && other->next >= snapshot.next;
    return is_nearer ? *other : snapshot;
}

/// Every command to the text GDC becomes STOP, which takes the CPU as long.
Event keeping_text_stopped(Event event) {
    auto* const out = std::get_if<op::Out>(&event.operation);
    if (out != nullptr && out->port == port::text_command) out->value = gdc_command::stop;
    return event;
}

}  // namespace

void BeamWalk::go_on(int end, const Chips& chips) {
    if (next_ == 0) {
        graphics_.begin_frame(chips.graphics_gdc, chips.first_line_of(chips.graphics_gdc));
        text_.begin_frame(chips.text_gdc, chips.first_line_of(chips.text_gdc));
    }
    for (; next_ < end; ++next_) {
        lines_[next_] = {chips.graphics.shown_page(), graphics_.address().value % plane_words,
                         text_.address().value % TextMemory::cells};
        graphics_.next_line(chips.graphics_gdc, next_);
        text_.next_line(chips.text_gdc, next_);
    }
}

void stop_text(Chips& chips) {
    Gdc& gdc = chips.text_gdc;
    gdc.set_instant(true);
    while (gdc.next_event() != never) gdc.run_until(gdc.next_event(), nullptr);
    gdc.write_command(gdc_command::stop, Time{});
    gdc.run_until(Time{}, nullptr);
}

FrameStudy::FrameStudy(const Recording& recording, std::int64_t number, bool with_text, const Playhead* earlier)
    : frame{number}, shows_text{with_text}, start{nearest_before(start_of_frame(number), recording, earlier)} {
    const Time begins = start_of_frame(frame);
    replay_to({begins, recording.events_until(begins - instant)}, start, recording);
    start.notes.authorship.settle(start.machine.chips());
    start.notes.authorship.begin_frame();
    if (shows_text && start.pictures == frame) previous_picture = start.machine.taken_frame();

    const auto playhead = std::make_unique<Playhead>(start);
    if (!shows_text) stop_text(playhead->machine.chips_to_edit());
    const Playhead::PictureSink sink = [this](std::int64_t of_frame, const Frame& taken) {
        if (of_frame == frame) picture = taken;
        if (of_frame == frame - 1) previous_picture = taken;
    };
    BeamWalk walk;
    for (const std::int64_t end = recording.events_until(end_of_frame(frame)); playhead->next < end;) {
        const Event& event = recording.event(playhead->next);
        if (playhead->machine.now() < event.time) playhead->idle_until(event.time, sink);
        if (event.time >= begins) walk.go_on(lines_drawn_at(event.time), playhead->machine.chips());
        playhead->perform(shows_text ? event : keeping_text_stopped(event), sink);
        const std::optional<Step>& latest = playhead->notes.latest;
        if (event.on_bus() && latest) steps.emplace_back(*latest).event = event;
    }
    playhead->idle_until(end_of_frame(frame), sink);
    walk.go_on(screen_height, playhead->machine.chips());
    lines = walk.lines();
}

Playhead FrameStudy::state_at(Moment moment, const Recording& recording) const {
    Playhead playhead = start;
    if (!replay_to(moment, playhead, recording)) playhead.perform_until(recording.event(playhead.next), moment.time);
    playhead.notes.authorship.settle(playhead.machine.chips());
    return playhead;
}

}  // namespace flip98::inspector
