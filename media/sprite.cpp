#include "flip98/media/sprite.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"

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

Image with_palette(const Image& image, std::vector<Rgba> palette) {
    Image result{image.width(), image.height(), {image.bytes().begin(), image.bytes().end()}, std::move(palette)};
    result.placing = image.placing;
    return result;
}

}  // namespace

std::vector<Sprite> to_sprites(std::span<const Image> images, ColourRules rules) {
    rules.keep_holes = true;
    std::vector<Sprite> sprites;
    for (Reduction& reduction : reduce_together(images, rules)) {
        const Image& image = images[sprites.size()];
        Bytes mask = mask_of(image, reduction.picture.stride());
        sprites.push_back({std::move(reduction), std::move(mask), image.placing.place});
    }
    return sprites;
}

Sprite to_sprite(const Image& image, const ColourRules& rules) {
    return std::move(to_sprites({&image, 1}, rules).front());
}

Image with_holes(const Image& image, int index) {
    std::vector<Rgba> palette = image.palette();
    if (index < 0 || index >= std::ssize(palette)) throw Error{"it has no entry {}; name a colour instead", index};
    palette[index].alpha = 0;
    return with_palette(image, std::move(palette));
}

Image with_holes(const Image& image, Rgb444 colour) {
    const auto keyed = [&](Rgba dot) { return to_rgb444(dot) == colour ? Rgba{dot.red, dot.green, dot.blue, 0} : dot; };
    if (image.indexed()) {
        std::vector<Rgba> palette = image.palette();
        std::ranges::transform(palette, palette.begin(), keyed);
        return with_palette(image, std::move(palette));
    }
    Bytes rgba(image.bytes().size());
    for (int dot = 0; dot < image.dot_count(); ++dot) store(&rgba[4 * dot], keyed(image.colour(dot)));
    Image result{image.width(), image.height(), std::move(rgba)};
    result.placing = image.placing;
    return result;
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
