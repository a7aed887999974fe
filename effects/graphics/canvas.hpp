// Where the graphics routines draw. All of them clip, give way between rows, and end with the chargers off and the
// shown page accessed. What they are given by reference must outlive them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "flip98/effects/routines/screen.hpp"

namespace flip98::graphics {

enum class Side : std::uint8_t { shown, hidden };

constexpr bool is_empty(Rect area) { return area.width <= 0 || area.height <= 0; }

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const Rect both{x, y, std::min(a.x + a.width, b.x + b.width) - x, std::min(a.y + a.height, b.y + b.height) - y};
    return is_empty(both) ? Rect{} : both;
}

constexpr Rect widened_to_words(Rect area) {
    const int lead = area.x & (dots_per_word - 1);
    return {area.x - lead, area.y, divide_up(lead + area.width, dots_per_word) * dots_per_word, area.height};
}

/// A page of the screen and a clip rectangle. A Screen converts to its whole shown page.
struct Canvas {
    Canvas(Screen& of, Side side = Side::shown, Rect within = whole_screen) : screen{of}, page{side}, clip{within} {}

    Screen& screen;
    Side page;
    Rect clip;
    /// The dot of VRAM that counts as the top left, in the terms of `Screen::scroll_to`.
    Point origin;

    Bus bus() const { return screen.bus(); }
    Canvas within(Rect area) const;
    Canvas on(Side side) const;

    /// The part of a rectangle that would be drawn.
    Rect visible(Rect area) const { return intersection(area, intersection(clip, whole_screen)); }
    /// Counted from the start of a plane.
    int vram_dot(int x, int y) const { return (origin.y + y) % screen_height * screen_width + origin.x + x; }

    /// What every routine begins and ends with. Throws an Error if the machine lacks the page.
    void enter() const;
    void leave() const;
};

/// The words that a run of dots on one row touches, and a mask for them in which just those dots are set.
class RowMask {
public:
    RowMask(int first_dot, int width);

    int first_word() const { return first_dot_ / dots_per_word; }
    /// How many dots of the first word come before the run.
    int lead() const { return first_dot_ % dots_per_word; }
    int words() const { return words_; }
    std::span<const std::uint8_t> bytes() const { return std::span{bytes_}.first(2 * words_); }
    std::uint16_t word(int number) const { return load<std::uint16_t>(&bytes_[2 * number]); }

    /// Keeps the dots that are set in a plane from `first_dot` on.
    void keep(std::span<const std::uint8_t> plane, int first_dot);
    /// Keeps the dots that are set in a pattern that repeats in every byte.
    void keep(std::uint8_t pattern);
    /// Drops the empty words at both ends, and gives how many went from the front. None may be left.
    int trim();

    /// A row at any alignment touches one word more than a screen row has.
    using Buffer = std::array<std::uint8_t, row_bytes + 2>;

private:
    int first_dot_;
    int words_;
    Buffer bytes_;
};

/// The CPU's work for a word that a period routine shifts into place.
constexpr Work word_shift{.registers = 3, .shifts = 1, .loads = 1, .stores = 1};

}  // namespace flip98::graphics
