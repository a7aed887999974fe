#include "flip98/media/sprite.hpp"

#include <algorithm>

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

Image to_image(const Sprite& sprite) {
    const Picture& picture = sprite.picture;
    Bytes indices = picture.indices();
    std::vector<Rgba> palette(palette_size);
    std::ranges::transform(picture.palette, palette.begin(), to_rgba);
    const auto each_dot = [&](bool opaque, auto visit) {
        for (int y = 0; y < picture.height() && !sprite.mask.empty(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (sprite.opaque_at(x, y) == opaque) visit(indices[y * picture.width() + x]);
            }
        }
    };
    std::array<bool, palette_size> drawn{};
    each_dot(true, [&](std::uint8_t index) { drawn[index] = true; });
    each_dot(false, [&](std::uint8_t& index) {
        if (drawn[index]) {
            index = palette_size;
            palette.resize(palette_size + 1);
        }
        palette[index].alpha = 0;
    });
    Image image{picture.width(), picture.height(), std::move(indices), std::move(palette)};
    image.placing.place = sprite.place;
    return image;
}

}  // namespace flip98
