#include <gmock/gmock.h>

#include "flip98/roms/character_rom.hpp"
#include "support/scratch.hpp"

namespace flip98 {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Halves = std::array<Glyph, 2>;

std::string little_endian(int value, int size) {
    std::string bytes;
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(value >> (8 * byte));
    return bytes;
}

/// A FONT.BMP in the forms that paint programs give it.
struct Bmp {
    int header_size = 40;
    bool top_down = false;
    bool white_first = false;
    bool negative = false;
    int width = 2048;
    int bits_per_dot = 1;
    int compression = 0;

    std::string file(std::initializer_list<std::pair<int, int>> inked_dots = {}) const {
        std::string dots(256 * 2048, white_first == negative ? '\xFF' : '\0');
        for (const auto& [x, y] : inked_dots) {
            char& byte = dots[(top_down ? y : 2047 - y) * 256 + x / 8];
            byte = static_cast<char>(byte ^ (0x80 >> x % 8));
        }
        const bool os2 = header_size == 12;
        std::string header = little_endian(header_size, 4) + little_endian(width, os2 ? 2 : 4) +
                             little_endian(top_down ? -2048 : 2048, os2 ? 2 : 4) + little_endian(1, 2) +
                             little_endian(bits_per_dot, 2) + little_endian(compression, 4);
        header.resize(header_size);
        for (const bool white : {white_first, !white_first}) header += little_endian(white ? 0xFFFFFF : 0, os2 ? 3 : 4);
        const int offset = 14 + static_cast<int>(header.size());
        return "BM" + little_endian(offset + 256 * 2048, 4) + little_endian(0, 4) + little_endian(offset, 4) + header +
               dots;
    }
};

class FontFile : public testing::Test {
protected:
    // The name gives no hint of the format.
    auto load(std::string_view content) const { return load_character_rom(folder.write("my.font", content)); }

    void expect_refused(std::string_view content, const char* reason) const {
        EXPECT_THAT(test::error_of([&] { load(content); }), AllOf(HasSubstr("my.font: "), HasSubstr(reason)));
    }

    test::ScratchFolder folder;
};

TEST_F(FontFile, RomHasTheSmallSetTheTallSetAndThenRows1To92) {
    std::string file(288'768, '\0');
    file[0x209] = 1;    // 8x8 'A', line 1
    file[0xC12] = 2;    // 8x16 'A', line 2
    file[0x17FF] = 3;   // 8x16 FF, line 15
    file[0x1800] = 4;   // JIS 2120, left, line 0
    file[0xCC21] = 5;   // JIS 3021, left, line 1
    file[0xCC32] = 6;   // JIS 3021, right, line 2
    file[0x467FF] = 7;  // JIS 7C7F, right, line 15
    const auto rom = load(file);

    EXPECT_EQ(rom->small_ank['A'], (Glyph{0, 0, 1, 1}));
    EXPECT_EQ(rom->ank['A'], (Glyph{0, 0, 2}));
    EXPECT_EQ(rom->ank[0xFF][15], 3);
    EXPECT_EQ(rom->two_byte[1][0x20][0], Glyph{4});
    EXPECT_EQ(rom->two_byte[16][0x21], (Halves{Glyph{0, 5}, Glyph{0, 0, 6}}));
    EXPECT_EQ(rom->two_byte[92][0x7F][1][15], 7);
}

TEST_F(FontFile, UserDefinedCharactersOfADumpAreLeftOut) {
    const auto rom = load(std::string(288'768, '\x55'));
    for (int row = 85; row <= 88; ++row) EXPECT_EQ(rom->two_byte[row][0x21] == Halves{}, row == 86 || row == 87) << row;
}

TEST_F(FontFile, BmpGivesTheSameGlyphsInEveryForm) {
    for (const Bmp& form :
         {Bmp{}, Bmp{.header_size = 12}, Bmp{.header_size = 124}, Bmp{.top_down = true}, Bmp{.white_first = true},
          Bmp{.negative = true}, Bmp{.white_first = true, .negative = true}}) {
        SCOPED_TRACE(testing::PrintToString(form));
        const auto rom = load(form.file({{520, 2}, {527, 3}, {256, 529}, {271, 530}, {1535, 2047}}));

        EXPECT_EQ(rom->ank['A'], (Glyph{0, 0, 0x80, 0x01}));
        EXPECT_EQ(rom->small_ank['A'], (Glyph{0, 0, 0x81, 0x81}));
        EXPECT_EQ(rom->two_byte[16][0x21], (Halves{Glyph{0, 0x80}, Glyph{0, 0, 0x01}}));
        EXPECT_EQ(rom->two_byte[95][0x7F][1][15], 0x01);
        EXPECT_EQ(rom->two_byte[32][0], Halves{});  // Where 'A' stands in the picture.
    }
}

TEST_F(FontFile, RomOfAnotherSizeIsRefused) {
    for (const std::size_t size : {0, 288'767, 288'769}) expect_refused(std::string(size, '\0'), "of 288768 bytes");
}

TEST_F(FontFile, CutBmpIsRefused) {
    const std::string whole = Bmp{}.file();
    for (const std::size_t size : {2, 33, 34, 288'768, 524'349}) expect_refused(whole.substr(0, size), "cut short");
    expect_refused(std::string{whole}.replace(10, 4, little_endian(-1, 4)), "cut short");
}

TEST_F(FontFile, OtherBmpIsRefused) {
    expect_refused(Bmp{.width = 640}.file(), "640x2048");
    expect_refused(Bmp{}.file().replace(22, 4, little_endian(INT32_MIN, 4)), "2048x2147483648");
    expect_refused(Bmp{.bits_per_dot = 24}.file(), "24 bits per dot");
    expect_refused(Bmp{.compression = 1}.file(), "uncompressed");
}

TEST_F(FontFile, MissingFileIsNamed) {
    EXPECT_THAT(test::error_of([&] { load_character_rom(folder / "FONT.ROM"); }), HasSubstr("FONT.ROM: cannot read"));
}

}  // namespace
}  // namespace flip98
