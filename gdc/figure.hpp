#pragma once

#include <cstdint>
#include <span>

#include "flip98/gdc/registers.hpp"

namespace flip98 {

/// Where the GDC draws next. Bit 0 of the mask is the word's leftmost dot.
struct Cursor {
    WordAddress address;
    std::uint16_t mask = 0;
};

/// What one memory cycle of a figure does. Its pattern is 0000 or FFFF.
struct Stroke {
    WordAddress address;
    std::uint16_t mask;
    std::uint16_t pattern;
};

/// One figure or transfer in progress. It walks the cursor, a memory cycle at a time, and touches no memory.
class Figure {
public:
    enum class Shape : std::uint8_t { dots, line, rectangle, arc, character, slanted_character };

    Figure() = default;
    Figure(Shape shape, const FigureFormat& format, const ParameterRam& ram, int zoom, int pitch);

    std::int64_t cycles_left() const { return cycles_left_; }

    /// Runs one cycle for each of `strokes`, and gives those that draw: an arc skips some.
    std::span<Stroke> run(Cursor& cursor, std::span<Stroke> strokes);

private:
    template <typename NextDirection>
    void run_outline(Cursor& cursor, std::span<Stroke> strokes, NextDirection next_direction);
    void run_character(Cursor& cursor, std::span<Stroke> strokes);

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
};

}  // namespace flip98
