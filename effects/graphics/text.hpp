// Text in graphics, at any dot:
//
//     const Text title = spell("夜明け — L'été");
//     co_await put_text(screen, title, {320, 100}, {.colour = 15, .size = 2, .align = Align::centre});
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "flip98/effects/graphics/brush.hpp"
#include "flip98/effects/graphics/letters.hpp"

namespace flip98::graphics {

/// `bold` thickens strokes by a dot but keeps one-dot gaps, `heavy` closes those too, and `black` is one after the
/// other.
enum class Weight : std::uint8_t { normal, bold, heavy, black };

/// Which part of a line is at the given x.
enum class Align : std::uint8_t { left, centre, right };

/// By how many dots a weight widens a letter. Letters move apart by as much, so that they do not run together.
constexpr int growth(Weight weight) { return (static_cast<int>(weight) + 1) / 2; }

constexpr int largest_text_size = 16;
/// For each step of size.
constexpr int tightest_spacing = -4;

struct TextStyle {
    int colour = 7;
    Weight weight = Weight::normal;
    /// Each dot of a glyph becomes this many each way: 1 to `largest_text_size`.
    int size = 1;
    /// Colours of a copy `size` dots down and to the right, and of a one-dot border.
    std::optional<int> shadow;
    std::optional<int> outline;
    Align align = Align::left;
    /// Extra dots between letters, from `tightest_spacing` on, and between lines.
    int spacing = 0;
    int leading = 0;
    int planes = all_planes;
    Mesh mesh{};

    /// From one letter to the next, and from one line to the next.
    constexpr int advance(const Letter& letter) const {
        return (letter.cells() * cell_width + growth(weight)) * size + spacing;
    }
    constexpr int line_height() const { return cell_height * size + leading; }
};

/// Throws an Error if its size or spacing is out of range.
void check(const TextStyle& style);

/// In dots, for one line. Shadow and outline reach a little further.
int width_of(std::span<const Letter> line, const TextStyle& style);
/// Where a line that is aligned at `x` begins.
int left_of(std::span<const Letter> line, int x, const TextStyle& style);

/// Splits at line ends, and wherever else a line would be wider than `width`: at a space or after a hyphen, and
/// anywhere in Japanese but before closing punctuation or after opening. A longer word is cut.
std::vector<Text> wrap(std::span<const Letter> text, int width, const TextStyle& style);

/// One line, with its glyphs read and prepared in main memory, to be put as often as wanted.
class Lettering {
public:
    /// `at` is its top, and its left, middle or right. Letters that are off the screen's sides are left out.
    Lettering(const Screen& screen, std::span<const Letter> line, Point at, const TextStyle& style);

    /// All that it may paint.
    Rect bounds() const;
    /// `down` dots below its place.
    Effect put(Canvas canvas, int down = 0) const;

private:
    TextStyle style_;
    Point corner_;
    Stencil face_;
    Stencil border_;
};

/// Line ends start new lines. Nothing wraps.
Effect put_text(Canvas canvas, Text text, Point at, TextStyle style);

}  // namespace flip98::graphics
