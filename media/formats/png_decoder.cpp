#include <spng.h>

#include <memory>

#include "flip98/media/formats/decoders.hpp"
#include "flip98/media/formats/encoders.hpp"

namespace flip98 {
namespace {

constexpr std::size_t most_metadata = 64 * mebibyte;
constexpr std::size_t best_deflate_ratio = 1032;
/// With its checksum, which libspng does not read.
constexpr std::string_view end_chunk = "IEND\xAE\x42\x60\x82";

void check(int status) {
    if (status == SPNG_IO_EOF || status == SPNG_EOF) throw cut_short();
    if (status != SPNG_OK) throw damaged("PNG", spng_strerror(status));
}

Bytes decode_dots(spng_ctx* png, spng_format format, int flags) {
    std::size_t size = 0;
    check(spng_decoded_image_size(png, format, &size));
    Bytes dots(size);
    check(spng_decode_image(png, dots.data(), size, format, flags));
    check(spng_decode_chunks(png));  // Faults may follow the last dot.
    return dots;
}

std::vector<Rgba> palette_of(spng_ctx* png) {
    spng_plte colours{};
    check(spng_get_plte(png, &colours));
    spng_trns alphas{};
    if (const int status = spng_get_trns(png, &alphas); status != SPNG_ECHUNKAVAIL) check(status);
    std::vector<Rgba> palette(colours.n_entries);
    for (std::size_t i = 0; i < palette.size(); ++i) {
        palette[i] = {colours.entries[i].red, colours.entries[i].green, colours.entries[i].blue};
        if (i < alphas.n_type3_entries) palette[i].alpha = alphas.type3_alpha[i];
    }
    return palette;
}

Bytes one_byte_a_dot(Bytes packed, int width, int height, int depth) {
    if (depth == 8) return packed;
    const int stride = divide_up(width * depth, 8);
    Bytes indices(width * height);
    for (int y = 0; y < height; ++y)
        unpack_dots(&packed[y * stride], depth, std::span{indices}.subspan(y * width, width));
    return indices;
}

Image png_dots(spng_ctx* png, const spng_ihdr& header) {
    const auto width = static_cast<int>(header.width);
    const auto height = static_cast<int>(header.height);
    if (header.color_type != SPNG_COLOR_TYPE_INDEXED) {
        return {width, height, decode_dots(png, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS)};
    }
    Bytes indices = one_byte_a_dot(decode_dots(png, SPNG_FMT_PNG, 0), width, height, header.bit_depth);
    return {width, height, std::move(indices), palette_of(png)};
}

Placing png_placing(spng_ctx* png) {
    Placing placing;
    spng_phys shape{};
    placing.double_height =
        spng_get_phys(png, &shape) == SPNG_OK && shape.unit_specifier == 0 && shape.ppu_x == 2 && shape.ppu_y == 1;
    std::uint32_t count = 0;
    if (spng_get_unknown_chunks(png, nullptr, &count) != SPNG_OK) return placing;
    std::vector<spng_unknown_chunk> chunks(count);
    check(spng_get_unknown_chunks(png, chunks.data(), &count));
    for (const spng_unknown_chunk& chunk : chunks) {
        if (as_text(chunk.type) != png_place_chunk || chunk.length != 4) continue;
        ByteReader fields{{static_cast<const std::uint8_t*>(chunk.data), chunk.length}};
        placing.place = Point{fields.big_endian_word(), fields.big_endian_word()};
    }
    return placing;
}

}  // namespace

Image decode_png(FileBytes file) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(0), spng_ctx_free};
    check(spng_set_chunk_limits(png.get(), most_metadata, most_metadata));
    check(spng_set_option(png.get(), SPNG_KEEP_UNKNOWN_CHUNKS, 1));
    check(spng_set_png_buffer(png.get(), file.data(), file.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(png.get(), &header));
    check_image_size(header.width, header.height);
    const std::size_t fewest_bytes =
        std::size_t{header.width} * header.height * header.bit_depth / 8 / best_deflate_ratio;
    if (file.size() < fewest_bytes || as_text(file).rfind(end_chunk) == std::string_view::npos) throw cut_short();

    Image image = png_dots(png.get(), header);
    image.placing = png_placing(png.get());
    return image;
}

}  // namespace flip98
