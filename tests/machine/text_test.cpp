#include "support/frames.hpp"

namespace flip98::test {
namespace {

/// With a ROM in which each glyph's lines say which glyph it is.
class Text : public testing::Test, public Pc98 {
public:
    static constexpr int small = 0x80;
    static constexpr int right = 0x80;

    Text() : Pc98{Machine{find_profile("ideal"), telling_rom()}} {}

    static std::shared_ptr<const CharacterRom> telling_rom() {
        auto rom = std::make_shared<CharacterRom>();
        for (int code = 0x21; code < 0x80; ++code) {
            rom->ank[code].fill(low_byte(code));
            rom->small_ank[code].fill(low_byte(code | small));
            for (auto& row : rom->two_byte) {
                row[code][0].fill(low_byte(code));
                row[code][1].fill(low_byte(code | right));
            }
        }
        return rom;
    }

    void put(int cell, std::initializer_list<int> codes, int attribute = 0xE1) const {
        for (const int code : codes) {
            bus.write16(Address{0xA0000} + 2 * cell, low_word(code));
            bus.write8(Address{0xA2000} + 2 * cell++, low_byte(attribute));
        }
    }

    /// The lit dots of the first cells of a raster line.
    std::vector<int> dots(int cells, int y = 0) { return dots_of(next_frame(), cells, y); }

    static std::vector<int> dots_of(const Frame& frame, int cells, int y) {
        std::vector<int> bytes(cells);
        for (int x = 0; x < 8 * cells; ++x) bytes[x / 8] |= frame.index_at(x, y) >= 16 ? 0x80 >> x % 8 : 0;
        return bytes;
    }
};

TEST_F(Text, AKanjiTakesTheNextCellWhateverThatHolds) {
    put(0, {0x4114, 'Z', 'B'});
    EXPECT_EQ(dots(3), (std::vector{0x41, 0x41 | right, 0x42}));
}

TEST_F(Text, Row13PairsOnlyWithItselfAndRows8To11AreHalfWidth) {
    put(0, {0x210D, 0x218D, 0x210D, 0x220D, 0x3109, 0x3209});
    EXPECT_EQ(dots(6), (std::vector{0x21, 0x21 | right, 0x21, 0x22, 0x31, 0x32}));
}

TEST_F(Text, DotAccessShowsTheLowByteAndTheSmallFontOnlyChangesAnk) {
    put(0, {0x4130, 0x41B0, 'C'});
    out(bus, 0x68, {0x06});
    EXPECT_EQ(dots(3), (std::vector{0x41, 0x41 | right, 0x43 | small}));
    out(bus, 0x68, {0x07, 0x0B});
    EXPECT_EQ(dots(1), std::vector{0x30});
}

TEST_F(Text, ABlinkingLetterShowsTheGraphicsForAQuarterOfTheTime) {
    fill_page(bus, 5);
    put(0, {'A'}, 0xE3);
    for (int frame = 0; frame < 100; ++frame) {
        const Frame& shown = machine.finish_frame();
        ASSERT_EQ(shown.index_at(1, 0), frame % 96 < 24 ? 5 : 23) << frame;
        ASSERT_EQ(shown.index_at(0, 0), 5);
    }
}

TEST_F(Text, ANewBlinkRateKeepsThePhase) {
    put(0, {'A'}, 0xE3);
    bus.block(bus.vsync(Frames{50}));
    gdc(bus, 0x60, 0x4B, {0x0F, 0xC0, 0x7F});
    EXPECT_EQ(dots(1), std::vector{0x41});
}

TEST_F(Text, TheCursorBlinksAndCoversBothHalvesOfAWideCharacter) {
    put(1, {0x4114, 0x4194});
    gdc(bus, 0x60, 0x4B, {0x8F, 0x02, 0x1B});  // Lines 2 and 3.
    gdc(bus, 0x60, 0x49, {1, 0});
    for (int frame = 0; frame < 50; ++frame) {
        const Frame& shown = machine.finish_frame();
        const int inverted = frame / 24 == 1 ? 0xFF : 0;
        ASSERT_EQ(dots_of(shown, 4, 3), (std::vector{0, 0x41 ^ inverted, 0xC1 ^ inverted, 0})) << frame;
        ASSERT_EQ(dots_of(shown, 2, 4), (std::vector{0, 0x41}));
    }
}

TEST_F(Text, AttributeBit4IsAVerticalLineOrBlockGraphics) {
    put(0, {0x12}, 0xF1);
    EXPECT_EQ(dots(1, 4), std::vector{0x08});
    out(bus, 0x68, {0x01});
    EXPECT_EQ(dots(1, 3), std::vector{0x0F});
    EXPECT_EQ(dots(1, 4), std::vector{0xF0});
    EXPECT_EQ(dots(1, 8), std::vector{0x00});
}

TEST_F(Text, SmoothScrollMovesOnlyItsRegionALineAStep) {
    bus.write8(Address{0xA8000} + 50 * 80 + 1, 0xFF);
    for (int row = 0; row < 8; ++row) put(80 * row, {'0' + row});
    out(bus, 0x78, {32 - 2});
    out(bus, 0x7A, {3 - 1});
    for (int step = 0; step < 16; ++step) {
        out(bus, 0x76, {step});
        const Frame& frame = next_frame();
        for (int y = 0; y < 128; ++y) {
            ASSERT_EQ(dots_of(frame, 1, y)[0], '0' + (y >= 32 && y < 80 ? y + step : y) / 16) << step << ' ' << y;
            ASSERT_EQ(frame.index_at(8, y), y == 50 ? 1 : 0);
        }
    }
}

TEST_F(Text, FortyColumnsDoubleTheLinesToo) {
    out(bus, 0x68, {0x05});
    put(0, {' '}, 0xF9);
    EXPECT_EQ(dots(4, 0), (std::vector{0x00, 0xC0, 0x00, 0x00}));
    EXPECT_EQ(dots(4, 15), (std::vector{0x00, 0xFF, 0xFF, 0x00}));
}

TEST_F(Text, CrtModePutsTextOneDotToTheLeft) {
    put(1, {' '}, 0x45);
    out(bus, 0x6A, {0x40});
    EXPECT_EQ(dots(2), (std::vector{0x01, 0xFE}));
    EXPECT_EQ(next_frame().at(7, 0), Rgb444{.red = 15});
}

TEST_F(Text, AGlyphRedefinedInMidRowChangesFromThatLine) {
    put(0, {0x2156, 0x21D6});
    out(bus, 0xA1, {0x21});
    out(bus, 0xA3, {0x56});
    out(bus, 0xA5, {0x20});
    bus.block(bus.line(8));
    bus.fill(Address{0xA4000}, 16, 0x3C00);
    const Frame& frame = machine.finish_frame();
    EXPECT_EQ(dots_of(frame, 2, 7), (std::vector{0, 0}));
    EXPECT_EQ(dots_of(frame, 2, 8), (std::vector{0x3C, 0}));
}

TEST_F(Text, EachFrameShowsWhatAMachineWithNoEarlierFramesWould) {
    Random random{8};
    std::vector<op::Write> writes;
    for (int frame = 0; frame < 40; ++frame) {
        const Address at = Address{random.one_of({0xA0000U, 0xA2000U})} + 2 * random.between(0, 80 * 3);
        writes.push_back({at, low_word(random.word() & 0x7FFD), Width::word, Instruction::put});
        perform(bus, writes.back());
        Pc98 fresh{Machine{find_profile("ideal"), telling_rom()}};
        for (const op::Write& write : writes) perform(fresh.bus, write);
        for (const Bus each : {bus, fresh.bus}) gdc(each, 0x60, 0x70, {80 * (frame % 3), 0x00, 0x00, 0x19});
        ASSERT_EQ(digest_of(next_frame()), digest_of(fresh.next_frame())) << frame;
    }
}

TEST_F(Text, TheCpuReadsGlyphsByPortAndWindowButCannotWriteTheRom) {
    out(bus, 0xA1, {0x41});
    out(bus, 0xA3, {0x14});
    out(bus, 0xA9, {0xFF});
    EXPECT_EQ(bus.in(Port{0xA9}), 0x41 | right);
    EXPECT_EQ(bus.read16(Address{0xA4FFE}), 0xC141);
    out(bus, 0xA3, {0x0D});
    EXPECT_EQ(bus.read16(Address{0xA4000}), 0xC100);
    out(bus, 0xA3, {0x09});
    EXPECT_EQ(bus.read16(Address{0xA4000}), 0x0000);
    out(bus, 0xA5, {0x20});
    EXPECT_EQ(bus.read16(Address{0xA4000}), 0x4100);
}

TEST_F(Text, MemorySwitchesAreProtected) {
    bus.write8(Address{0xA3FE2}, 0x48);
    EXPECT_EQ(bus.read8(Address{0xA3FE2}), 0xE1);
    out(bus, 0x68, {0x0D});
    bus.write8(Address{0xA3FE2}, 0x48);
    EXPECT_EQ(bus.read8(Address{0xA3FE2}), 0x48);
}

}  // namespace
}  // namespace flip98::test
