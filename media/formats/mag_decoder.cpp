#include <algorithm>

#include "flip98/media/formats/decoders.hpp"
#include "flip98/media/formats/mag.hpp"

namespace flip98 {
namespace {

constexpr std::uint8_t msx_machine = 0x03;

struct MagStreams {
    FileBytes change_bits;
    FileBytes change_bytes;
    FileBytes units;
};

/// From the header's zero byte, at which its offsets start, to the end of the file.
FileBytes after_mag_comment(FileBytes file) {
    ByteReader reader{file, 8};
    reader.skip_through(0x1A);
    reader.skip_through(0x00);
    return file.last(reader.rest().size() + 1);
}

/// The high nibble is the MSX's screen mode: 0, 1 and 5 have plain indices.
void check_msx_mode(std::uint8_t flags) {
    const int mode = flags >> 4;
    if (mode == 0 || mode == 1 || mode == 5) return;
    throw Error{"MSX pictures in {} colour cannot be read; convert it to PNG first", mode == 6 ? "2-bit" : "YJK"};
}

MagStreams read_mag_streams(ByteReader& header, FileBytes body, int palette_entries, int pair_count) {
    const auto stream = [&](std::uint32_t offset, std::uint32_t size) {
        if (size > 0 && offset < mag::header_bytes + 3U * palette_entries) {
            throw damaged("MAG", "its data overlap its header or palette");
        }
        return ByteReader{body, offset}.take(size);
    };
    const auto next_stream = [&] {
        const std::uint32_t offset = header.dword();
        return stream(offset, header.dword());
    };
    const std::uint32_t bits_offset = header.dword();
    return {stream(bits_offset, divide_up(pair_count, 8)), next_stream(), next_stream()};
}

Bytes expand_mag(MagStreams streams, mag::Row row, int height) {
    std::array<int, mag::sources.size()> bytes_back{};
    std::ranges::transform(mag::sources, bytes_back.begin(),
                           [&](Point from) { return 2 * (from.y * row.units() + from.x); });
    Bytes packed(2 * row.units() * height);
    std::uint8_t* const start = packed.data();
    std::uint8_t* to = start;
    const auto put_unit = [&](int code) {
        const std::size_t taken = code == 0 ? 2 : 0;
        if (streams.units.size() < taken) throw damaged("MAG", "its dots run out before the picture ends");
        if (bytes_back[code] > to - start) throw damaged("MAG", "it copies dots from outside the picture");
        store(to, load<std::uint16_t>(code == 0 ? streams.units.data() : to - bytes_back[code]));
        streams.units = streams.units.subspan(taken);
        to += 2;
    };
    Bytes row_codes(row.pairs);
    for (int y = 0, pair = 0; y < height; ++y) {
        for (std::uint8_t& codes : row_codes) {
            if (bit(streams.change_bits[pair / 8], 7 - pair % 8)) {
                if (streams.change_bytes.empty()) throw damaged("MAG", "its codes run out before the picture ends");
                codes ^= streams.change_bytes[0];
                streams.change_bytes = streams.change_bytes.subspan(1);
            }
            ++pair;
            for (const int code : {codes >> 4, codes & 15}) put_unit(code);
        }
    }
    return packed;
}

}  // namespace

Image decode_mag(FileBytes file) {
    const FileBytes body = after_mag_comment(file);
    ByteReader header{body, 1};
    const std::uint8_t machine = header.byte();
    const std::uint8_t machine_flags = header.byte();
    if (machine == msx_machine) check_msx_mode(machine_flags);
    const std::uint8_t mode = header.byte();
    const Point first{header.word(), header.word()};
    const Point last{header.word(), header.word()};
    if (last.x < first.x || last.y < first.y) throw damaged("MAG", "it ends above or left of where it starts");
    const int width = last.x - first.x + 1;
    const int height = last.y - first.y + 1;
    check_image_size(width, height);

    const int depth = (mode & mag::mode_256_colours) != 0 ? 8 : 4;
    const mag::Row row{first.x, last.x, depth};
    const MagStreams streams = read_mag_streams(header, body, 1 << depth, row.pairs * height);
    std::vector<Rgba> palette = read_period_palette(header, 1 << depth, GunOrder::grb);
    const Bytes packed = expand_mag(streams, row, height);

    Bytes indices(width * height);
    Bytes widened(row.dots_before + width);
    for (int y = 0; y < height; ++y) {
        unpack_dots(&packed[2 * row.units() * y], depth, widened);
        std::copy_n(&widened[row.dots_before], width, &indices[y * width]);
    }
    Image image{width, height, std::move(indices), std::move(palette)};
    image.placing = {first, (mode & mag::mode_200_lines) != 0};
    return image;
}

}  // namespace flip98
