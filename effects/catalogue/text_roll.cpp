// The smooth text roll of The Legend of Heroes II: port 76 moves the text up a line at a time, and after sixteen the
// rows are rewritten one higher.
#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/effects/flip.hpp"
#include "flip98/effects/graphics/text_layer.hpp"

namespace flip98 {
namespace {

constexpr int text_columns = graphics::whole_text_layer.width;
constexpr int text_rows = graphics::whole_text_layer.height;
constexpr int most_rolled_lines = 1000;

struct CellRow {
    std::array<std::uint8_t, 2 * text_columns> codes{};
    graphics::CellStyle style;

    CellRow() {
        for (int cell = 0; cell < text_columns; ++cell) codes[2 * cell] = ' ';
    }
};

std::vector<graphics::Text> rolled_lines(std::string_view text) {
    std::string typed{text};
    std::ranges::replace(typed, '|', '\n');
    std::vector<graphics::Text> lines(1);
    int cells = 0;
    for (const graphics::Letter& letter : graphics::spell(typed)) {
        cells = letter.ends_line() ? 0 : cells + letter.cells();
        if (letter.ends_line()) {
            lines.emplace_back();
        } else {
            lines.back().push_back(letter);
        }
        if (cells > text_columns || lines.size() > most_rolled_lines) {
            throw Error{"it may have {} lines of {} cells; put | between them", most_rolled_lines, text_columns};
        }
    }
    return lines;
}

/// Each line in the middle of a row.
std::vector<CellRow> rows_of(const Screen& screen, std::string_view text) {
    std::vector<CellRow> rows;
    for (const graphics::Text& line : rolled_lines(text)) {
        const std::vector<std::uint8_t> codes = graphics::cell_codes(screen, line);
        std::ranges::copy(codes, rows.emplace_back().codes.begin() + (2 * text_columns - std::ssize(codes)) / 4 * 2);
    }
    return rows;
}

/// A sheet of rows that comes up from below the screen.
class Roll {
public:
    explicit Roll(const Flip& flip)
        : bus_{flip.screen.bus()}, sheet_{rows_of(flip.screen, flip.arguments.text("text"))} {
        const bool solid = flip.arguments.choice("sheet") == "solid";
        const int margin = solid ? std::max(text_rows + 1 - static_cast<int>(sheet_.size()), 0) : 0;
        sheet_.insert(sheet_.begin(), margin / 2, CellRow{});
        sheet_.insert(sheet_.end(), margin - margin / 2, CellRow{});
        for (CellRow& row : sheet_)
            row.style = {.colour = nearest_digital(flip.arguments.colour("colour")), .reverse = solid};
    }

    int lines() const { return (text_rows + static_cast<int>(sheet_.size())) * graphics::cell_height; }

    void move_to(int line) {
        bus_.out(port::roll_top, 0);
        bus_.out(port::roll_rows, line == lines() ? 0 : text_rows - 1);
        bus_.out(port::roll_lines, low_byte(line % graphics::cell_height));
        const int risen = line / graphics::cell_height;
        // The row below the screen shows at the foot of the last one.
        for (int row = 0; row <= text_rows; ++row) {
            const CellRow& wanted = row_at(row + risen);
            const CellRow& present = row_at(row + risen_);
            const Address first = address::text + 2 * row * text_columns;
            bus_.work({.registers = 4, .loads = 2, .loops = 1});
            if (risen_ < 0 || wanted.codes != present.codes) bus_.upload(first, wanted.codes);
            if (risen_ < 0 || wanted.style.attribute() != present.style.attribute()) {
                bus_.fill(first + 2 * TextMemory::cells, text_columns, wanted.style.attribute());
            }
        }
        risen_ = risen;
    }

private:
    const CellRow& row_at(int row) const {
        return row >= text_rows && row < text_rows + std::ssize(sheet_) ? sheet_[row - text_rows] : blank_;
    }

    Bus bus_;
    std::vector<CellRow> sheet_;
    CellRow blank_;
    int risen_ = -1;
};

Effect text_roll(Flip& flip) {
    Roll roll{flip};
    const int half = roll.lines() / 2;
    // A clear sheet hides nothing, so the picture changes in the dark.
    const bool dims = flip.arguments.choice("sheet") == "clear" && flip.new_picture() != flip.old_picture();

    co_await flip.begin_if_needed();
    for (const Beat beat : flip.pace.beats(roll.lines())) {
        co_await flip.wait_for(beat);
        co_await flip.screen.blanking();
        const Palette& own = (beat.to >= half ? flip.new_picture() : flip.old_picture()).palette;
        const Palette palette = dims ? toned(own, std::min(150 * std::abs(beat.to - half) / half, 100)) : own;
        if (beat.includes(half - 1)) co_await flip.change_dots(palette);
        co_await flip.change_palette(palette);
        roll.move_to(beat.to);
    }
}

}  // namespace

EffectDefinition text_roll_effect() {
    return {.name = "text_roll",
            .summary = "Rolls a sheet of text up the text layer a line at a time, and changes the picture behind it",
            .run = text_roll,
            .own_parameters = {text_parameter("text", "flip98||The PC-98's text layer|rolls a line at a time",
                                              "Its lines, with a vertical bar between them",
                                              [](std::string_view text) { rolled_lines(text); }),
                               Parameter::choice("sheet", {"clear", "solid"},
                                                 "Letters alone, or a shutter with the letters cut out"),
                               colour_parameter("colour", "white", "The nearest of the eight text colours is taken"),
                               ease_parameter()},
            .default_speed = "232f",
            .technique = "text layer, smooth text roll",
            .game = "The Legend of Heroes II"};
}

}  // namespace flip98
