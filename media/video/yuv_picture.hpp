#pragma once

#include "flip98/base/files.hpp"
#include "flip98/media/video/canvas.hpp"

namespace flip98 {

/// A picture, enlarged, as H.264 takes it: BT.709 in limited range, with one colour for each 2x2 dots (yuv420p).
/// At an even scale those four are one dot of the picture, so that no two colours mix.
class YuvPicture {
public:
    YuvPicture(Size picture, int scale);

    /// It is rounded up to even numbers.
    Size size() const { return enlarged_.size(); }
    /// The three planes. Only the rows that have changed are converted.
    std::span<const std::uint8_t> convert(const Canvas& picture);

private:
    void convert_row_pair(int y);

    int scale_;
    Canvas latest_;
    Canvas enlarged_;
    Bytes planes_;
};

}  // namespace flip98
