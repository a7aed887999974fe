#include <cmath>
#include <numbers>

#include "support/frames.hpp"

namespace flip98::test {
namespace {

void cursor_to(Bus bus, int x, int y, int flags = 0) {
    const int word = 0x4000 + 40 * y + x / 16;
    gdc(bus, 0xA0, 0x49, {word & 0xFF, word >> 8, x % 16 << 4 | flags});
}

void figure(Bus bus, int type, std::initializer_list<int> values) {
    out(bus, 0xA2, {0x4C});
    out(bus, 0xA0, {type});
    for (const int value : values) out(bus, 0xA0, {value & 0xFF, value >> 8 & 0x3F});
    bus.block(bus.gdc_wait());
}

void solid_pen(Bus bus) {
    gdc(bus, 0xA0, 0x78, {0xFF, 0xFF});
    gdc(bus, 0xA0, 0x20);
}

/// Begins a WDAT that sets `words` words of plane B.
void begin_fill(Bus bus, int words) {
    cursor_to(bus, 0, 0);
    gdc(bus, 0xA0, 0x4A, {0xFF, 0xFF});
    figure(bus, 0x02, {words - 1});
    out(bus, 0xA2, {0x20});
    out(bus, 0xA0, {0xFF, 0xFF});
}

std::vector<int> read_data(Bus bus, int count) {
    std::vector<int> bytes;
    while (std::ssize(bytes) < count) {
        bus.block(bus.gdc_wait());
        bytes.push_back(bus.in(Port{0xA2}));
    }
    return bytes;
}

TEST(GdcDrawing, AnArcTakesTheNearestDotToTheCircle) {
    for (const int radius : {2, 10, 57, 180}) {
        Pc98 pc98;
        solid_pen(pc98.bus);
        cursor_to(pc98.bus, 100, 0);
        const int count = static_cast<int>(radius / std::numbers::sqrt2);
        figure(pc98.bus, 0x20, {count, radius - 1, 2 * (radius - 1), -1, 0});
        gdc(pc98.bus, 0xA0, 0x6C);
        for (int y = 0; y <= count; ++y) {
            const auto x = static_cast<int>(std::lround(radius - std::sqrt(radius * radius - y * y)));
            EXPECT_EQ(pc98.index_in_vram(100 + x, y), 1) << radius << ' ' << y;
        }
    }
}

TEST(GdcDrawing, ACharacterAlongTheWordsHasItsPatternAtAnyDot) {
    constexpr std::array<int, 8> rows{0x81, 0x42, 0xF0, 0x1D, 0x00, 0xFF, 0x6B, 0x37};
    Random random{3};
    for (int turn = 0; turn < 12; ++turn) {
        const Point start{random.between(100, 500), random.between(50, 300)};
        const int width = random.between(1, 90);
        const int way = turn % 2 == 0 ? 1 : -1;  // Rightwards with its rows going up, or the opposite.
        Pc98 pc98;
        out(pc98.bus, 0xA6, {turn / 2 % 2});
        out(pc98.bus, 0xA2, {0x78});
        for (int row = 7; row >= 0; --row) out(pc98.bus, 0xA0, {rows[row]});
        pc98.bus.block(pc98.bus.gdc_wait());
        cursor_to(pc98.bus, start.x, start.y);
        figure(pc98.bus, way > 0 ? 0x12 : 0x16, {10, width, width});
        gdc(pc98.bus, 0xA0, 0x68);
        out(pc98.bus, 0xA4, {turn / 2 % 2});
        pc98.machine.finish_frame();
        const Frame& frame = pc98.machine.finish_frame();
        for (int row = -1; row <= 11; ++row) {
            for (int column = -1; column <= width; ++column) {
                const bool set =
                    row >= 0 && row < 11 && column >= 0 && column < width && bit(rows[row % 8], column % 8);
                ASSERT_EQ(frame.index_at(start.x + way * column, start.y - way * row), set ? 1 : 0) << turn;
            }
        }
    }
}

TEST(GdcDrawing, NothingIsClippedAndTheCursorStaysAfterTheLastStep) {
    Pc98 pc98;
    solid_pen(pc98.bus);
    cursor_to(pc98.bus, 638, 0);
    figure(pc98.bus, 0x02, {3});
    gdc(pc98.bus, 0xA0, 0x6C);
    EXPECT_EQ(pc98.index_in_vram(1, 1), 1);
    EXPECT_EQ(pc98.index_in_vram(2, 1), 0);
    gdc(pc98.bus, 0xA0, 0xE0);
    EXPECT_EQ(read_data(pc98.bus, 6), (std::vector{0x28, 0x40, 0x00, 0x04, 0x00, 0xFF}));
}

TEST(GdcDrawing, ACharacterInReplaceModeClearsItsZeroDots) {
    Pc98 pc98;
    fill_page(pc98.bus, 1);
    gdc(pc98.bus, 0xA0, 0x78, {0x01, 0, 0, 0, 0, 0, 0, 0x80});
    gdc(pc98.bus, 0xA0, 0x20);
    cursor_to(pc98.bus, 0, 7);
    figure(pc98.bus, 0x12, {7, 8, 8});
    gdc(pc98.bus, 0xA0, 0x68);
    EXPECT_EQ(pc98.bus.read16(Address{0xA8000}), 0xFF80);
    EXPECT_EQ(pc98.bus.read16(Address{0xA8000} + 7 * 80), 0xFF01);
}

TEST(GdcDrawing, TheGdFlagHalvesThePitch) {
    Pc98 pc98;
    solid_pen(pc98.bus);
    gdc(pc98.bus, 0xA0, 0x47, {80});
    cursor_to(pc98.bus, 0, 0);
    gdc(pc98.bus, 0xA0, 0x4C, {0x00, 0x01, 0x40});
    gdc(pc98.bus, 0xA0, 0x6C);
    EXPECT_EQ(pc98.index_in_vram(0, 1), 1);
    EXPECT_EQ(pc98.index_in_vram(0, 2), 0);
}

TEST(GdcDrawing, OnlyEgcMachinesDrawThroughTheGrcg) {
    for (const auto& [model, colour] : {std::pair{"da", 6}, std::pair{"uv11", 1}}) {
        Pc98 pc98{model};
        out(pc98.bus, 0x7C, {0xC8});
        out(pc98.bus, 0x7E, {0x00, 0xFF, 0xFF, 0xFF});
        solid_pen(pc98.bus);
        cursor_to(pc98.bus, 5, 5);
        gdc(pc98.bus, 0xA0, 0x6C);
        EXPECT_EQ(pc98.index_in_vram(5, 5), colour) << model;
    }
}

TEST(GdcTransfer, WdatRepeatsItsFirstDatumAndUsesItWholeOnlyWithWg) {
    for (const auto& [model, wg, first, second] :
         {std::tuple{"xe10", 8, 0x4080, 0x0040}, std::tuple{"xe10", 0, 0xFFFF, 0x0000},
          std::tuple{"vm2", 8, 0xFFFF, 0x0000}}) {
        Pc98 pc98{model};
        cursor_to(pc98.bus, 0, 0, wg);
        gdc(pc98.bus, 0xA0, 0x4A, {0xFF, 0xFF});
        figure(pc98.bus, 0x02, {1});
        gdc(pc98.bus, 0xA0, 0x20, {0x01, 0x02, 0x02, 0x00});
        EXPECT_EQ(pc98.bus.read16(Address{0xA8000}), first);
        EXPECT_EQ(pc98.bus.read16(Address{0xA8002}), first);
        EXPECT_EQ(pc98.bus.read16(Address{0xA8004}), second);
    }
}

TEST(GdcTransfer, AByteTransferLeavesTheOtherHalf) {
    Pc98 pc98;
    pc98.bus.write16(Address{0xA8000}, 0x0012);
    cursor_to(pc98.bus, 0, 0, 8);
    gdc(pc98.bus, 0xA0, 0x4A, {0xFF, 0xFF});
    figure(pc98.bus, 0x02, {0});
    gdc(pc98.bus, 0xA0, 0x38, {0x03});
    EXPECT_EQ(pc98.bus.read16(Address{0xA8000}), 0xC012);
}

TEST(GdcTransfer, RdatPausesWhileTheFifoIsFullAndANewCommandEndsIt) {
    Pc98 pc98{"xe10"};
    std::vector<int> expected;
    for (int byte = 0; byte < 40; ++byte) {
        pc98.bus.write8(Address{0xA8000} + byte, low_byte(0x80 >> byte % 7));
        expected.push_back(1 << byte % 7);
    }
    const auto begin_reading = [&] {
        cursor_to(pc98.bus, 0, 0);
        gdc(pc98.bus, 0xA0, 0x4A, {0xFF, 0xFF});
        figure(pc98.bus, 0x02, {20});
        gdc(pc98.bus, 0xA0, 0xA0);
    };
    begin_reading();
    EXPECT_EQ(pc98.bus.in(Port{0xA0}) & 0x0F, 0x03);
    EXPECT_EQ(read_data(pc98.bus, 40), expected);
    EXPECT_EQ(pc98.bus.in(Port{0xA0}) & 0x0F, 0x04);

    begin_reading();
    gdc(pc98.bus, 0xA0, 0x0D);
    EXPECT_EQ(read_data(pc98.bus, 1), std::vector{0xFF});
}

TEST(GdcTime, AWordTakesFourClocksAndWaitsForBlankingIfAskedTo) {
    const auto milliseconds = [](bool fast, int sync_mode) {
        Pc98 pc98{"xe10"};
        if (fast) out(pc98.bus, 0x6A, {0x83, 0x85});
        gdc(pc98.bus, 0xA0, 0x0F, {sync_mode});
        begin_fill(pc98.bus, 16000);
        const Time before = pc98.bus.now();
        pc98.bus.block(pc98.bus.gdc_wait());
        return 1000 * in_seconds(pc98.bus.now() - before);
    };
    EXPECT_NEAR(milliseconds(false, 0x02), 24.32, 0.01);
    EXPECT_NEAR(milliseconds(true, 0x02), 12.16, 0.01);
    EXPECT_NEAR(milliseconds(false, 0x06), 24.32 / (1 - 64.0 / 848), 0.02);
    // Four frames give 5.563 ms each, and the last 2.068 ms take 209.3 lines.
    EXPECT_NEAR(milliseconds(false, 0x12), 4 * 17.7232 + 209.3 * 0.04028, 0.1);
}

TEST(GdcTime, DrawingRunsBesideTheCpuAndHoldsUpTheFifo) {
    Pc98 pc98{"xe10"};
    begin_fill(pc98.bus, 16000);
    pc98.machine.run_until(Beam{.line = 5});
    EXPECT_EQ(pc98.bus.in(Port{0xA0}) & 0x0F, 0x0C);
    for (int byte = 0; byte < 16; ++byte) out(pc98.bus, 0xA2, {0x0D});
    EXPECT_EQ(pc98.bus.in(Port{0xA0}) & 0x0F, 0x0A);
    out(pc98.bus, 0xA2, {0x0C});  // Lost, so the display stays on.

    // A line of VRAM takes 61 us and the beam 40 us, so the beam overtakes the fill.
    EXPECT_EQ(pc98.machine.finish_frame().index_at(0, 399), 0);
    EXPECT_EQ(pc98.next_frame().index_at(0, 399), 1);
    EXPECT_EQ(pc98.bus.in(Port{0xA0}) & 0x0F, 0x04);
    EXPECT_TRUE(pc98.machine.chips().graphics_gdc.displaying());
}

TEST(GdcTime, ResetAbortsDrawing) {
    Pc98 pc98{"xe10"};
    begin_fill(pc98.bus, 16000);
    pc98.machine.run_until(Beam{.line = 100});
    gdc(pc98.bus, 0xA0, 0x00);
    EXPECT_EQ(pc98.index_in_vram(0, 60), 1);
    EXPECT_EQ(pc98.index_in_vram(0, 70), 0);
}

TEST(GdcTime, TheIdealMachineDrawsAtOnce) {
    Pc98 pc98;
    begin_fill(pc98.bus, 16000);
    EXPECT_EQ(pc98.index_in_vram(639, 399), 1);
    EXPECT_EQ(pc98.bus.now(), Time{});
}

}  // namespace
}  // namespace flip98::test
