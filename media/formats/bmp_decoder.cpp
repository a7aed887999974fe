#include <algorithm>
#include <array>
#include <bit>

#include "flip98/base/bmp_header.hpp"
#include "flip98/media/formats/decoders.hpp"

namespace flip98 {
namespace {

constexpr std::array bmp_depths{1, 2, 4, 8, 16, 24, 32};

bool has_runs(const BmpHeader& header) {
    return header.compression == BmpHeader::rle8 || header.compression == BmpHeader::rle4;
}

void check_bmp(const BmpHeader& header, FileBytes file) {
    if (header.compression > BmpHeader::bit_fields) throw damaged("BMP", "unknown compression");
    if (std::ranges::count(bmp_depths, header.depth) == 0) throw damaged("BMP", "unknown depth");
    check_image_size(header.width, header.height);
    if (header.dots_offset < header.palette_offset) throw damaged("BMP", "its dots overlap its header");
    if (has_runs(header)) {
        if (header.depth != (header.compression == BmpHeader::rle8 ? 8 : 4) || header.top_down) {
            throw damaged("BMP", "its compression does not suit its depth or row order");
        }
    } else if (header.dots_offset + header.row_bytes() * header.height > std::ssize(file)) {
        throw cut_short();
    }
}

std::vector<Rgba> bmp_palette(const BmpHeader& header, FileBytes file) {
    std::int64_t entries = header.declared_entries == 0 ? 1 << header.depth : header.declared_entries;
    // OS/2's header has no count, and its palette ends where the dots begin.
    if (header.bytes_per_entry == 3)
        entries = std::clamp<std::int64_t>((header.dots_offset - header.palette_offset) / 3, 1, entries);
    if (header.dots_offset < header.palette_offset + entries * header.bytes_per_entry) {
        throw damaged("BMP", "its dots overlap its palette");
    }
    ByteReader reader{file, static_cast<std::size_t>(header.palette_offset)};
    std::vector<Rgba> palette(std::min<std::int64_t>(entries, 1 << header.depth));
    for (Rgba& entry : palette) {
        const FileBytes bytes = reader.take(header.bytes_per_entry);
        entry = {bytes[2], bytes[1], bytes[0]};
    }
    return palette;
}

const std::uint8_t* bmp_row(const BmpHeader& header, FileBytes file, std::int64_t y) {
    return &file[header.dots_offset + header.stored_row(y) * header.row_bytes()];
}

Bytes plain_indices(const BmpHeader& header, FileBytes file) {
    Bytes indices(header.width * header.height);
    for (std::int64_t y = 0; y < header.height; ++y) {
        unpack_dots(bmp_row(header, file, y), header.depth, std::span{indices}.subspan(y * header.width, header.width));
    }
    return indices;
}

/// Calls `put(first dot, count, packed dots)` for each run. Dots that no run covers have index 0.
template <typename Put>
void follow_runs(const BmpHeader& header, FileBytes file, Put put) {
    enum Escape : std::uint8_t { end_of_row, end_of_picture, jump };
    const std::int64_t padded_width = header.row_bytes() * 8 / header.depth;  // Some writers encode the padding.
    ByteReader reader{file, header.dots_offset};
    std::array<std::uint8_t, 256> repeated{};
    for (std::int64_t x = 0, y = 0;;) {
        const int count = reader.byte();
        const std::uint8_t code = reader.byte();
        if (count == 0 && code == end_of_picture) return;
        if (count == 0 && code == end_of_row) {
            x = 0;
            ++y;
        } else if (count == 0 && code == jump) {
            x += reader.byte();
            y += reader.byte();
        } else {
            const int length = count == 0 ? code : count;
            if (x + length > padded_width || y >= header.height) throw damaged("BMP", "a run leaves the picture");
            std::fill_n(repeated.begin(), count, code);
            const FileBytes packed = count == 0 ? reader.take(2 * divide_up(code * header.depth, 16)) : repeated;
            if (x < header.width)
                put(header.stored_row(y) * header.width + x, std::min<std::int64_t>(length, header.width - x), packed);
            x += length;
        }
    }
}

Bytes run_length_indices(const BmpHeader& header, FileBytes file) {
    follow_runs(header, file, [](auto...) {});  // A cut file is refused before its dots are allocated.
    Bytes indices(header.width * header.height);
    follow_runs(header, file, [&](std::int64_t first, std::int64_t count, FileBytes packed) {
        unpack_dots(packed.data(), header.depth, std::span{indices}.subspan(first, count));
    });
    return indices;
}

/// One gun's bits within a dot, widened to eight by repeating them.
class BitField {
public:
    BitField(std::uint32_t mask, std::uint8_t if_absent)
        : mask_{mask}, shift_{std::max(24 - std::countl_zero(mask), 0)} {
        levels_.fill(if_absent);
        if (mask == 0) return;
        const int unused_above = std::countl_zero(low_byte(mask >> shift_));
        const int width = 8 - unused_above - std::countr_zero(mask >> shift_);
        for (unsigned value = 0; value < levels_.size(); ++value) {
            unsigned level = value << unused_above;
            for (int filled = width; filled < 8; filled *= 2) level |= level >> filled;
            levels_[value] = low_byte(level);
        }
    }
    std::uint8_t of(std::uint32_t dot) const { return levels_[(dot & mask_) >> shift_]; }

private:
    std::uint32_t mask_;
    int shift_;
    std::array<std::uint8_t, 256> levels_{};
};

std::array<std::uint32_t, 4> masks_of(const BmpHeader& header) {
    if (header.compression == BmpHeader::bit_fields) return header.masks;
    if (header.depth == 16) return {0x7C00, 0x03E0, 0x001F, 0};
    return {0xFF'0000, 0xFF00, 0xFF, header.depth == 32 ? 0xFF00'0000 : 0};
}

Bytes direct_colours(const BmpHeader& header, FileBytes file) {
    const auto masks = masks_of(header);
    const BitField red{masks[0], 0};
    const BitField green{masks[1], 0};
    const BitField blue{masks[2], 0};
    const BitField alpha{masks[3], 255};
    const int step = header.depth / 8;
    Bytes rgba(4 * header.width * header.height);
    std::uint8_t* to = rgba.data();
    int any_alpha = 0;
    for (std::int64_t y = 0; y < header.height; ++y) {
        // Each load ends at a dot's last byte, so that it never leaves the file.
        const std::uint8_t* from = bmp_row(header, file, y) + step - 4;
        for (std::int64_t x = 0; x < header.width; ++x, from += step, to += 4) {
            const std::uint32_t dot = load<std::uint32_t>(from) >> (32 - 8 * step);
            store(to, Rgba{red.of(dot), green.of(dot), blue.of(dot), alpha.of(dot)});
            any_alpha |= alpha.of(dot);
        }
    }
    // Most programs leave the fourth byte zero, and mean nothing by it.
    for (std::size_t at = 3; any_alpha == 0 && at < rgba.size(); at += 4) rgba[at] = 255;
    return rgba;
}

}  // namespace

Image decode_bmp(FileBytes file) {
    const BmpHeader header = read_bmp_header(file);
    check_bmp(header, file);
    const auto width = static_cast<int>(header.width);
    const auto height = static_cast<int>(header.height);
    if (header.depth > 8) return {width, height, direct_colours(header, file)};
    std::vector<Rgba> palette = bmp_palette(header, file);
    return {width, height, has_runs(header) ? run_length_indices(header, file) : plain_indices(header, file),
            std::move(palette)};
}

}  // namespace flip98
