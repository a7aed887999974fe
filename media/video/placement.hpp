#pragma once

#include <optional>

#include "flip98/media/video/canvas.hpp"

namespace flip98 {

/// How large an output is asked to be.
struct Sizing {
    static constexpr int largest_side = 8192;

    /// Each dot as a square of so many. With a size and no scale, the largest that fits.
    std::optional<int> scale;
    /// The whole output, with the picture in the middle of black borders.
    std::optional<Size> size;
};

/// Where a picture stands in the output.
class Placement {
public:
    /// Throws an Error if the picture does not fit, or the output would be too large.
    Placement(Size picture, const Sizing& sizing);

    Size output() const { return output_; }
    int scale() const { return scale_; }
    bool changes_nothing() const { return output_ == picture_; }
    bool has_borders() const { return output_ != Size{picture_.width * scale_, picture_.height * scale_}; }

    /// Where a part of the picture comes to lie.
    Rect place_of(Rect area) const;
    /// The whole output.
    Canvas placed(const Canvas& picture) const;

private:
    Size picture_;
    int scale_;
    Size output_;
};

/// The corner that centres `inner` in `outer`. It is even, because video keeps one colour for each 2x2 dots.
constexpr Point even_corner(Size inner, Size outer) {
    return {(outer.width - inner.width) / 4 * 2, (outer.height - inner.height) / 4 * 2};
}

}  // namespace flip98
