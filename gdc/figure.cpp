#include "flip98/gdc/figure.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace flip98 {
namespace {

constexpr int address_mask = 0x3FFFF;

/// The drawing registers are 14 bits wide, in two's complement.
constexpr int as_signed(int value) { return ((value & 0x3FFF) ^ 0x2000) - 0x2000; }

/// An octant has one straight and one diagonal direction.
constexpr int straight(int octant) { return (octant + 1) & 6; }
constexpr int diagonal(int octant) { return octant | 1; }

/// Direction 0 is down, and the others follow anticlockwise.
constexpr Cursor stepped(Cursor cursor, int direction, int pitch) {
    constexpr std::uint32_t across = 0x0001'2221;  // For each direction, the step plus 1.
    constexpr std::uint32_t down = 0x2100'0122;
    const int x = static_cast<int>(across >> 4 * (direction & 7) & 3) - 1;
    const int y = static_cast<int>(down >> 4 * (direction & 7) & 3) - 1;
    const int carry = ((cursor.mask >> (x > 0 ? 15 : 0)) & 1) * x;
    return {{(cursor.address.value + y * pitch + carry) & address_mask}, std::rotl(cursor.mask, x)};
}

constexpr Stroke stroke_at(Cursor cursor, bool set) {
    return {cursor.address, cursor.mask, low_word(set ? 0xFFFF : 0)};
}

}  // namespace

Figure::Figure(Shape shape, const FigureFormat& format, const ParameterRam& ram, int zoom, int pitch)
    : shape_{shape},
      ram_{ram},
      direction_{format.direction()},
      pitch_{format.halves_pitch() ? pitch / 2 : pitch},
      zoom_{zoom},
      d_{format.d()},
      d2_{format.d2()},
      d1_{format.d1()},
      dm_{as_signed(format.dm())},
      cycles_left_{format.dc() + 1} {
    if (shape == Shape::rectangle) cycles_left_ = 2 * (d_ + d2_);
    if (shape == Shape::character || shape == Shape::slanted_character) cycles_left_ *= zoom * zoom * d_;
}

std::span<Stroke> Figure::run(Cursor& cursor, std::span<Stroke> strokes) {
    const int count = static_cast<int>(strokes.size());
    const int skipped = shape_ == Shape::arc ? std::clamp(dm_ - position_, 0, count) : 0;
    const int octant = direction_;
    int d = d_;
    int d1 = d1_;
    int d2 = d2_;
    switch (shape_) {
        case Shape::dots: run_outline(cursor, strokes, [&](int) { return octant; }); break;
        case Shape::line:
            run_outline(cursor, strokes, [&](int) {
                const bool goes_straight = bit(d, 13);
                d += goes_straight ? d1 : d2;
                return goes_straight ? straight(octant) : diagonal(octant);
            });
            break;
        case Shape::rectangle:
            run_outline(cursor, strokes, [&](int position) {
                const int side = position < d + d2 ? 0 : 2;
                return octant + 2 * side + (position - side / 2 * (d + d2) < d ? 0 : 2);
            });
            break;
        case Shape::arc:
            run_outline(cursor, strokes, [&](int) {
                d = as_signed(d + std::exchange(d1, d1 - 2));
                if (d >= 0) return straight(octant);
                d += std::exchange(d2, d2 - 2);
                return diagonal(octant);
            });
            break;
        case Shape::character:
        case Shape::slanted_character: run_character(cursor, strokes); break;
    }
    d_ = d;
    d1_ = d1;
    d2_ = d2;
    cycles_left_ -= count;
    return strokes.subspan(skipped);
}

/// The pattern begins with the first dot that is not skipped.
template <typename NextDirection>
void Figure::run_outline(Cursor& cursor, std::span<Stroke> strokes, NextDirection next_direction) {
    const std::uint16_t pattern = std::rotl(make_word(ram_[8], ram_[9]), shape_ == Shape::arc ? std::max(dm_, 0) : 0);
    const int pitch = pitch_;
    Cursor at = cursor;
    int position = position_;
    for (Stroke& stroke : strokes) {
        stroke = stroke_at(at, bit(pattern, position & 15));
        at = stepped(at, next_direction(position++), pitch);
    }
    cursor = at;
    position_ = position;
}

/// Even rows run forwards and odd rows backwards.
void Figure::run_character(Cursor& cursor, std::span<Stroke> strokes) {
    const int width = zoom_ * d_;
    const int pitch = pitch_;
    const std::int64_t over_zoom = divide_up(1 << 24, zoom_);  // Exact for any column, and quicker than dividing.
    while (!strokes.empty()) {
        const bool backwards = row_ % 2 != 0;
        const int direction = direction_ + (backwards ? 4 : 0);
        const std::uint8_t pattern = ram_[15 - row_ / zoom_ % 8];
        const auto in_row = strokes.first(std::min<std::size_t>(strokes.size(), width - position_));
        std::int64_t column = (backwards ? width - 1 - position_ : position_) * over_zoom;
        Cursor at = cursor;
        for (Stroke& stroke : in_row) {
            stroke = stroke_at(at, bit(pattern, static_cast<int>(column >> 24 & 7)));
            at = stepped(at, direction, pitch);
            column += backwards ? -over_zoom : over_zoom;
        }
        cursor = at;
        strokes = strokes.subspan(in_row.size());
        position_ += static_cast<int>(in_row.size());
        if (position_ < width) continue;
        const int to_next_row = direction_ + (shape_ == Shape::slanted_character ? 1 : 2);
        cursor = stepped({in_row.back().address, in_row.back().mask}, to_next_row, pitch);
        position_ = 0;
        ++row_;
    }
}

}  // namespace flip98
