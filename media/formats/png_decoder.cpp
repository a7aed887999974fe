#include <spng.h>

#include <algorithm>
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

/// From the chunks before the dots. libspng would give a private one only by keeping every frame of an APNG too.
Placing png_placing(FileBytes file) {
    Placing placing;
    for (ByteReader chunks{file, 8};; chunks.skip(4)) {
        const std::uint32_t size = chunks.big_endian_dword();
        const std::string_view type = as_text(chunks.take(4));
        if (type == "IDAT") return placing;
        const FileBytes data = chunks.take(size);
        if (type == "pHYs") placing.double_height = std::ranges::equal(data, png_tall_dots);
        if (ByteReader fields{data}; type == png_place_chunk && size == 4) {
            placing.place = Point{fields.big_endian_word(), fields.big_endian_word()};
        }
    }
}

}  // namespace

Image decode_png(FileBytes file) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(0), spng_ctx_free};
    check(spng_set_chunk_limits(png.get(), most_metadata, most_metadata));
    check(spng_set_png_buffer(png.get(), file.data(), file.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(png.get(), &header));
    check_image_size(header.width, header.height);
    const std::size_t fewest_bytes =
        std::size_t{header.width} * header.height * header.bit_depth / 8 / best_deflate_ratio;
    if (file.size() < fewest_bytes || as_text(file).rfind(end_chunk) == std::string_view::npos) throw cut_short();

    Image image = png_dots(png.get(), header);
    image.placing = png_placing(file);
    return image;
}

}  // namespace flip98
