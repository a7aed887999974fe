#include "flip98/media/sprite.hpp"

namespace flip98 {
namespace {

Bytes mask_of(const Image& image, int stride) {
    if (!image.has_holes()) return {};
    Bytes mask(stride * image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (!is_hole(image.colour(y * image.width() + x))) mask[y * stride + x / 8] |= low_byte(0x80 >> x % 8);
        }
    }
    return mask;
}

}  // namespace

Sprite to_sprite(const Image& image, ColourRules rules) {
    rules.keep_holes = true;
    Reduction reduction = reduce_colours(image, rules);
    Bytes mask = mask_of(image, reduction.picture.stride());
    return {std::move(reduction), std::move(mask), image.placing.place};
}

}  // namespace flip98
