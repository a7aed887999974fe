#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "flip98/roms/character_rom.hpp"

namespace flip98 {
namespace {

using Halves = std::array<Glyph, 2>;

class BuiltInRom : public testing::Test {
protected:
    std::ptrdiff_t characters_in_row(int row) const {
        return std::ranges::count_if(rom->two_byte[row], [](const Halves& halves) { return halves != Halves{}; });
    }

    std::shared_ptr<const CharacterRom> rom = built_in_character_rom();
};

TEST_F(BuiltInRom, LettersAreUprightWithTheLeftmostDotInBit7) {
    EXPECT_EQ(rom->ank['1'], (Glyph{0, 0x10, 0x10, 0x30, 0x50, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10}));
    const auto& [left, right] = rom->two_byte[13][0x78];  // ∟
    EXPECT_EQ(left, (Glyph{0, 0, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x3F}));
    EXPECT_EQ(right, (Glyph{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFC}));
}

TEST_F(BuiltInRom, BothAnkSetsLackOnlySpacesControlAndUnassignedCodes) {
    for (int code = 0; code < 256; ++code) {
        const bool blank = code < 0x1C || code == ' ' || code == 0x7F || code == 0xA0 || (code > 0xF7 && code != 0xFC);
        EXPECT_EQ(rom->ank[code] == Glyph{}, blank) << code;
        EXPECT_EQ(rom->small_ank[code] == Glyph{}, blank) << code;
    }
}

TEST_F(BuiltInRom, SmallSetShowsEachLineTwice) {
    for (const Glyph& glyph : rom->small_ank) {
        for (int line = 0; line < 16; line += 2) ASSERT_EQ(glyph[line], glyph[line + 1]);
    }
    EXPECT_EQ(rom->small_ank[':'], (Glyph{0, 0, 0, 0, 0x10, 0x10, 0, 0, 0, 0, 0x10, 0x10}));
}

TEST_F(BuiltInRom, BlocksGrowByEighths) {
    for (int line = 0; line < 16; ++line) {
        for (int step = 0; step < 8; ++step) EXPECT_EQ(rom->ank[0x80 + step][line], line >= 14 - 2 * step ? 0xFF : 0);
        for (int step = 0; step < 7; ++step) EXPECT_EQ(rom->ank[0x88 + step][line], 0x100 - (0x80 >> step));
    }
}

TEST_F(BuiltInRom, HasEveryKanjiAndNoUserDefinedCharacter) {
    std::ptrdiff_t kanji = 0;
    for (int row = 16; row <= 84; ++row) kanji += characters_in_row(row);
    EXPECT_EQ(kanji, 6355);
    EXPECT_EQ(characters_in_row(86) + characters_in_row(87), 0);
}

TEST_F(BuiltInRom, NecRowsAreFull) {
    EXPECT_EQ(characters_in_row(8), 0);
    EXPECT_EQ(characters_in_row(9), 94);
    EXPECT_EQ(characters_in_row(10), 94);
    EXPECT_EQ(characters_in_row(11), 93);
    EXPECT_EQ(characters_in_row(12), 76);
    EXPECT_EQ(characters_in_row(13), 83);
}

TEST_F(BuiltInRom, NoTwoCharactersOfRows12And13LookAlike) {
    std::set<Halves> shapes;
    for (const int row : {12, 13}) shapes.insert(rom->two_byte[row].begin(), rom->two_byte[row].end());
    shapes.erase(Halves{});
    EXPECT_EQ(shapes.size(), 76 + 83);
}

TEST_F(BuiltInRom, HalfWidthRowsUseTheLeftHalf) {
    EXPECT_EQ(rom->two_byte[9]['A'][0], rom->ank['A']);
    EXPECT_EQ(rom->two_byte[10][0x31][0], rom->ank[0xB1]);  // ｱ
    for (const int row : {9, 10, 11}) {
        for (const Halves& halves : rom->two_byte[row]) ASSERT_EQ(halves[1], Glyph{});
    }
}

TEST_F(BuiltInRom, CornersMeetTheRules) {
    const Glyph& horizontal = rom->ank[0x95];
    const Glyph& vertical = rom->ank[0x96];
    for (const int top_left : {0x98, 0x9C}) {  // ┌ ╭
        const Glyph& corner = rom->ank[top_left];
        EXPECT_EQ(corner.front(), 0);
        EXPECT_EQ(corner.back(), vertical.front());
        for (int line = 0; line < 16; ++line) EXPECT_EQ(corner[line] & 0x81, horizontal[line] & 0x01);
    }
}

}  // namespace
}  // namespace flip98
