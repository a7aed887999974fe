#include "flip98/effects/graphics/brush.hpp"

#include "flip98/effects/routines/chargers.hpp"
#include "flip98/effects/routines/choice.hpp"

namespace flip98::graphics {
namespace {

/// Looking up the masks for both ends of a run, and stepping to the next row.
constexpr Work run_ends{.registers = 8, .shifts = 1, .loads = 2, .loops = 1};
constexpr Work stencil_row{.registers = 3, .loops = 1};

constexpr RowMask::Buffer no_dots{};
constexpr RowMask::Buffer every_dot = [] {
    RowMask::Buffer dots{};
    dots.fill(0xFF);
    return dots;
}();

}  // namespace

Brush::Brush(const Canvas& canvas, const Ink& ink, bool whole_words)
    : canvas_{canvas},
      bus_{canvas.bus()},
      ink_{ink},
      charged_{choose_method(canvas.screen, Method::grcg) != Method::cpu} {
    ink_.planes &= (1 << canvas.screen.planes()) - 1;
    canvas_.enter();
    if (!charged_) return;
    const int mode = whole_words && ink.mesh == Mesh{} ? chargers::grcg::tile_write : chargers::grcg::read_modify_write;
    bus_.out(port::grcg_mode, low_byte(mode | (all_planes & ~ink_.planes)));
    chargers::set_tiles(bus_, ink.colour);
}

void Brush::put_down() const {
    if (charged_) bus_.out(port::grcg_mode, chargers::grcg::off);
    canvas_.leave();
}

void Brush::run(int x, int y, int width) const {
    const std::uint8_t pattern = ink_.mesh.row(y);
    if (pattern == 0) return;
    RowMask mask{canvas_.vram_dot(x, y), width};
    mask.keep(pattern);
    bus_.work(run_ends);
    const std::uint16_t middle = make_word(pattern, pattern);
    const int last = mask.words() - 1;
    const int first = mask.word(0) == middle ? 0 : 1;
    const int end = std::max(first, mask.word(last) == middle ? last + 1 : last);
    if (first > 0) paint(mask.first_word(), mask.bytes().first(2));
    if (first < end) fill(mask.first_word() + first, end - first, middle);
    if (end <= last) paint(mask.first_word() + last, mask.bytes().last(2));
}

void Brush::row(const Stencil& stencil, Point from, Point to, int width) const {
    RowMask mask{canvas_.vram_dot(to.x, to.y), width};
    mask.keep(stencil.bytes(), 8 * stencil.stride() * from.y + from.x);
    mask.keep(ink_.mesh.row(to.y));
    mask.trim();
    bus_.work(stencil_row + word_shift * ((from.x - to.x) % 8 != 0 ? mask.words() : 0));
    if (mask.words() > 0) paint(mask.first_word(), mask.bytes());
}

void Brush::paint(int first_word, std::span<const std::uint8_t> mask) const {
    if (charged_ && mask.size() == 2) {
        bus_.write16(address::planes[0] + 2 * first_word, load<std::uint16_t>(mask.data()));
    } else if (charged_) {
        bus_.upload(address::planes[0] + 2 * first_word, mask);
    } else {
        for (int plane = 0; plane < plane_count; ++plane) {
            if (!bit(ink_.planes, plane)) continue;
            const std::span dots{bit(ink_.colour, plane) ? every_dot : no_dots};
            bus_.blend(address::planes[plane] + 2 * first_word, dots.first(mask.size()), mask);
        }
    }
}

void Brush::fill(int first_word, int words, std::uint16_t mask) const {
    if (charged_) {
        bus_.fill(address::planes[0] + 2 * first_word, words, mask);
    } else if (mask == 0xFFFF) {
        for (int plane = 0; plane < plane_count; ++plane) {
            if (!bit(ink_.planes, plane)) continue;
            bus_.fill(address::planes[plane] + 2 * first_word, words, bit(ink_.colour, plane) ? 0xFFFF : 0x0000);
        }
    } else {
        RowMask::Buffer pattern;
        pattern.fill(low_byte(mask));
        paint(first_word, std::span{pattern}.first(2 * words));
    }
}

Effect paint(Canvas canvas, const Stencil& stencil, Point at, Ink ink) {
    const Rect area = canvas.visible({at.x, at.y, stencil.width(), stencil.height()});
    if (is_empty(area)) co_return;
    const Brush brush{canvas, ink};
    for (int y = area.y; y < area.y + area.height; ++y) {
        brush.row(stencil, {area.x - at.x, y - at.y}, {area.x, y}, area.width);
        co_await canvas.bus().give_way();
    }
    brush.put_down();
}

}  // namespace flip98::graphics
