#include <algorithm>

#include "flip98/media/formats/pi_dots.hpp"

// The headers of Pi and of the games' formats that are made from it.
namespace flip98 {
namespace {

struct PiExtension {
    std::optional<Point> place;
    std::optional<int> transparent;
};

PiExtension read_pi_extension(FileBytes area) {
    enum Tag : std::uint8_t { place = 1, transparent = 2, first_long_tag = 0x20 };
    PiExtension extension;
    for (ByteReader reader{area}; reader.rest().size() >= 5;) {
        const std::uint8_t tag = reader.byte();
        if (tag >= first_long_tag) break;
        const Point words{reader.big_endian_word(), reader.big_endian_word()};
        if (tag == place) extension.place = words;
        if (tag == transparent) extension.transparent = words.y;
    }
    return extension;
}

std::vector<Rgba> read_low_nibble_palette(ByteReader& reader) {
    std::vector<Rgba> palette(palette_size);
    const auto level = [&] { return low_byte(reader.byte() & 15); };
    for (Rgba& entry : palette) entry = to_rgba({level(), level(), level()});
    return palette;
}

/// Two levels to a byte, the first in the low nibble, under a key that counts up from E7.
std::vector<Rgba> read_gta_palette(ByteReader& reader) {
    const FileBytes bytes = reader.take(3 * palette_size / 2);
    const auto level = [&](int number) {
        return low_byte((bytes[number / 2] ^ (0xE7 + number / 2)) >> number % 2 * 4 & 15);
    };
    std::vector<Rgba> palette(palette_size);
    for (int i = 0; i < palette_size; ++i) palette[i] = to_rgba({level(3 * i), level(3 * i + 1), level(3 * i + 2)});
    return palette;
}

Image pi_image(const ByteReader& reader, Point size, std::vector<Rgba> palette) {
    const int depth = palette.size() == palette_size ? 4 : 8;
    return {size.x, size.y, expand_pi_dots(reader.rest(), size.x, size.y, depth), std::move(palette)};
}

}  // namespace

Image decode_pi(FileBytes file, const ReadOptions& options) {
    if (std::ranges::find(file, 0x1A) == file.end()) throw Error{"the file is cut short, or is not a Pi picture"};
    ByteReader reader{file, 2};
    reader.skip_through(0x1A);
    reader.skip_through(0x00);
    const bool has_palette = !bit(reader.byte(), 7);
    const Point dot_shape{reader.byte(), reader.byte()};
    const int depth = reader.byte();
    if (depth != 4 && depth != 8) throw damaged("Pi", fmt::format("{} bits a dot", depth));
    if (depth == 8 && !has_palette) throw Error{"a Pi picture in 256 colours needs its palette; save it with one"};
    reader.skip(4);
    const PiExtension extension = read_pi_extension(reader.take(reader.big_endian_word()));
    const Point size{reader.big_endian_word(), reader.big_endian_word()};

    std::vector<Rgba> palette = assumed_palette(options);
    if (has_palette) {
        const bool is_grp = as_text(file).starts_with("ZN") && depth == 4;
        palette = is_grp ? read_low_nibble_palette(reader) : read_period_palette(reader, 1 << depth, GunOrder::rgb);
    }
    if (extension.transparent && *extension.transparent < 1 << depth) palette[*extension.transparent].alpha = 0;
    Image image = pi_image(reader, size, std::move(palette));
    image.placing = {extension.place, dot_shape.y > 0 && dot_shape.x == 2 * dot_shape.y};
    return image;
}

Image decode_headerless_pi(FileBytes file) {
    ByteReader reader{file};
    const Point size{reader.big_endian_word(), reader.big_endian_word()};
    std::vector<Rgba> palette = read_period_palette(reader, palette_size, GunOrder::rgb);
    return pi_image(reader, size, std::move(palette));
}

Image decode_gta(FileBytes file) {
    ByteReader reader{file, 10};
    const Point size{reader.word(), reader.word()};
    reader.skip(2);
    std::vector<Rgba> palette = read_gta_palette(reader);
    return pi_image(reader, size, std::move(palette));
}

}  // namespace flip98
