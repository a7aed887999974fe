#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

/// Some words of VRAM that do not pass its end, as lines of 40.
void outline_words(Sheet& sheet, Rect area, int first, int words, Pixel ink) {
    const auto y_of = [&](int word) { return area.y + word / row_words * area.height / vram_lines; };
    const int top = y_of(first);
    sheet.outline({area.x, top, area.width, std::max(y_of(first + words) - top, 2)}, ink, 2);
}

void draw_partition(Sheet& sheet, Rect area, const Band& band) {
    const Pixel ink = colour::partitions[band.partition];
    const int words = std::min(band.rows * band.words_per_row, plane_words);
    const int before_end = std::min(words, plane_words - band.first_word);
    outline_words(sheet, area, band.first_word, before_end, ink);
    if (words > before_end) outline_words(sheet, area, 0, words - before_end, ink);

    // A start within a line puts the screen's left edge there.
    const Point start{area.x + band.first_word % row_words * area.width / row_words,
                      area.y + band.first_word / row_words * area.height / vram_lines};
    sheet.fill({start.x, start.y, 2, before_end / row_words * area.height / vram_lines}, ink);
    const Rect tag{std::min(start.x + 18 * band.partition, area.x + area.width - 16),
                   std::min(start.y, area.y + area.height - row_height), 16, row_height};
    sheet.fill(tag, ink);
    sheet.text({tag.x + 4, tag.y}, std::to_string(band.partition + 1), rgb(0), sheet.width() + letter_width);
}

}  // namespace

void draw_pages(Sheet& sheet) {
    const Session& session = sheet.session;
    const Chips& chips = session.chips();
    sheet.title("Pages", "all of VRAM, with the GDC's partitions");
    sheet.key_button({sheet.width() - margin - 130, 2}, "W light written", {'w'}, session.writes_lit());
    const std::vector<Rect> places = picture_grid(sheet.body(), chips.equipment.pages, screen_width, vram_lines);
    for (int page = 0; page < chips.equipment.pages; ++page) {
        const Rect area = places[page];
        const bool shown = page == chips.graphics.shown_page();
        int x = sheet.text({area.x, area.y - row_height}, fmt::format("Page {} ", page));
        x = sheet.text({x, area.y - row_height}, shown ? "shown" : "hidden", shown ? colour::key : colour::faint);
        if (page == chips.graphics.accessed_page()) sheet.text({x, area.y - row_height}, ", drawn on", colour::changed);
        sheet.picture(fmt::format("page {}", page), area, [&](int, int) { return page_bitmap(session, page); });
        sheet.outline(area, colour::button);
        for (const Band& band : shown ? bands_of(chips, chips.graphics_gdc) : std::vector<Band>{})
            draw_partition(sheet, area, band);
        point_at(sheet, area, page);
    }
}

}  // namespace flip98::inspector
