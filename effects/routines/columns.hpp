#pragma once

#include <span>

#include "flip98/vram/picture.hpp"

namespace flip98 {

/// The most rows that `pick_columns` does at once. Fewer take as long.
constexpr int rows_in_batch = 64;

/// Makes the first rows of `built` from `rows` of `picture`: dot `left + x` of each is the picture's `columns[x]`.
/// Both pictures are as wide as the screen. Other dots of those rows are undefined.
void pick_columns(const Picture& picture, std::span<const int> rows, std::span<const int> columns, int left,
                  Picture& built);

}  // namespace flip98
