#include <algorithm>
#include <cstring>

#include "flip98/media/formats/encoders.hpp"
#include "flip98/media/formats/png_chunks.hpp"
#include "flip98/media/picture_file.hpp"

namespace flip98 {
namespace {

constexpr int quick_compression = 2;
constexpr int thorough_compression = 7;

void append_palette(Bytes& png, const std::vector<Rgba>& palette) {
    Bytes colours;
    Bytes alphas;
    for (const Rgba entry : palette) {
        colours.insert(colours.end(), {entry.red, entry.green, entry.blue});
        alphas.push_back(entry.alpha);
    }
    while (!alphas.empty() && alphas.back() == 255) alphas.pop_back();
    append_chunk(png, "PLTE", colours);
    if (!alphas.empty()) append_chunk(png, "tRNS", alphas);
}

void append_placing(Bytes& png, const Placing& placing) {
    if (placing.double_height) append_chunk(png, "pHYs", {png_tall_dots.begin(), png_tall_dots.end()});
    if (const auto place = placing.place) {
        append_chunk(png, png_place_chunk,
                     {high_byte(place->x), low_byte(place->x), high_byte(place->y), low_byte(place->y)});
    }
}

Bytes indexed_rows(const Image& image, int depth) {
    const int stride = 1 + divide_up(image.width() * depth, 8);
    Bytes rows(stride * image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto dots = image.bytes().subspan(y * image.width(), image.width());
        if (depth == 8) {
            std::ranges::copy(dots, &rows[y * stride + 1]);
        } else {
            pack_nibbles(dots, &rows[y * stride + 1]);
        }
    }
    return rows;
}

/// Each row starts with filter 0: art in few colours packs best as it is.
Bytes rgb_rows(int width, int height, std::span<const std::uint8_t> rgba) {
    Bytes rows((1 + 3 * width) * height);
    std::uint8_t* to = rows.data();
    for (int y = 0; y < height; ++y) {
        ++to;
        for (int x = 0; x < width; ++x, to += 3) std::memcpy(to, &rgba[4 * (y * width + x)], 3);
    }
    return rows;
}

}  // namespace

Bytes encode_png(int width, int height, std::span<const std::uint8_t> rgba) {
    check_image_bytes(width, height, 4, rgba);
    Bytes png = begin_png(width, height, 8, PngColours::rgb);
    append_chunk(png, "IDAT", zlib_stream(rgb_rows(width, height, rgba), quick_compression));
    append_chunk(png, "IEND", {});
    return png;
}

Bytes encode_png(const Sprite& sprite, bool double_height) {
    const Image image = to_image(sprite);
    const int depth = image.palette().size() > palette_size ? 8 : 4;
    Bytes png = begin_png(image.width(), image.height(), depth, PngColours::indexed);
    append_palette(png, image.palette());
    append_placing(png, {sprite.place, double_height});
    append_chunk(png, "IDAT", zlib_stream(indexed_rows(image, depth), thorough_compression));
    append_chunk(png, "IEND", {});
    return png;
}

}  // namespace flip98
