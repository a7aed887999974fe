#include "flip98/media/sprite.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

template <typename Opaque>
Bytes mask_where(const Image& image, int stride, Opaque opaque) {
    Bytes mask(stride * image.height());
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const auto byte_from = [&](int x, int dots) {
            int byte = 0;
            for (int dot = 0; dot < dots; ++dot) byte = 2 * byte + opaque(y * width + x + dot);
            return low_byte(byte << (8 - dots));
        };
        std::uint8_t* const row = &mask[y * stride];
        for (int x = 0; x + 8 <= width; x += 8) row[x / 8] = byte_from(x, 8);
        if (width % 8 != 0) row[width / 8] = byte_from(width & ~7, width % 8);
    }
    return mask;
}

Bytes mask_of(const Image& image, int stride) {
    if (!image.has_holes()) return {};
    const auto opacity = [](Rgba colour) { return is_hole(colour) ? 0 : 1; };
    if (!image.indexed()) return mask_where(image, stride, [&](int dot) { return opacity(image.colour(dot)); });
    std::array<int, 256> entries{};
    std::ranges::transform(image.palette(), entries.begin(), opacity);
    return mask_where(image, stride, [&entries, dots = image.bytes().data()](int dot) { return entries[dots[dot]]; });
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
