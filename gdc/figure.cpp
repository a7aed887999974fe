#include "flip98/gdc/figure.hpp"

#include <bit>

namespace flip98 {
namespace {

constexpr int address_mask = 0x3FFFF;

/// The drawing registers are 14 bits wide, in two's complement.
constexpr int as_signed(int value) { return ((value & 0x3FFF) ^ 0x2000) - 0x2000; }

/// An octant has one straight and one diagonal direction.
constexpr int straight(int octant) { return (octant + 1) & 6; }
constexpr int diagonal(int octant) { return octant | 1; }

}  // namespace

void Cursor::step(int direction, int pitch) {
    static constexpr std::array across{0, 1, 1, 1, 0, -1, -1, -1};
    static constexpr std::array down{1, 1, 0, -1, -1, -1, 0, 1};
    const int x = across[direction & 7];
    const bool leaves_word = (x > 0 && bit(mask, 15)) || (x < 0 && bit(mask, 0));
    mask = std::rotl(mask, x);
    address.value = (address.value + down[direction & 7] * pitch + (leaves_word ? x : 0)) & address_mask;
}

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

Figure::Dot Figure::next(Cursor& cursor) {
    --cycles_left_;
    int direction = direction_;
    switch (shape_) {
        case Shape::dots: break;
        case Shape::line: direction = line_direction(); break;
        case Shape::rectangle: direction = rectangle_direction(); break;
        case Shape::arc: direction = arc_direction(); break;
        case Shape::character:
        case Shape::slanted_character: return next_of_character(cursor);
    }
    cursor.step(direction, pitch_);
    const bool skipped = shape_ == Shape::arc && position_ < dm_;
    ++position_;
    return skipped ? Dot::skipped : next_of_pattern();
}

Figure::Dot Figure::next_of_pattern() {
    return bit(make_word(ram_[8], ram_[9]), pattern_bit_++ % 16) ? Dot::one : Dot::zero;
}

int Figure::line_direction() {
    const bool goes_straight = as_signed(d_) < 0;
    d_ = as_signed(d_ + (goes_straight ? d1_ : d2_));
    return goes_straight ? straight(direction_) : diagonal(direction_);
}

int Figure::arc_direction() {
    d_ = as_signed(d_ + d1_);
    d1_ -= 2;
    if (d_ >= 0) return straight(direction_);
    d_ += d2_;
    d2_ -= 2;
    return diagonal(direction_);
}

int Figure::rectangle_direction() const {
    const int half = d_ + d2_;
    return direction_ + 4 * (position_ / half) + (position_ % half < d_ ? 0 : 2);
}

/// Even rows run forwards and odd rows backwards.
Figure::Dot Figure::next_of_character(Cursor& cursor) {
    const int width = zoom_ * d_;
    const bool backwards = row_ % 2 != 0;
    const int column = backwards ? width - 1 - position_ : position_;
    const bool set = bit(ram_[15 - row_ / zoom_ % 8], column / zoom_ % 8);

    if (++position_ < width) {
        cursor.step(direction_ + (backwards ? 4 : 0), pitch_);
    } else {
        cursor.step(direction_ + (shape_ == Shape::slanted_character ? 1 : 2), pitch_);
        position_ = 0;
        ++row_;
    }
    return set ? Dot::one : Dot::zero;
}

}  // namespace flip98
