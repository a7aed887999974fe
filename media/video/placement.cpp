#include "flip98/media/video/placement.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

int scale_for(Size picture, const Sizing& sizing) {
    if (picture.width < 1 || picture.height < 1) throw Error{"the picture is empty"};
    if (sizing.scale || !sizing.size) return std::clamp(sizing.scale.value_or(1), 1, Sizing::largest_side);
    return std::max(1, std::min(sizing.size->width / picture.width, sizing.size->height / picture.height));
}

}  // namespace

Placement::Placement(Size picture, const Sizing& sizing)
    : picture_{picture},
      scale_{scale_for(picture, sizing)},
      output_{sizing.size.value_or(Size{picture.width * scale_, picture.height * scale_})} {
    if (output_.width > Sizing::largest_side || output_.height > Sizing::largest_side) {
        throw Error{"{}x{} is over the limit of {} dots a side; give a smaller --scale or --size", output_.width,
                    output_.height, Sizing::largest_side};
    }
    if (picture.width * scale_ > output_.width || picture.height * scale_ > output_.height) {
        throw Error{"a picture of {}x{} does not fit in {}x{}; give a larger --size", picture.width * scale_,
                    picture.height * scale_, output_.width, output_.height};
    }
}

Rect Placement::place_of(Rect area) const {
    const Point corner = even_corner({picture_.width * scale_, picture_.height * scale_}, output_);
    return {corner.x + area.x * scale_, corner.y + area.y * scale_, area.width * scale_, area.height * scale_};
}

Canvas Placement::placed(const Canvas& picture) const {
    Canvas output{output_};
    const Rect place = place_of(picture.whole());
    output.draw(picture, {place.x, place.y}, scale_);
    return output;
}

}  // namespace flip98
