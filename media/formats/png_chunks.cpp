#include "flip98/media/formats/png_chunks.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>

#include "flip98/base/bits.hpp"

namespace flip98 {

Bytes begin_png(int width, int height, int depth, PngColours colours) {
    Bytes header;
    append_png_numbers(header, {width, height});
    for (const int field : {depth, static_cast<int>(colours), 0, 0, 0}) header.push_back(low_byte(field));
    Bytes png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    append_chunk(png, "IHDR", header);
    return png;
}

void append_png_numbers(Bytes& bytes, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers) {
        for (const int shift : {24, 16, 8, 0}) bytes.push_back(low_byte(number >> shift));
    }
}

Bytes png_chunk(std::string_view type, std::span<const std::uint8_t> data) {
    Bytes chunk;
    chunk.reserve(data.size() + 12);
    append_png_numbers(chunk, {std::ssize(data)});
    chunk.insert(chunk.end(), type.begin(), type.end());
    chunk.insert(chunk.end(), data.begin(), data.end());
    append_png_numbers(chunk, {libdeflate_crc32(0, &chunk[4], chunk.size() - 4)});
    return chunk;
}

void append_chunk(Bytes& png, std::string_view type, const Bytes& data) {
    const Bytes chunk = png_chunk(type, data);
    png.insert(png.end(), chunk.begin(), chunk.end());
}

Bytes zlib_stream(const Bytes& bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
        libdeflate_alloc_compressor(level), libdeflate_free_compressor};
    if (!compressor) throw std::bad_alloc{};
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): most of it is never touched.
    const auto stream = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    const std::size_t size = libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), stream.get(), room);
    return {stream.get(), stream.get() + size};
}

}  // namespace flip98
