// The period drawing routines. Each chooses between plain CPU, GRCG and EGC for the job and the machine at hand, gives
// way between rows, and leaves the chargers off. Places are in VRAM, where a row runs on into the next.
#pragma once

#include <optional>
#include <span>

#include "flip98/effects/effect.hpp"
#include "flip98/effects/routines/main_memory.hpp"
#include "flip98/effects/routines/screen.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

/// A rectangle of a picture, up to 640 dots wide, to any dot position. Throws an Error if either leaves its memory.
Effect copy(Screen& screen, const Picture& picture, Rect from, Point to);

/// To the same place as it has in the picture.
inline Effect copy(Screen& screen, const Picture& picture, Rect area) {
    return copy(screen, picture, area, {area.x, area.y});
}

/// A rectangle that is not empty, and where it goes.
struct Piece {
    Rect from;
    Point to;
};

/// Several in one call.
Effect copy(Screen& screen, const Picture& picture, std::span<const Piece> pieces);

/// Roughly, for an aligned `copy` of the whole screen by the CPU.
Duration time_to_copy_screen(const Screen& screen);

/// The dots of a screen-sized picture that are in the mask.
Effect masked_copy(Screen& screen, const Picture& picture, const Mask& mask, Rect area = whole_screen);
/// The same. With the EGC each row is first stored at line 400, just past the screen, and copied from there.
Effect staged_copy(Screen& screen, const Picture& picture, const Mask& mask, Rect area);
/// The same for a mask of 400 rows that is mostly empty: only the words in which it takes a dot are touched.
Effect sparse_copy(Screen& screen, const Picture& picture, const Mask& mask);

Effect fill(Screen& screen, Rect area, int index);

/// A screen-sized picture, a whole plane at a time: for a page that nobody is looking at.
Effect load_page(Screen& screen, const Picture& picture);

/// One row of a screen-sized picture, wanted on a line of VRAM. It may be on another line already.
struct RowPlacement {
    int picture_row;
    int line;
    std::optional<int> present_line;
};

/// With the EGC, rows that are present are moved in place, in the order given. The rest come from the picture.
Effect place_rows(Screen& screen, const Picture& picture, std::span<const RowPlacement> rows);

}  // namespace flip98
