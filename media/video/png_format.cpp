#include "flip98/media/video/png_format.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>
#include <utility>

#include "flip98/media/video/clip.hpp"

namespace flip98 {
namespace {

/// In RGB, `see_through` is the colour 1, 1, 1, which the PC-98 cannot show.
constexpr auto rgb_of_code = [] {
    std::array<std::uint32_t, colour_codes + 1> table{};
    for (ColourCode code = 0; code < colour_codes; ++code) table[code] = rgba_of(code);
    table[see_through] = 0x01'01'01;
    return table;
}();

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

void append_bytes(Bytes& bytes, const Bytes& more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

}  // namespace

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

PngFormat::PngFormat(const ColourSet& colours) : has_see_through_{colours.codes().back() == see_through} {
    if (colours.size() <= most_table_entries) table_.emplace(colours);
}

Bytes PngFormat::header(Size size) const {
    Bytes fields;
    append_png_numbers(fields, {size.width, size.height});
    fields.insert(fields.end(), {8, low_byte(table_ ? 3 : 2), 0, 0, 0});  // 8 bits, indexed or RGB, not interlaced.

    Bytes png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    append_bytes(png, png_chunk("IHDR", fields));
    if (table_) append_bytes(png, png_chunk("PLTE", table_->rgb()));
    if (has_see_through_) append_bytes(png, png_chunk("tRNS", table_ ? Bytes{0} : Bytes{0, 1, 0, 1, 0, 1}));
    return png;
}

/// RGB has no head start on other encoders, so it takes the harder search.
Bytes PngFormat::packed(const Canvas& canvas) const { return zlib_stream(rows_of(canvas), table_ ? 5 : 7); }

/// Each row starts with filter 0: art in few colours packs best as it is.
Bytes PngFormat::rows_of(const Canvas& canvas) const {
    const std::size_t pitch = 1 + (table_ ? 1 : 3) * canvas.width();
    Bytes rows(pitch * canvas.height() + 1);  // The last store of four bytes needs one to spare.
    for (int y = 0; y < canvas.height(); ++y) {
        std::uint8_t* to = &rows[y * pitch];
        *to++ = 0;
        if (table_) {
            table_->write_indices(canvas.row(y), to);
        } else {
            for (const ColourCode code : canvas.row(y)) store(std::exchange(to, to + 3), rgb_of_code[code]);
        }
    }
    rows.pop_back();
    return rows;
}

Bytes encode_still(const Canvas& picture) {
    const PngFormat format{ColourSet{picture}};
    Bytes png = format.header(picture.size());
    append_bytes(png, png_chunk("IDAT", format.packed(picture)));
    append_bytes(png, png_chunk("IEND", {}));
    return png;
}

}  // namespace flip98
