#pragma once

#include <optional>

#include "flip98/media/image.hpp"

namespace flip98 {

/// Where a larger image holds a 640x400 screen, enlarged by a whole factor or not, with nothing round it but border of
/// one colour. It is as central as can be.
std::optional<Rect> find_screen(const Image& image);

/// For a 200-line screen. Of rows that are doubled, or parted by black ones, every other one is kept. Others are
/// scaled.
Image in_200_lines(const Image& image);

}  // namespace flip98
