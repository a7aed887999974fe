#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

constexpr Pixel busy_colour = rgb(0x3FBF5F);
constexpr Pixel missed_colour = rgb(0xFF4D4D);

int part_of(int length, std::int64_t part, std::int64_t whole) { return static_cast<int>(length * part / whole); }

void go_to_frame(Session& session, std::int64_t frame) {
    if (session.playing() || session.timeline().target() != end_of_frame(frame))
        session.paused().go_to(end_of_frame(frame));
}

void draw_status(Sheet& sheet) {
    const Session& session = sheet.session;
    const Timeline& timeline = session.timeline();
    const FrameTiming timing = timeline.survey().timing_of(timeline.frame());
    const double busy = in_seconds(timing.busy());
    const double whole = in_seconds(Frames{1});
    int x = sheet.text({margin, 1},
                       fmt::format("{:.3f} s  frame {} of {}{}  ", in_seconds(timeline.moment().time - Time{}),
                                   timeline.frame(), timeline.last_frame(), timeline.length_known() ? "" : "+"));
    x = sheet.text({x, 1},
                   fmt::format("busy {:.2f} ms of {:.1f} ({:.0f}%)  ", 1000 * busy, 1000 * whole, 100 * busy / whole),
                   halfway(busy_colour, colour::ink));
    if (timing.missed_vsyncs > 0) x = sheet.text({x, 1}, "sync missed  ", colour::wrong);
    const Profile& machine = session.document().machine();
    if (machine.cpu != CpuType::ideal)
        x = sheet.text({x, 1}, fmt::format("costs {}  ", machine.evidence()), colour::faint);
    sheet.text({std::max(x, sheet.width() - margin - sheet.width_of(session.notice)), 1}, session.notice,
               colour::changed);
}

/// They turn like pages, so that they stand still under the mouse.
void draw_bars(Sheet& sheet, Rect area) {
    const Timeline& timeline = sheet.session.timeline();
    const std::int64_t count = std::clamp<std::int64_t>(timeline.last_frame() + 1, 32, area.width / 4);
    const std::int64_t first = timeline.frame() / count * count;
    for (std::int64_t frame = first; frame < first + count && frame <= timeline.last_frame(); ++frame) {
        const int left = part_of(area.width, frame - first, count);
        const Rect bar{area.x + left, area.y, part_of(area.width, frame - first + 1, count) - left - 1, area.height};
        const FrameTiming timing = timeline.survey().timing_of(frame);
        const int busy = std::max(part_of(bar.height, timing.busy().count(), Duration{Frames{1}}.count()),
                                  timing.busy() > Duration{} ? 1 : 0);
        sheet.fill(bar, colour::heading);
        sheet.fill({bar.x, bar.y + bar.height - busy, bar.width, busy},
                   timing.missed_vsyncs > 0 ? missed_colour : busy_colour);
        if (timing.missed_vsyncs > 0) sheet.fill({bar.x, bar.y, bar.width, 3}, colour::ink);
        if (frame == timeline.frame())
            sheet.outline({bar.x - 1, bar.y - 1, bar.width + 2, bar.height + 2}, colour::changed);
    }
    if (const std::optional<Touch> touch = sheet.touch(area); touch && touch->held)
        go_to_frame(sheet.session, first + touch->in(static_cast<int>(count), 1).x);
}

void draw_slider(Sheet& sheet, Rect area) {
    const Timeline& timeline = sheet.session.timeline();
    const std::int64_t frames = timeline.last_frame() + 1;
    const int knob = part_of(area.width, 2 * std::min(frame_at(timeline.target()), frames - 1) + 1, 2 * frames);
    sheet.fill(area, colour::button);
    sheet.fill({area.x, area.y, knob, area.height}, colour::chosen);
    for (std::int64_t frame = 0, marked = -1; frame < frames; ++frame) {
        if (timeline.survey().timing_of(frame).missed_vsyncs == 0) continue;
        const int x = part_of(area.width, frame, frames);
        if (std::exchange(marked, x) != x)
            sheet.fill({area.x + x, area.y, std::max(part_of(area.width, frame + 1, frames) - x, 1), 3}, missed_colour);
    }
    sheet.fill({area.x + knob - 3, area.y - 2, 6, area.height + 4}, colour::ink);
    if (const std::optional<Touch> touch = sheet.touch({area.x, area.y - 2, area.width, area.height + 4});
        touch && touch->held)
        go_to_frame(sheet.session, touch->in(static_cast<int>(frames), 1).x);
}

void draw_progress(Sheet& sheet, Rect area) {
    const double progress = sheet.session.timeline().progress();
    sheet.fill(area, colour::heading);
    sheet.fill({area.x, area.y, static_cast<int>(area.width * progress), area.height}, colour::chosen);
    sheet.text({area.x + margin, area.y + margin}, fmt::format("Replaying: {:.0f}%. Esc gives up.", 100 * progress));
}

}  // namespace

void draw_time_line(Sheet& sheet) {
    const bool replaying = sheet.session.replaying();
    const Rect bars{margin, row_height + 3, sheet.width() - 2 * margin, 32};
    sheet.fill({0, 0, sheet.width(), 1}, colour::button);
    draw_status(sheet);
    draw_bars(sheet, bars);
    if (replaying) draw_progress(sheet, {bars.x - 1, bars.y - 1, bars.width + 2, bars.height + 2});
    draw_slider(sheet, {margin, bars.y + bars.height + 5, bars.width, 10});
}

}  // namespace flip98::inspector
