#include "flip98/effects/graphics/text.hpp"

#include <limits>

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/glyphs.hpp"

namespace flip98::graphics {
namespace {

/// For each line of a glyph: each step of weight, and each of its dots when enlarged.
constexpr Work thickening{.registers = 5};
constexpr Work enlarged_dot{.registers = 3, .jumps = 1};
constexpr Work outlined_word{.registers = 8, .loads = 3, .stores = 3};

/// Dots are leftmost first, so a right shift moves them right.
constexpr std::uint32_t heavy(std::uint32_t dots) { return dots | dots >> 1; }
constexpr std::uint32_t bold(std::uint32_t dots) { return dots | (dots >> 1 & ~(dots << 1)); }

constexpr std::uint32_t weighted(std::uint32_t dots, Weight weight) {
    if (weight == Weight::heavy || weight == Weight::black) dots = heavy(dots);
    return weight == Weight::bold || weight == Weight::black ? bold(dots) : dots;
}

Ink in_colour(const TextStyle& style, int colour) { return {colour, style.planes, style.mesh}; }

Work work_for(const Letter& letter, const TextStyle& style) {
    const int enlarged = style.size > 1 ? letter.cells() * cell_width : 0;
    const int words = divide_up(letter.cells() * style.size, 2) * style.size;
    return (thickening * growth(style.weight) + enlarged_dot * enlarged + word_shift * words) * cell_height;
}

void add_glyph(Stencil& face, const WideGlyph& glyph, Point at, const TextStyle& style) {
    const std::uint32_t large_dot = ~(0xFFFF'FFFFU >> style.size);
    for (int line = 0; line < cell_height; ++line) {
        std::uint32_t dots = weighted(std::uint32_t{glyph[line]} << 16, style.weight);
        const int y = at.y + line * style.size;
        if (style.size == 1) {
            face.set(at.x, y, dots);
            continue;
        }
        for (int x = at.x; dots != 0; dots <<= 1, x += style.size) {
            if (bit(dots, 31)) face.set(x, y, large_dot);
        }
    }
}

/// Glyphs are added on the first of each `size` rows only.
void repeat_rows(Stencil& face, int top, int size) {
    for (int row = 0; row < cell_height * size; ++row) {
        if (row % size != 0) std::ranges::copy(face.row(top + row - 1), face.row(top + row).begin());
    }
}

}  // namespace

int width_of(std::span<const Letter> line, const TextStyle& style) {
    std::int64_t width = line.empty() ? 0 : -style.spacing;
    for (const Letter& letter : line) width += style.advance(letter);
    return static_cast<int>(std::min<std::int64_t>(width, std::numeric_limits<int>::max() / 2));
}

int left_of(std::span<const Letter> line, int x, const TextStyle& style) {
    return x - width_of(line, style) * static_cast<int>(style.align) / 2;
}

void check(const TextStyle& style) {
    if (style.size < 1 || style.size > largest_text_size) throw Error{"a text size is 1 to {}", largest_text_size};
    if (style.spacing < tightest_spacing * style.size) {
        throw Error{"at size {}, spacing is {} at least", style.size, tightest_spacing * style.size};
    }
}

Lettering::Lettering(const Screen& screen, std::span<const Letter> line, Point at, const TextStyle& style)
    : style_{style} {
    check(style);
    const int margin = style.outline ? 1 : 0;
    const int reach = style.size + margin - style.spacing;
    int x = left_of(line, at.x, style);
    while (!line.empty() && x + style.advance(line[0]) + reach < 0) {
        x += style.advance(line[0]);
        line = line.subspan(1);
    }
    std::size_t count = 0;
    for (int end = x; count < line.size() && end - margin < screen_width; ++count) end += style.advance(line[count]);
    line = line.first(count);

    corner_ = {x - margin, at.y - margin};
    face_ = Stencil{width_of(line, style) + 2 * margin, cell_height * style.size + 2 * margin};
    for (int along = margin; const Letter& letter : line) {
        add_glyph(face_, read_glyph(screen, letter), {along, margin}, style);
        screen.bus().work(work_for(letter, style));
        along += style.advance(letter);
    }
    repeat_rows(face_, margin, style.size);
    if (!style.outline) return;
    border_ = face_.grown();
    screen.bus().work(outlined_word * static_cast<int>(face_.bytes().size() / 2));
}

Rect Lettering::bounds() const {
    const int shadow = style_.shadow ? style_.size : 0;
    return {corner_.x, corner_.y, face_.width() + shadow, face_.height() + shadow};
}

Effect Lettering::put(Canvas canvas, int down) const {
    const Point at{corner_.x, corner_.y + down};
    const Point lower{at.x + style_.size, at.y + style_.size};
    if (style_.shadow)
        co_await paint(canvas, style_.outline ? border_ : face_, lower, in_colour(style_, *style_.shadow));
    if (style_.outline) co_await paint(canvas, border_, at, in_colour(style_, *style_.outline));
    co_await paint(canvas, face_, at, in_colour(style_, style_.colour));
}

Effect put_text(Canvas canvas, Text text, Point at, TextStyle style) {
    const std::vector<Text> lines = wrap(text, std::numeric_limits<int>::max(), style);
    for (const Text& line : lines) {
        if (at.y > screen_height) break;
        if (at.y + (cell_height + 2) * style.size > 0) {
            const Lettering lettering{canvas.screen, line, at, style};
            co_await lettering.put(canvas);
        }
        at.y += style.line_height();
    }
}

}  // namespace flip98::graphics
