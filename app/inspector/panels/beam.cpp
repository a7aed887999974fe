#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

void draw_legend(Sheet& sheet, Point at) {
    for (int kind = 0; kind < static_cast<int>(Kind::wait); ++kind) {
        sheet.fill({at.x, at.y + 4, 10, 10}, kind_colours[kind]);
        at.x = sheet.text({at.x + 14, at.y}, name_of(static_cast<Kind>(kind))) + 14;
    }
}

/// Where there are only a few port writes, each is told beside its mark.
void label_port_writes(Sheet& sheet, Rect area) {
    constexpr std::size_t few = 6;
    std::vector<const Step*> writes;
    for (const Step& step : sheet.session.timeline().study().steps) {
        if (std::holds_alternative<op::Out>(step.event.operation)) writes.push_back(&step);
        if (writes.size() > few) return;
    }
    int free_from = area.y;
    for (const Step* step : writes) {
        const Point at = place_on_beam_map(step->event.time, area.width, area.height);
        const int y = std::min(std::max(area.y + at.y - row_height / 2, free_from), area.y + area.height - row_height);
        if (y < free_from) return;
        const std::string words = plain_words(*step);
        const int x = at.x < area.width / 2 ? at.x + 14 : at.x - margin - sheet.width_of(words);
        sheet.text({area.x + std::max(x, 0), y}, words, kind_colours[static_cast<int>(kind_of(step->event.operation))]);
        free_from = y + row_height;
    }
}

/// The operation whose mark is nearest to that place of the map, if any is near.
const Step* step_near(const FrameStudy& study, Time time) {
    const Step* nearest = nullptr;
    int least = 16;
    for (const Step& step : study.steps) {
        if (kind_of(step.event.operation) == Kind::wait ||
            std::chrono::abs(step.event.time - time) > step.end - step.event.time + Lines{least})
            continue;
        const Beam mark = Beam::at(std::clamp(time, step.event.time, step.end));
        const int away = std::abs(mark.line - Beam::at(time).line) + std::abs(mark.dot - Beam::at(time).dot);
        if (away >= least) continue;
        least = away;
        nearest = &step;
    }
    return nearest;
}

}  // namespace

void draw_beam(Sheet& sheet) {
    Session& session = sheet.session;
    const Timeline& timeline = session.timeline();
    const Beam beam = Beam::at(timeline.moment().time);
    sheet.title("Beam map", fmt::format("now at line {}, dot {}; grey is blanking", beam.line, beam.dot));
    constexpr int scale_width = 5 * letter_width;
    const Rect body = sheet.body();
    const Rect area{body.x + scale_width, body.y + 2, body.width - scale_width, body.height - row_height - 4};
    sheet.picture("beam", area, [&](int width, int height) { return beam_bitmap(timeline, width, height); });
    sheet.text_before({area.x - 4, area.y - 4}, "sync", colour::faint);
    for (const int line : {0, 100, 200, 300, 400}) {
        const int y = area.y + place_on_beam_map(Time{Lines{line}}, area.width, area.height).y;
        sheet.fill({area.x - 3, y, 3, 1}, colour::faint);
        if (y - 8 > area.y + 8) sheet.text_before({area.x - 4, y - 9}, std::to_string(line), colour::faint);
    }
    const Point now = place_on_beam_map(timeline.moment().time, area.width, area.height);
    sheet.fill({area.x, area.y + now.y, area.width, 1}, colour::faint);
    sheet.outline({area.x + now.x - 4, area.y + now.y - 4, 9, 9}, colour::ink);
    label_port_writes(sheet, area);
    draw_legend(sheet, {area.x, area.y + area.height + 3});

    const std::optional<Touch> touch = sheet.touch(area);
    if (!touch) return;
    const Point at = touch->in(raster::dots, raster::lines);
    const Time time = std::max(end_of_frame(timeline.frame()) + instant - Frames{1} + Lines{at.y} + Dots{at.x}, Time{});
    const Step* const step = step_near(timeline.study(), time);
    const Beam there = Beam::at(step ? step->event.time : time);
    ImGui::SetTooltip("line %d, dot %d%s", there.line, there.dot, step ? (": " + plain_words(*step)).c_str() : "");
    if (touch->held && time != timeline.target()) session.paused().go_to(time);
}

}  // namespace flip98::inspector
