#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

void draw_script_line(Sheet& sheet, Point at, std::string_view line) {
    const std::size_t comment = std::min(line.find("##"), line.size());
    const int x = sheet.text(at, line.substr(0, comment));
    sheet.text({x, at.y}, line.substr(comment), colour::comment);
}

Author running_line(const Timeline& timeline) {
    const std::optional<Step>& latest = timeline.state().notes.latest;
    return latest ? latest->event.author : Author{};
}

}  // namespace

void list_script(Sheet& sheet, Point corner, int rows, int scrolled) {
    const Document& document = sheet.session.document();
    const Author running = running_line(document.timeline);
    const std::string file =
        running.line > 0 ? document.timeline.recording().name_of(running) : document.text.first_file();
    const std::vector<std::string>& lines = document.text.lines_of(file);
    const int last_top = std::max(static_cast<int>(lines.size()) - rows + 1, 1);
    const int first = std::clamp(std::clamp(running.line - rows / 2, 1, last_top) + scrolled, 1, last_top);
    const auto digits = std::to_string(first + rows).size();
    for (int number = first; number < first + rows && number <= std::ssize(lines); ++number, corner.y += row_height) {
        const Rect area{corner.x - 2, corner.y, sheet.width() - 2 * corner.x + 4, row_height};
        const std::optional<Touch> touch = sheet.touch(area);
        if (number == running.line || touch)
            sheet.fill(area, number == running.line ? colour::chosen : colour::heading);
        draw_script_line(sheet, {sheet.text(corner, fmt::format("{:{}} ", number, digits), colour::faint), corner.y},
                         lines[number - 1]);
        if (touch && touch->clicked) sheet.session.find_line(file, number);
    }
}

void draw_script(Sheet& sheet) {
    const Document& document = sheet.session.document();
    if (document.text.first_file().empty()) {
        sheet.title("Script");
        sheet.paragraph(
            sheet.row(0),
            "An effect has no script. The bus panel shows what it does, and flip98 trace writes that as one.",
            colour::faint);
        return;
    }
    const Author running = running_line(document.timeline);
    sheet.title("Script",
                running.line > 0 ? document.timeline.recording().name_of(running) : document.text.first_file());

    // The wheel moves the list away from the running line, until that is another.
    ImGuiStorage& kept = *ImGui::GetStateStorage();
    int scrolled = kept.GetInt(ImGui::GetID("line")) == running.line ? kept.GetInt(ImGui::GetID("scrolled")) : 0;
    const auto length = static_cast<int>(document.text.lines_of(document.text.first_file()).size());
    scrolled = std::clamp(scrolled + 3 * Sheet::wheel(), -running.line, std::max(length - running.line, 0));
    kept.SetInt(ImGui::GetID("line"), running.line);
    kept.SetInt(ImGui::GetID("scrolled"), scrolled);
    list_script(sheet, sheet.row(0), sheet.rows(), scrolled);
}

}  // namespace flip98::inspector
