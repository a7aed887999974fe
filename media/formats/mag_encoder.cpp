#include <algorithm>
#include <bit>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/media/formats/encoders.hpp"
#include "flip98/media/formats/mag.hpp"
#include "flip98/media/picture_file.hpp"

namespace flip98 {
namespace {

/// Loaders expect the comment at offset 32, after the machine's and the user's names.
constexpr std::string_view mag_preamble = "MAKI02  PC98 flip98             \x1A";

struct MagData {
    Bytes change_bits;
    Bytes change_bytes;
    Bytes units;
};

Bytes widened_rows(const Picture& picture, mag::Row row) {
    const Bytes indices = picture.indices();
    Bytes packed(2 * row.units() * picture.height());
    Bytes widened(4 * row.units());
    for (int y = 0; y < picture.height(); ++y) {
        std::copy_n(&indices[y * picture.width()], picture.width(), &widened[row.dots_before]);
        pack_nibbles(widened, &packed[2 * row.units() * y]);
    }
    return packed;
}

/// For each unit, a bit for every code that gives it. No copy crosses the left edge, which period loaders cannot do.
std::vector<std::uint16_t> usable_codes(const Bytes& packed, int units, int height) {
    std::vector<std::uint16_t> usable(units * height);
    const auto unit_at = [&](int x, int y) { return load<std::uint16_t>(&packed[2 * (y * units + x)]); };
    for (std::size_t code = 1; code < mag::sources.size(); ++code) {
        const Point from = mag::sources[code];
        for (int y = from.y; y < height; ++y) {
            for (int x = from.x; x < units; ++x) {
                usable[y * units + x] |= low_word(unit_at(x, y) == unit_at(x - from.x, y - from.y) ? 1U << code : 0);
            }
        }
    }
    return usable;
}

/// Keeping the code of the row above costs nothing. A new one is the one that lasts for the most rows.
int next_code(const std::vector<std::uint16_t>& usable, std::size_t unit, int units, int code_above) {
    unsigned lasting = usable[unit];
    if (lasting == 0) return 0;
    if (bit(lasting, code_above)) return code_above;
    for (unit += units; unit < usable.size() && (lasting & usable[unit]) != 0; unit += units) lasting &= usable[unit];
    return std::countr_zero(lasting);
}

MagData compress_mag(const Bytes& packed, mag::Row row, int height) {
    const std::vector<std::uint16_t> usable = usable_codes(packed, row.units(), height);
    MagData data{.change_bits = Bytes(2 * divide_up(row.pairs * height, 16))};
    const auto put_unit = [&](int unit, int code_above) {
        const int code = next_code(usable, unit, row.units(), code_above);
        if (code == 0) data.units.insert(data.units.end(), {packed[2 * unit], packed[2 * unit + 1]});
        return code;
    };
    Bytes row_codes(row.pairs);
    for (int pair = 0; pair < row.pairs * height; ++pair) {
        std::uint8_t& above = row_codes[pair % row.pairs];
        const int first = put_unit(2 * pair, above >> 4);
        const std::uint8_t codes = low_byte(first << 4 | put_unit(2 * pair + 1, above & 15));
        if (codes == above) continue;
        data.change_bits[pair / 8] |= low_byte(0x80 >> pair % 8);
        data.change_bytes.push_back(codes ^ std::exchange(above, codes));
    }
    if (data.change_bytes.size() % 2 != 0) data.change_bytes.push_back(0);  // Every part starts on a word.
    return data;
}

}  // namespace

Bytes encode_mag(const Picture& picture, const Placing& placing) {
    const Point first = placing.place.value_or(Point{});
    const Point last{first.x + picture.width() - 1, first.y + picture.height() - 1};
    if (std::min(first.x, first.y) < 0 || std::max(last.x, last.y) > 0xFFFF) {
        throw Error{"a MAG picture must lie between 0,0 and 65535,65535; give it another place"};
    }
    const mag::Row row{first.x, last.x, 4};
    const MagData data = compress_mag(widened_rows(picture, row), row, picture.height());

    Bytes file{mag_preamble.begin(), mag_preamble.end()};
    const auto put = [&](int size, std::initializer_list<std::size_t> numbers) {
        for (const std::size_t number : numbers) {
            for (int i = 0; i < size; ++i) file.push_back(low_byte(number >> 8 * i));
        }
    };
    const std::size_t bits_at = mag::header_bytes + 3 * palette_size;
    const std::size_t bytes_at = bits_at + data.change_bits.size();
    put(1, {0, 0, 0, placing.double_height ? mag::mode_200_lines : 0U});
    put(2, {low_word(first.x), low_word(first.y), low_word(last.x), low_word(last.y)});
    put(4, {bits_at, bytes_at, data.change_bytes.size(), bytes_at + data.change_bytes.size(), data.units.size()});
    for (const Rgb444 entry : picture.palette) {
        const Rgba colour = to_rgba(entry);
        put(1, {colour.green, colour.red, colour.blue});
    }
    for (const Bytes* part : {&data.change_bits, &data.change_bytes, &data.units}) {
        file.insert(file.end(), part->begin(), part->end());
    }
    return file;
}

}  // namespace flip98
