#include "flip98/media/formats/decoders.hpp"

namespace flip98 {
namespace {

constexpr int maki_row_bytes = screen_width / 2;
constexpr int tile_side = 4;
constexpr int tiles_across = maki_row_bytes / tile_side;
constexpr int tile_count = tiles_across * screen_height / tile_side;

/// For each tile, a bit for each of its bytes that the file stores.
std::vector<std::uint16_t> read_tile_marks(ByteReader& reader) {
    const FileBytes has_marks = reader.take(tile_count / 8);
    std::vector<std::uint16_t> marks(tile_count);
    for (int tile = 0; tile < tile_count; ++tile) {
        if (bit(has_marks[tile / 8], 7 - tile % 8)) marks[tile] = reader.big_endian_word();
    }
    return marks;
}

}  // namespace

Image decode_maki(FileBytes file) {
    const std::uint8_t kind = ByteReader{file, 6}.byte();
    if (kind != 'A' && kind != 'B') throw damaged("MAKI01", "it is of neither kind A nor kind B");
    ByteReader reader{file, 48};
    std::vector<Rgba> palette = read_period_palette(reader, palette_size, GunOrder::grb);
    const std::vector<std::uint16_t> marks = read_tile_marks(reader);

    Bytes packed(maki_row_bytes * screen_height);
    for (int y = 0; y < screen_height; ++y) {
        for (int tile = 0; tile < tiles_across; ++tile) {
            const unsigned row_marks = marks[y / tile_side * tiles_across + tile] >> (12 - y % tile_side * 4) & 15;
            for (int x = 0; x < tile_side && row_marks != 0; ++x) {
                if (bit(row_marks, 3 - x)) packed[y * maki_row_bytes + tile * tile_side + x] = reader.byte();
            }
        }
    }
    const std::size_t above = maki_row_bytes * (kind == 'A' ? 2 : 4);
    for (std::size_t at = above; at < packed.size(); at += 8) {
        store(&packed[at], load<std::uint64_t>(&packed[at]) ^ load<std::uint64_t>(&packed[at - above]));
    }
    Bytes indices(screen_width * screen_height);
    unpack_dots(packed.data(), 4, indices);
    return {screen_width, screen_height, std::move(indices), std::move(palette)};
}

}  // namespace flip98
