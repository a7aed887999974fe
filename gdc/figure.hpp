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

/// What one memory cycle of a figure does, or several that follow each other in one word.
struct Stroke {
    int word;  ///< A WordAddress, which would have to be cleared in every buffer of strokes.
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

    struct Progress {
        std::span<Stroke> strokes;  ///< Those that draw: an arc skips some.
        std::int64_t cycles;
    };

    /// Runs up to `cycles`, or until `room` is full. With `merging`, a stroke may stand for several.
    Progress run(Cursor& cursor, std::int64_t cycles, std::span<Stroke> room, bool merging);

private:
    template <typename NextMove>
    void run_outline(Cursor& cursor, std::span<Stroke> strokes, NextMove next_move);
    void run_dots(Cursor& cursor, std::span<Stroke> strokes);
    void run_character(Cursor& cursor, std::span<Stroke> strokes);
    Progress run_words(Cursor& cursor, std::int64_t cycles, std::span<Stroke> room);
    int row_direction() const { return direction_ + (row_ % 2 != 0 ? 4 : 0); }
    void end_row(Cursor& cursor, Cursor last_dot);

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
