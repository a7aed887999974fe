#pragma once

#include <cstdint>

#include "flip98/gdc/registers.hpp"

namespace flip98 {

/// Where the GDC draws next. Bit 0 of the mask is the word's leftmost dot.
struct Cursor {
    WordAddress address;
    std::uint16_t mask = 0;

    /// Direction 0 is down, and the others follow anticlockwise.
    void step(int direction, int pitch);
};

/// One figure or transfer in progress. It walks the cursor, one memory cycle at a time, and touches no memory.
class Figure {
public:
    enum class Shape : std::uint8_t { dots, line, rectangle, arc, character, slanted_character };
    enum class Dot : std::uint8_t { zero, one, skipped };

    Figure() = default;
    Figure(Shape shape, const FigureFormat& format, const ParameterRam& ram, int zoom, int pitch);

    std::int64_t cycles_left() const { return cycles_left_; }

    /// The pattern's bit for the dot under the cursor, which then moves on.
    Dot next(Cursor& cursor);

private:
    Dot next_of_pattern();
    int line_direction();
    int arc_direction();
    int rectangle_direction() const;
    Dot next_of_character(Cursor& cursor);

    Shape shape_ = Shape::dots;
    ParameterRam ram_{};
    int direction_ = 0;
    int pitch_ = 0;
    int zoom_ = 1;
    int d_ = 0;
    int d2_ = 0;
    int d1_ = 0;
    int dm_ = 0;
    std::int64_t cycles_left_ = 0;
    int position_ = 0;  ///< Along the figure, or along the row of a character.
    int row_ = 0;
    int pattern_bit_ = 0;
};

}  // namespace flip98
