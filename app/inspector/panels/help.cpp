#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {

void draw_help(Sheet& sheet) {
    sheet.title("Keys");
    int row = 0;
    for (const Binding& binding : bindings()) {
        const Point at = sheet.row(row++);
        sheet.text(at, binding.keys, colour::changed);
        sheet.text({at.x + 19 * letter_width, at.y}, binding.help);
    }
    sheet.paragraph(sheet.row(row + 1),
                    "Point at any picture to read a dot, and click to keep it. Click a script line, an operation or "
                    "the beam map to go there.",
                    colour::faint);
}

}  // namespace flip98::inspector
