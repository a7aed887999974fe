// The text layer as a curtain: solid cells, as in TH02's barn door, or user glyphs that thicken, as in TH02's and
// TH04's fades. The graphics change unseen behind it.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/graphics/glyphs.hpp"
#include "flip98/effects/graphics/text_layer.hpp"
#include "flip98/effects/order/field.hpp"

namespace flip98 {
namespace {

constexpr int most_cels = 16;
constexpr int first_cel_glyph = graphics::user_glyphs - most_cels;

class Curtain {
public:
    explicit Curtain(const Flip& flip)
        : screen_{flip.screen},
          cels_{flip.arguments.number("cels")},
          lag_{flip.arguments.number("lag")},
          colour_{nearest_digital(flip.arguments.colour("colour"))} {
        const Arguments& given = flip.arguments;
        // A glyph takes two cells, so its blocks must.
        const int across = divide_up(given.number("size"), cels_ > 1 ? 16 : 8) * (cels_ > 1 ? 2 : 1);
        block_ = {across, divide_up(given.number("size"), graphics::cell_height)};
        const Rect area = flip.area;
        cells_ = {area.x / graphics::cell_width, area.y / graphics::cell_height};
        cells_.width = divide_up(area.x + area.width, graphics::cell_width) - cells_.x;
        cells_.height = divide_up(area.y + area.height, graphics::cell_height) - cells_.y;
        const Grid grid{divide_up(cells_.width, block_.x),
                        divide_up(cells_.height, block_.y),
                        {block_.x * graphics::cell_width, block_.y * graphics::cell_height}};
        const auto heading = given.choice_as<Heading>("direction");
        order_ = chosen_motif(given, "shape").make(grid, heading, 5);
        if (given.choice_as<bool>("reverse")) order_.reverse();
        glyph_ = chosen_motif(given, "glyph").make({16, 16}, heading, 4);
    }

    int steps() const { return cels_ + lag_; }

    /// The last cel is a reversed space, and needs no glyph.
    void define_glyphs() const {
        for (int cel = 1; cel < cels_; ++cel) {
            graphics::WideGlyph lines{};
            for (int dot = 0; dot < 256; ++dot) {
                if (glyph_.values[dot] * cels_ < cel * glyph_.count) lines[dot / 16] |= low_word(0x8000 >> dot % 16);
            }
            graphics::define_user_glyph(screen_, first_cel_glyph + cel, lines);
        }
    }

    /// Rewrites the cells that differ between two steps, of which 0 is open. The order's first block opens first.
    Effect draw(int from, int to, bool first_closes_first) const {
        for (int y = 0; y < order_.height; ++y) {
            const auto cel_at = [&](int x, int step) {
                const int late = static_cast<int>(std::int64_t{order_.at(x, y)} * (lag_ + 1) / order_.count);
                return std::clamp(step - (first_closes_first ? late : lag_ - late), 0, cels_);
            };
            for (int x = 0, end = 0; x < order_.width; x = end) {
                const std::pair change{cel_at(x, from), cel_at(x, to)};
                while (end < order_.width && std::pair{cel_at(end, from), cel_at(end, to)} == change) ++end;
                if (change.first != change.second) put({x, y, end - x, 1}, change.second);
            }
            co_await screen_.bus().give_way();
        }
    }

private:
    void put(Rect blocks, int cel) const {
        const Rect cells{cells_.x + blocks.x * block_.x, cells_.y + blocks.y * block_.y, blocks.width * block_.x,
                         block_.y};
        graphics::Letter letter;
        if (cel > 0 && cel < cels_) letter.code = graphics::user_glyph_code(first_cel_glyph + cel);
        const graphics::CellStyle style{.colour = cel > 0 ? colour_ : 7, .reverse = cel == cels_};
        graphics::fill_cells(screen_, intersection(cells, cells_), letter, style);
    }

    Screen& screen_;
    int cels_;
    int lag_;
    int colour_;
    Rect cells_;
    Point block_;  ///< In cells.
    Field order_;
    Field glyph_;
};

Effect text_curtain(Flip& flip) {
    const auto part = flip.arguments.choice_as<Part>("part");
    const bool onward = flip.arguments.choice("then") == "onward";
    const Curtain curtain{flip};
    const int steps = curtain.steps();

    curtain.define_glyphs();
    co_await flip.begin_if_needed();
    if (part == Part::in) {
        co_await flip.wait_for({.sync = Frames{1}});
        co_await curtain.draw(0, steps, false);
    } else {
        for (const Beat beat : flip.pace_of(Part::out, part).beats(steps)) {
            co_await flip.wait_for(beat);
            co_await curtain.draw(beat.from, beat.to, onward);
        }
    }
    co_await flip.change_dots(flip.new_picture().palette);
    if (part == Part::out) co_return;
    for (const Beat beat : flip.pace_of(Part::in, part).beats(steps)) {
        co_await flip.wait_for(beat);
        co_await curtain.draw(steps - beat.from, steps - beat.to, false);
    }
}

}  // namespace

EffectDefinition curtain_effect() {
    return {.name = "curtain",
            .summary = "Closes a curtain of text cells, changes the picture behind it, and opens it",
            .run = text_curtain,
            .own_parameters =
                {motif_parameter("shape", "doors", "The order in which its blocks open"),
                 direction_parameter(Heading::right, "Which way the shape and the glyph are turned"),
                 yes_no_parameter("reverse", "Whether the last opens first"),
                 Parameter::choice("then", {"back", "onward"}, "Whether it opens the way it came, or goes on"),
                 Parameter::number("size", 1, screen_width, 8, "A block's size in dots, rounded up to cells"),
                 Parameter::number("lag", 0, 2000, 39, "How many steps after the first the last block starts"),
                 Parameter::number("cels", 1, most_cels, 1, "In how many steps a cell becomes solid"),
                 motif_parameter("glyph", "dither", "The order of a 16x16 user glyph's dots in those steps"),
                 colour_parameter("colour", "black", "The nearest of the eight text colours is taken"),
                 part_parameter(), ease_parameter(), rect_parameter()},
            .default_speed = "80f",
            .technique = "text layer curtain",
            .game = "Touhou 2 (TH02) title"};
}

}  // namespace flip98
