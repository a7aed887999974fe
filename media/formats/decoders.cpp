#include "flip98/media/formats/decoders.hpp"

#include <algorithm>

namespace flip98 {

std::vector<Rgba> read_period_palette(ByteReader& reader, int entries, GunOrder order) {
    std::vector<Rgba> palette(entries);
    for (Rgba& entry : palette) {
        entry = {reader.byte(), reader.byte(), reader.byte()};
        if (order == GunOrder::grb) std::swap(entry.red, entry.green);
        if (entries == palette_size) entry = to_rgba(to_rgb444(entry));
    }
    return palette;
}

std::vector<Rgba> assumed_palette(const ReadOptions& options) {
    std::vector<Rgba> palette(palette_size);
    for (int i = 0; i < palette_size; ++i) {
        palette[i] = to_rgba(options.palette ? (*options.palette)[i] : digital_colour(i % 8, i < 8 ? 7 : 15));
    }
    return palette;
}

void unpack_dots(const std::uint8_t* packed, int depth, std::span<std::uint8_t> dots) {
    if (depth == 8) {
        std::copy_n(packed, dots.size(), dots.begin());
        return;
    }
    std::size_t done = 0;
    if (depth == 4) {  // The usual depth, in a loop that the compiler makes vector code of.
        std::uint8_t* const to = dots.data();
        const std::size_t pairs = dots.size() / 2;
        for (std::size_t i = 0; i < pairs; ++i) {
            const std::uint8_t pair = packed[i];
            to[2 * i] = pair >> 4;
            to[2 * i + 1] = pair & 15;
        }
        done = 2 * pairs;
    }
    for (std::size_t x = done; x < dots.size(); ++x) {
        dots[x] = low_byte(packed[x * depth / 8] >> (8 - depth - x * depth % 8) & ((1 << depth) - 1));
    }
}

}  // namespace flip98
