#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

void draw_breaks(Sheet& sheet) {
    Session& session = sheet.session;
    const Point at = sheet.row(0);
    constexpr int field_width = 20 * letter_width;
    int x = sheet.text(at, "Break on ", colour::faint);
    const bool focus = session.request == WindowTask::type_break;
    if (focus) session.request = WindowTask::none;
    if (const auto typed = sheet.field("break", {x, at.y}, field_width, "", "K: A4, A8000-A804F", focus))
        session.toggle_breaks(*typed);
    x = sheet.key_button({x + field_width + margin, at.y}, "<", {'n', true});
    x = sheet.key_button({x, at.y}, ">", {'n'});
    if (session.breaks().empty()) return;
    x = sheet.key_button({x, at.y}, "clear", {'k', true});
    std::string names;
    for (const Break& one : session.breaks()) names += (names.empty() ? "" : ", ") + one.name();
    sheet.text({x + margin, at.y}, names, colour::wrong);
}

}  // namespace

void list_operations(Sheet& sheet, Point corner, int rows) {
    const Timeline& timeline = sheet.session.timeline();
    const std::vector<Step>& steps = timeline.study().steps;
    if (steps.empty()) sheet.text(corner, "Nothing is on the bus in this frame.", colour::faint);
    const auto begun = std::ranges::lower_bound(steps, timeline.moment().operations, {}, &Step::number) - steps.begin();
    const auto first = std::max<std::ptrdiff_t>(std::min(begun - 1 - rows / 2, std::ssize(steps) - rows), 0);
    for (auto at = first; at < std::min(first + rows, std::ssize(steps)); ++at, corner.y += row_height) {
        const Step& step = steps[at];
        const Rect area{corner.x - 2, corner.y, sheet.width() - 2 * corner.x + 4, row_height};
        const std::optional<Touch> touch = sheet.touch(area);
        if (at + 1 == begun || touch) sheet.fill(area, at + 1 == begun ? colour::chosen : colour::heading);
        sheet.fill({corner.x, corner.y + 4, 10, 10}, kind_colours[static_cast<int>(kind_of(step.event.operation))]);
        const int x =
            sheet.text({corner.x + 14, corner.y}, fmt::format("{:3} ", Beam::at(step.event.time).line), colour::faint);
        const int end = sheet.text({x, corner.y}, plain_words(step), at < begun ? colour::ink : colour::faint);
        const std::string instruction = instruction_of(step.event.operation);
        if (end + sheet.width_of(instruction) + 2 * margin < sheet.width())
            sheet.text_before({sheet.width() - margin, corner.y}, instruction, colour::faint);
        if (touch && touch->clicked) sheet.session.paused().go_to_operation(step.number, step.event.time);
    }
    if (const int turned = Sheet::wheel(); turned != 0) press(sheet.session, {turned > 0 ? '.' : ','});
}

void draw_bus(Sheet& sheet) {
    const auto count = std::ssize(sheet.session.timeline().study().steps);
    sheet.title("Bus", counted(count, "operation") + " in this frame, each with its scan line");
    draw_breaks(sheet);
    list_operations(sheet, {margin, sheet.row(1).y + 2}, sheet.rows() - 1);
}

}  // namespace flip98::inspector
