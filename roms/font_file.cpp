#include <algorithm>

#include "flip98/base/bits.hpp"
#include "flip98/base/bmp_header.hpp"
#include "flip98/base/error.hpp"
#include "flip98/base/files.hpp"
#include "flip98/roms/character_rom.hpp"
#include "flip98/roms/small_glyph.hpp"

namespace flip98 {
namespace {

/// Lets a FONT.BMP that was saved in full colour get as far as the message that says so.
constexpr std::size_t largest_font_file = 32 * mebibyte;

constexpr int font_rom_size = 288'768;
constexpr int font_bmp_side = 2048;
constexpr int font_bmp_pitch = font_bmp_side / 8;

/// Takes `half_of(row, cell, half)` for JIS rows 1 to `last_row`, in the order of a FONT.ROM.
template <typename HalfOf>
void read_two_byte(CharacterRom& rom, int last_row, int first_cell, HalfOf half_of) {
    for (int row = 1; row <= last_row; ++row) {
        for (int cell = first_cell; cell < CharacterRom::cells; ++cell) {
            rom.two_byte[row][cell] = {half_of(row, cell, 0), half_of(row, cell, 1)};
        }
    }
    // The user-defined characters are RAM: a dump has whatever the machine had loaded.
    rom.two_byte[86] = rom.two_byte[87] = {};
}

/// The 8x8 set, the 8x16 set, then 92 rows of cells 20h-7Fh, each a left half and a right half.
void read_font_rom(const Bytes& file, CharacterRom& rom) {
    const auto glyph = [&](int start, int number) { return load<Glyph>(&file[start + number * sizeof(Glyph)]); };
    for (int code = 0; code < 256; ++code) {
        rom.small_ank[code] = doubled_lines(&file[code * 8]);
        rom.ank[code] = glyph(0x800, code);
    }
    read_two_byte(rom, 92, 0x20, [&](int row, int cell, int half) {
        return glyph(0x1800, ((row - 1) * 96 + cell - 0x20) * 2 + half);
    });
}

void check_font_bmp(const BmpHeader& header, std::size_t file_size, const std::string& name) {
    if (header.width != font_bmp_side || header.height != font_bmp_side) {
        throw Error{"{}: a picture of {}x{} dots, but a FONT.BMP has 2048x2048", name, header.width, header.height};
    }
    if (header.depth != 1) {
        throw Error{"{}: has {} bits per dot; save it as a 1-bit (monochrome) BMP", name, header.depth};
    }
    if (header.compression != BmpHeader::none) throw Error{"{}: compressed; save it as an uncompressed BMP", name};
    const std::uint64_t whole_size = std::uint64_t{header.dots_offset} + font_bmp_pitch * font_bmp_side;
    if (file_size < whole_size) {
        throw Error{"{}: cut short at {} of {} bytes; copy it again", name, file_size, whole_size};
    }
}

/// The 8x16 set runs along the top. Below it, each JIS row is a column 16 dots wide. There is no 8x8 set.
void read_font_bmp(const Bytes& file, const std::string& name, CharacterRom& rom) {
    const BmpHeader header = naming_errors(name, [&] { return read_bmp_header(file); });
    check_font_bmp(header, file.size(), name);

    const auto eight_dots = [&](int column, int y) {
        return file[header.dots_offset + header.stored_row(y) * font_bmp_pitch + column];
    };
    // Paint programs reorder the palette and emulators ignore it, so only the space tells which bit is paper.
    const std::uint8_t paper = bit(eight_dots(' ', 0), 7) ? 0xFF : 0x00;
    const auto glyph = [&](int column, int cell) {
        Glyph lines{};
        for (int line = 0; line < 16; ++line) lines[line] = eight_dots(column, cell * 16 + line) ^ paper;
        return lines;
    };

    for (int code = 0; code < 256; ++code) rom.ank[code] = glyph(code, 0);
    std::ranges::transform(rom.ank, rom.small_ank.begin(), merged_lines);
    read_two_byte(rom, 95, 1, [&](int row, int cell, int half) { return glyph(row * 2 + half, cell); });
}

}  // namespace

std::shared_ptr<const CharacterRom> load_character_rom(const std::filesystem::path& path) {
    const Bytes file = read_file(path, largest_font_file);
    auto rom = std::make_shared<CharacterRom>();
    if (as_text(file).starts_with("BM")) {
        read_font_bmp(file, path.string(), *rom);
    } else if (file.size() == font_rom_size) {
        read_font_rom(file, *rom);
    } else {
        throw Error{"{}: not a whole PC-98 font ({} bytes); give a FONT.ROM of {} bytes or a 2048x2048 FONT.BMP",
                    path.string(), file.size(), font_rom_size};
    }
    return rom;
}

}  // namespace flip98
