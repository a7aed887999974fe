#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <new>

#include "flip98/media/picture_file.hpp"

namespace flip98 {
namespace {

constexpr int compression_level = 2;

void append_big_endian(Bytes& bytes, std::size_t number) {
    for (const int shift : {24, 16, 8, 0}) bytes.push_back(low_byte(number >> shift));
}

void append_chunk(Bytes& png, std::string_view type, const Bytes& data) {
    append_big_endian(png, data.size());
    const std::size_t start = png.size();
    png.insert(png.end(), type.begin(), type.end());
    png.insert(png.end(), data.begin(), data.end());
    append_big_endian(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

Bytes rgb_header(int width, int height) {
    Bytes header;
    append_big_endian(header, width);
    append_big_endian(header, height);
    for (const int field : {8, 2, 0, 0, 0}) header.push_back(low_byte(field));  // 8 bits, RGB, not interlaced.
    return header;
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

Bytes compressed(const Bytes& bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
        libdeflate_alloc_compressor(compression_level), libdeflate_free_compressor};
    if (!compressor) throw std::bad_alloc{};
    Bytes stream(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()));
    stream.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), stream.data(), stream.size()));
    return stream;
}

}  // namespace

Bytes encode_png(int width, int height, std::span<const std::uint8_t> rgba) {
    check_image_bytes(width, height, 4, rgba);
    Bytes png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    append_chunk(png, "IHDR", rgb_header(width, height));
    append_chunk(png, "IDAT", compressed(rgb_rows(width, height, rgba)));
    append_chunk(png, "IEND", {});
    return png;
}

}  // namespace flip98
