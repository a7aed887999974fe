#include "flip98/app/inspector/history/playhead.hpp"

#include <memory>

#include "flip98/machine/bus.hpp"

namespace flip98::inspector {
namespace {

bool ends_by(const Machine& machine, const Operation& operation, Time time) {
    const auto trial = std::make_unique<Machine>(machine);
    perform(Bus{*trial}, operation);
    return trial->now() <= time;
}

}  // namespace

void Playhead::idle_until(Time time, const PictureSink& sink) {
    while (!machine.advance({Wait::For::time, time})) {
        const Frame& picture = machine.take_frame();
        if (sink) sink(pictures, picture);
        ++pictures;
    }
}

void Playhead::perform(const Event& event, const PictureSink& sink) {
    if (machine.now() < event.time || machine.has_frame()) idle_until(event.time, sink);
    const bool noted_after = std::holds_alternative<op::Out>(event.operation);
    if (!noted_after) notes.note(next, event, machine.chips());
    flip98::perform(Bus{machine}, event.operation);
    if (noted_after) notes.note(next, event, machine.chips());
    if (event.on_bus() && notes.latest) notes.latest->end = machine.now();
    ++next;
}

bool Playhead::would_outlast(const Event& event, Time time) const {
    return (words_of(event.operation) > 0 || !event.on_bus()) && !ends_by(machine, event.operation, time);
}

void Playhead::perform_until(const Event& event, Time time) {
    if (event.on_bus()) {
        int done = 0;
        for (int too_many = words_of(event.operation); too_many - done > 1;) {
            const int middle = (done + too_many) / 2;
            (ends_by(machine, first_words_of(event.operation, middle), time) ? done : too_many) = middle;
        }
        Event part = event;
        part.operation = first_words_of(event.operation, done);
        perform(part);
        if (notes.latest) {
            notes.latest->event = event;
            notes.latest->end = never;
        }
    }
    idle_until(time);
}

}  // namespace flip98::inspector
