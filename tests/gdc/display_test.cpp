#include "support/frames.hpp"

namespace flip98::test {
namespace {

/// Each word of VRAM holds its own address, in plane B and with the leftmost dot highest.
class GdcDisplay : public testing::Test, public Pc98 {
public:
    GdcDisplay() {
        for (int word = 0; word < 16384; ++word) bus.write16(Address{0xA8000} + 2 * word, swap_bytes(low_word(word)));
    }

    static int word_shown(const Frame& frame, int y, int column = 0) {
        int word = 0;
        for (int x = 0; x < 16; ++x) word = word << 1 | (frame.index_at(16 * column + x, y) & 1);
        return word;
    }
};

TEST_F(GdcDisplay, AddressesWrapAt16KWordsEvenInMidLine) {
    gdc(bus, 0xA0, 0x70, {0xFE, 0x3F});
    const Frame& frame = next_frame();
    EXPECT_EQ(word_shown(frame, 0, 1), 0x3FFF);
    EXPECT_EQ(word_shown(frame, 0, 2), 0);
    EXPECT_EQ(word_shown(frame, 1), 38);
}

TEST_F(GdcDisplay, FirstPartitionIsLatchedAtLine0AndTheSecondWhenItBegins) {
    gdc(bus, 0xA0, 0x70, {0x00, 0x00, 0x40, 0x06});
    machine.run_until(Beam{});
    machine.run_until(Beam{.line = 50});
    gdc(bus, 0xA0, 0x70, {0x07, 0x00, 0x40, 0x06, 0x09, 0x00, 0xC0, 0x12});
    const Frame& frame = machine.finish_frame();
    EXPECT_EQ(word_shown(frame, 99), 99 * 40);
    EXPECT_EQ(word_shown(frame, 100), 9);
    EXPECT_EQ(word_shown(next_frame(), 0), 7);
}

TEST_F(GdcDisplay, FourPartitionsAreFollowedByTheFirstAgain) {
    gdc(bus, 0xA0, 0x70, {1, 0, 0x10, 0, 2, 0, 0x10, 0, 3, 0, 0x10, 0, 4, 0, 0x10});
    const Frame& frame = next_frame();
    for (int y = 0; y < 6; ++y) EXPECT_EQ(word_shown(frame, y), y % 4 + 1);
}

TEST_F(GdcDisplay, PitchActsAtTheNextLineAndZeroRepeatsIt) {
    machine.run_until(Beam{.line = 10});
    gdc(bus, 0xA0, 0x47, {0});
    const Frame& frame = machine.finish_frame();
    EXPECT_EQ(word_shown(frame, 9), 360);
    EXPECT_EQ(word_shown(frame, 10), 400);
    EXPECT_EQ(word_shown(frame, 399), 400);
}

TEST_F(GdcDisplay, LineRepeatStartsAgainWithEachPartition) {
    gdc(bus, 0xA0, 0x4B, {0x01});
    gdc(bus, 0xA0, 0x70, {0x00, 0x00, 0x30, 0x00, 0x00, 0x10, 0xF0, 0x3F});
    const Frame& frame = next_frame();
    const std::array expected{0, 0, 40, 0x1000, 0x1000, 0x1028};
    for (int y = 0; y < 6; ++y) EXPECT_EQ(word_shown(frame, y), expected[y]);
}

TEST_F(GdcDisplay, SyncLoadsThePitchAndPlacesTheLayer) {
    gdc(bus, 0xA0, 0x0F, {0x02, 0x30, 0x03, 0x11, 0x83, 0x07, 0xC8, 0x78});  // 50 words, 200 lines, 5 lines later.
    const Frame& frame = next_frame();
    EXPECT_EQ(frame.index_at(0, 4), 16);
    EXPECT_EQ(word_shown(frame, 6), 50);
    EXPECT_EQ(word_shown(frame, 204), 199 * 50);
    EXPECT_EQ(frame.index_at(0, 205), 16);
}

TEST_F(GdcDisplay, StopAndResetBlankToBlackRatherThanEntry0) {
    out(bus, 0xAC, {0x0F});
    for (const int stop : {0x0C, 0x05, 0x00, 0x01, 0x0E}) {
        for (const int start : {0x0D, 0x6B, 0x09}) {
            gdc(bus, 0xA0, stop);
            EXPECT_EQ(next_frame().at(0, 0), Rgb444{}) << stop;
            gdc(bus, 0xA0, start);
            EXPECT_EQ(next_frame().at(0, 0), Rgb444{.red = 15}) << start;
        }
    }
}

TEST_F(GdcDisplay, StatusFollowsTheRaster) {
    const auto status_at = [&](Beam beam) {
        machine.run_until(beam);
        EXPECT_EQ(bus.in(Port{0x60}), bus.in(Port{0xA0}));
        return bus.in(Port{0xA0});
    };
    EXPECT_EQ(status_at({0, 639}), 0x04);
    EXPECT_EQ(status_at({0, 640}), 0x44);
    EXPECT_EQ(status_at({406, 847}), 0x44);
    EXPECT_EQ(status_at({407, 0}), 0x24);
    EXPECT_EQ(status_at({414, 847}), 0x64);
    EXPECT_EQ(status_at({415, 0}), 0x04);
}

}  // namespace
}  // namespace flip98::test
