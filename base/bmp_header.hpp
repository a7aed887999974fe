#pragma once

#include <array>
#include <cstdlib>

#include "flip98/base/byte_reader.hpp"

namespace flip98 {

/// The fields that every kind of BMP header has, or implies. None has been checked against the others.
struct BmpHeader {
    enum Compression : std::uint8_t { none, rle8, rle4, bit_fields };

    std::uint32_t dots_offset = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    bool top_down = false;
    int depth = 0;
    std::uint32_t compression = none;
    /// Red, green, blue and alpha, with `bit_fields`.
    std::array<std::uint32_t, 4> masks{};
    std::int64_t palette_offset = 0;
    /// Zero stands for all that the depth allows.
    std::int64_t declared_entries = 0;
    int bytes_per_entry = 4;

    /// Of an uncompressed picture, with the padding.
    std::int64_t row_bytes() const { return (width * depth + 31) / 32 * 4; }
    /// Where row `y`, counted from the top, is among the stored ones.
    std::int64_t stored_row(std::int64_t y) const { return top_down ? y : height - 1 - y; }
};

/// Throws an Error if the file ends within its header, or the header is of no known kind.
inline BmpHeader read_bmp_header(std::span<const std::uint8_t> file) {
    constexpr std::uint32_t os2_size = 12;
    constexpr std::uint32_t windows_size = 40;
    constexpr std::uint32_t smallest_with_alpha = 56;

    ByteReader fields{file, 10};
    BmpHeader header{.dots_offset = fields.dword()};
    const std::uint32_t size = fields.dword();
    if (size != os2_size && size < windows_size)
        throw Error{"not a valid BMP file (unknown kind of header); save it again"};
    const auto side = [&]() -> std::int64_t {
        return size == os2_size ? fields.word() : static_cast<std::int32_t>(fields.dword());
    };
    header.width = side();
    const std::int64_t signed_height = side();
    header.height = std::abs(signed_height);
    header.top_down = signed_height < 0;
    fields.skip(2);
    header.depth = fields.word();
    header.palette_offset = std::int64_t{14} + size;
    if (size == os2_size) {
        header.bytes_per_entry = 3;
        return header;
    }
    header.compression = fields.dword();
    fields.skip(12);
    header.declared_entries = fields.dword();
    fields.skip(4);
    if (header.compression == BmpHeader::bit_fields) {
        for (int i = 0; i < (size < smallest_with_alpha ? 3 : 4); ++i) header.masks[i] = fields.dword();
    }
    return header;
}

}  // namespace flip98
