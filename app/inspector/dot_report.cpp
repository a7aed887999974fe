#include "flip98/app/inspector/dot_report.hpp"

#include <algorithm>

#include "flip98/app/inspector/bitmaps.hpp"
#include "flip98/effects/values.hpp"

namespace flip98::inspector {
namespace {

std::string with_its_line(const Document& document, Author author) {
    const std::string_view line = document.line_of(author);
    return line.empty() ? document.name_of(author) : fmt::format("{}: {}", document.name_of(author), line);
}

std::string author_words(const Document& document, VramDot dot) {
    const Authorship& authorship = document.timeline.state().notes.authorship;
    const Author writer = authorship.writer(dot.page, dot.word());
    const Author changer = authorship.changer(dot.page, dot.number);
    if (writer == Author{}) return "Never written";
    if (changer == Author{}) return "Always 0; word written by " + with_its_line(document, writer);
    if (changer == writer) return "Written by " + with_its_line(document, writer);
    return fmt::format("Set by {}; its word last written by {}", document.name_of(changer), document.name_of(writer));
}

std::string cell_words(const Chips& chips, int cell) {
    const Attribute attribute = chips.text.attributes[cell];
    const std::uint16_t code = chips.text.codes[cell];
    std::string words = fmt::format("{:05X}: {:04X}", (address::text + 2 * cell).linear(), code);
    if (code >= ' ' && code <= '~') words += fmt::format(" '{:c}'", low_byte(code));
    return fmt::format("{}, attribute {:02X} {}{}{}{}{}", words, attribute.raw, colour_names[attribute.colour()],
                       attribute.shown() ? "" : " secret", attribute.reversed() ? " reverse" : "",
                       attribute.blinks() ? " blink" : "", attribute.underlined() ? " underline" : "");
}

}  // namespace

DotReport::DotReport(const Session& session)
    : dot{session.dot_at(session.pointer())},
      index{colour_index(session.chips(), dot)},
      colour{session.chips().palette.colours()[index]},
      place{fmt::format("{},{} of page {}", dot.number % screen_width, dot.number / screen_width, dot.page)},
      address{fmt::format("Bit {} of", dot.bit())},
      author{author_words(session.document(), dot)} {
    for (int plane = 0; plane < session.chips().equipment.planes; ++plane)
        address += fmt::format("  {} {:05X}", plane_letters[plane], (address::planes[plane] + dot.offset()).linear());
    const Pointer pointer = session.pointer();
    if (pointer.page) {
        place = "Dot " + place;
        return;
    }
    const auto [x, y] = pointer.at;
    const FrameStudy& study = session.timeline().study();
    const int text_cell = (study.lines[y].text_cell + x / 8) % TextMemory::cells;
    place = fmt::format("Screen {},{} is {}", x, y, place);
    cell = cell_words(session.chips(), text_cell);
    if (session.edited() || y >= lines_drawn_at(session.timeline().moment().time)) return;

    const auto palettes = study.picture.palettes();
    colour = std::prev(std::ranges::upper_bound(palettes, y, {}, &Frame::PaletteChange::first_line))->palette[index];
    const Author typist = session.timeline().state().notes.authorship.text_writer(text_cell);
    if (study.picture.index_at(x, y) >= palette_size && typist != Author{}) {
        place += ", behind text";
        author = "Text by " + with_its_line(session.document(), typist);
    }
}

}  // namespace flip98::inspector
