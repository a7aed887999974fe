#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {

void draw_now(Sheet& sheet) {
    const Session& session = sheet.session;
    const Timeline& timeline = session.timeline();
    const std::optional<Step>& latest = timeline.state().notes.latest;
    sheet.fill({1, 1, sheet.width() - 2, title_height - 2}, colour::heading);
    const int left = sheet.text({margin, 2}, "Now", colour::key) + 2 * letter_width;
    if (latest) {
        const std::string words = plain_words(*latest) + (latest->end == never ? " (under way)" : "");
        const std::string instruction = instruction_of(latest->event.operation);
        const int end = sheet.text({left, 2}, words, colour::changed);
        if (end + sheet.width_of(instruction) + 2 * margin < sheet.width())
            sheet.text_before({sheet.width() - margin, 2}, instruction, colour::faint);
    } else {
        sheet.text({left, 2}, "nothing has been on the bus since the clock started", colour::faint);
    }

    if (!session.error().empty()) {
        sheet.paragraph(sheet.row(0), session.error(), colour::wrong);
    } else if (session.document().text.first_file().empty()) {
        list_operations(sheet, sheet.row(0), sheet.rows());
    } else {
        list_script(sheet, sheet.row(0), sheet.rows());
    }
}

}  // namespace flip98::inspector
