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

/// A move of one dot. Direction 0 is down, and the others follow anticlockwise.
struct Move {
    int right;
    int words_down;
    std::uint16_t edge;  ///< The dot from which it leaves a word.

    constexpr Move(int direction, int pitch)
        : right{static_cast<int>(0x0001'2221U >> 4 * (direction & 7) & 3) - 1},  // For each direction, the step plus 1.
          words_down{(static_cast<int>(0x2100'0122U >> 4 * (direction & 7) & 3) - 1) * pitch},
          edge{low_word(right > 0 ? 0x8000 : 1)} {}

    constexpr Cursor from(Cursor cursor) const {
        const int carry = (cursor.mask & edge) != 0 ? right : 0;
        return {{(cursor.address.value + words_down + carry) & address_mask}, std::rotl(cursor.mask, right)};
    }
};

constexpr Stroke stroke_at(Cursor cursor, bool set) {
    return {cursor.address.value, cursor.mask, low_word(set ? 0xFFFF : 0)};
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

Figure::Progress Figure::run(Cursor& cursor, std::int64_t cycles, std::span<Stroke> room, bool merging) {
    cycles = std::min(cycles, cycles_left_);
    const bool is_character = shape_ == Shape::character || shape_ == Shape::slanted_character;
    Progress progress{};
    if (merging && is_character && direction_ % 4 == 2 && zoom_ == 1 && std::has_single_bit(cursor.mask)) {
        progress = run_words(cursor, cycles, room);
    } else {
        const auto count = static_cast<int>(std::min(cycles, std::ssize(room)));
        const int skipped = shape_ == Shape::arc ? std::clamp(dm_ - position_, 0, count) : 0;
        run_dots(cursor, room.first(count));
        progress = {room.subspan(skipped, count - skipped), count};
    }
    cycles_left_ -= progress.cycles;
    return progress;
}

void Figure::run_dots(Cursor& cursor, std::span<Stroke> strokes) {
    const int octant = direction_;
    const int pitch = pitch_;
    const Move along{straight(octant), pitch};
    const Move across{diagonal(octant), pitch};
    int d = d_;
    int d1 = d1_;
    int d2 = d2_;
    switch (shape_) {
        case Shape::dots: run_outline(cursor, strokes, [&](int) { return Move{octant, pitch}; }); break;
        case Shape::line:
            run_outline(cursor, strokes, [&](int) {
                const bool goes_straight = bit(d, 13);
                d += goes_straight ? d1 : d2;
                return goes_straight ? along : across;
            });
            break;
        case Shape::rectangle:
            run_outline(cursor, strokes, [&](int position) {
                const int side = position < d + d2 ? 0 : 2;
                return Move{octant + 2 * side + (position - side / 2 * (d + d2) < d ? 0 : 2), pitch};
            });
            break;
        case Shape::arc:
            run_outline(cursor, strokes, [&](int) {
                d = as_signed(d + std::exchange(d1, d1 - 2));
                if (d >= 0) return along;
                d += std::exchange(d2, d2 - 2);
                return across;
            });
            break;
        case Shape::character:
        case Shape::slanted_character: run_character(cursor, strokes); break;
    }
    d_ = d;
    d1_ = d1;
    d2_ = d2;
}

/// The pattern begins with the first dot that is not skipped.
template <typename NextMove>
void Figure::run_outline(Cursor& cursor, std::span<Stroke> strokes, NextMove next_move) {
    const std::uint16_t pattern = std::rotl(make_word(ram_[8], ram_[9]), shape_ == Shape::arc ? std::max(dm_, 0) : 0);
    Cursor at = cursor;
    int position = position_;
    for (Stroke& stroke : strokes) {
        stroke = stroke_at(at, bit(pattern, position & 15));
        at = next_move(position++).from(at);
    }
    cursor = at;
    position_ = position;
}

/// Even rows run forwards and odd rows backwards.
void Figure::run_character(Cursor& cursor, std::span<Stroke> strokes) {
    const int width = zoom_ * d_;
    const std::int64_t over_zoom = divide_up(1 << 24, zoom_);  // Exact for any column, and quicker than dividing.
    while (!strokes.empty()) {
        const bool backwards = row_ % 2 != 0;
        const Move move{row_direction(), pitch_};
        const std::uint8_t pattern = ram_[15 - row_ / zoom_ % 8];
        const auto in_row = strokes.first(std::min<std::size_t>(strokes.size(), width - position_));
        std::int64_t column = (backwards ? width - 1 - position_ : position_) * over_zoom;
        Cursor at = cursor;
        for (Stroke& stroke : in_row) {
            stroke = stroke_at(at, bit(pattern, static_cast<int>(column >> 24 & 7)));
            at = move.from(at);
            column += backwards ? -over_zoom : over_zoom;
        }
        cursor = at;
        strokes = strokes.subspan(in_row.size());
        position_ += static_cast<int>(in_row.size());
        if (position_ == width) end_row(cursor, {{in_row.back().word}, in_row.back().mask});
    }
}

/// The same for rows that lie along the words, a word at a time.
Figure::Progress Figure::run_words(Cursor& cursor, std::int64_t cycles, std::span<Stroke> room) {
    std::size_t used = 0;
    std::int64_t done = 0;
    while (used < room.size() && done < cycles) {
        const Move move{row_direction(), pitch_};
        const bool backwards = row_ % 2 != 0;
        const int dot = std::countr_zero(cursor.mask);
        const int column = backwards ? d_ - 1 - position_ : position_;
        // Columns rise with the dots or fall, the same in every row. This is the pattern's bit for dot 0, and on.
        std::uint8_t pattern = ram_[15 - row_ % 8];
        const bool rises = direction_ == 2;
        pattern = rises ? std::rotr(pattern, column - dot) : std::rotr(mirrored(pattern), 7 - column - dot);

        const int in_word = std::min(move.right > 0 ? 16 - dot : dot + 1, d_ - position_);
        const auto count = static_cast<int>(std::min<std::int64_t>(in_word, cycles - done));
        const int last = dot + move.right * (count - 1);
        room[used++] = {cursor.address.value, low_word(((1U << count) - 1) << std::min(dot, last)),
                        make_word(pattern, pattern)};
        done += count;
        position_ += count;
        const Cursor last_dot{cursor.address, low_word(1U << last)};
        cursor = move.from(last_dot);
        if (position_ == d_) end_row(cursor, last_dot);
    }
    return {room.first(used), done};
}

void Figure::end_row(Cursor& cursor, Cursor last_dot) {
    cursor = Move{direction_ + (shape_ == Shape::slanted_character ? 1 : 2), pitch_}.from(last_dot);
    position_ = 0;
    ++row_;
}

}  // namespace flip98
