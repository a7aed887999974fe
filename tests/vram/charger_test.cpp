// What the conformance suite cannot cover: where the emulators differ, and rules rather than samples.
#include <deque>

#include "support/frames.hpp"

namespace flip98::test {
namespace {

constexpr Address vram{0xA8000};

TEST(Grcg, ReadModifyWriteTakesTheDataAsAMaskAndCompareFindsItAgain) {
    Pc98 pc98;
    for (const Address plane : address::planes) pc98.bus.write8(plane, 0xF0);
    out(pc98.bus, 0x7C, {0xC0});
    out(pc98.bus, 0x7E, {0xFF, 0x00, 0xFF, 0x00});
    pc98.bus.write8(vram, 0x3C);
    EXPECT_EQ(pc98.bus.read8(Address{0xA8000}), 0xFC);
    EXPECT_EQ(pc98.bus.read8(Address{0xB0000}), 0xC0);
    out(pc98.bus, 0x7C, {0x80});
    EXPECT_EQ(pc98.bus.read8(vram), 0x3C);
}

TEST(Egc, CompareReadFindsTheForegroundColour) {
    Pc98 pc98;
    pc98.bus.write16(Address{0xA8000}, 0x0FFF);
    pc98.bus.write16(Address{0xB8000}, 0xFF3C);
    pc98.bus.write16(Address{0xE0000}, 0x0104);
    egc_on(pc98.bus);
    out16(pc98.bus, 0x4A2, 0x40FF);
    out16(pc98.bus, 0x4A4, 0x2000);
    out16(pc98.bus, 0x4A6, 5);
    EXPECT_EQ(pc98.bus.read16(vram), 0x0E38);
    EXPECT_EQ(pc98.bus.read8(vram + 1), 0x0E);
    out16(pc98.bus, 0x4A6, 13);
    EXPECT_EQ(pc98.bus.read16(vram), 0x0104);
}

TEST(Egc, AReadGivesOnlyTheDotsOfTheRun) {
    Pc98 pc98;
    pc98.bus.upload(vram, std::array<std::uint8_t, 6>{0x12, 0x34, 0x56, 0x78, 0x9A, 0xBC});
    egc_on(pc98.bus);
    out16(pc98.bus, 0x4A4, 0x08F0);
    out16(pc98.bus, 0x4AC, 0x004C);
    EXPECT_EQ(pc98.bus.read16(vram), 0x0000);
    EXPECT_EQ(pc98.bus.read16(vram + 2), 0x5604);
    EXPECT_EQ(pc98.bus.read16(vram + 4), 0x0070);
}

TEST(Egc, ClipsAColourFillToTheRun) {
    Pc98 pc98;
    egc_on(pc98.bus);
    out16(pc98.bus, 0x4A2, 0x40FF);
    out16(pc98.bus, 0x4A4, 0x1000);
    out16(pc98.bus, 0x4A6, 9);
    out16(pc98.bus, 0x4AC, 0x0030);
    out16(pc98.bus, 0x4AE, 19);
    pc98.bus.fill(vram, 2, 0);
    for (int x = 0; x < 32; ++x) EXPECT_EQ(pc98.index_in_vram(x, 0), x >= 3 && x < 23 ? 9 : 0) << x;
}

TEST(Egc, ModeChangesOnlyWhileUnlockedAndRegistersOnlyWhileOn) {
    Pc98 pc98;
    out(pc98.bus, 0x7C, {0x80});
    out(pc98.bus, 0x6A, {0x05});
    EXPECT_EQ(pc98.machine.chips().graphics.route(), GraphicsMemory::Route::grcg_tdw);

    out(pc98.bus, 0x6A, {0x07, 0x05, 0x06});
    out(pc98.bus, 0x7C, {0x00});
    out16(pc98.bus, 0x4A0, 0xFFFF);
    out(pc98.bus, 0x7C, {0x80});
    pc98.bus.write16(vram, 0xFFFF);
    EXPECT_EQ(pc98.index_in_vram(0, 0), 15);
}

TEST(Egc, AByteWriteMergesIntoTheRegisterAndIsFlaggedInTheLog) {
    struct Remarks : BusLog {
        void record(const BusEvent& event) override { last = event.remark; }
        Remark last = Remark::none;
    } log;
    Pc98 pc98;
    const Bus bus{pc98.machine, &log};
    egc_on(bus);
    out16(bus, 0x4A8, 0xFFFF);
    EXPECT_EQ(log.last, Remark::none);
    out(bus, 0x4A0, {0xF6});
    EXPECT_EQ(log.last, Remark::egc_byte_write);
    out(bus, 0x4A9, {0x00});
    bus.write16(vram, 0xFFFF);
    EXPECT_EQ(pc98.index_in_vram(7, 0), 9);
    EXPECT_EQ(pc98.index_in_vram(8, 0), 0);
}

void move_block_in_place(Bus bus, Rect block, int distance) {
    const bool leftwards = distance > 0;  // Against the move, so that nothing is read after it has been written.
    const int from = leftwards ? block.x + block.width - 1 : block.x;
    const int to = from + distance;
    const int source_bit = leftwards ? 15 - from % 16 : from % 16;
    const int target_bit = leftwards ? 15 - to % 16 : to % 16;
    const int early = source_bit > target_bit ? 1 : 0;
    egc_on(bus);
    out16(bus, 0x4A4, 0x28F0);
    out16(bus, 0x4AC, (leftwards ? 0x1000 : 0) | target_bit << 4 | source_bit);
    out16(bus, 0x4AE, block.width - 1);
    for (int y = block.y; y < block.y + block.height; ++y) {
        bus.move(vram + 80 * y + 2 * (to / 16 + (leftwards ? early : -early)), vram + 80 * y + 2 * (from / 16),
                 divide_up(target_bit + block.width, 16) + early, leftwards ? Direction::down : Direction::up);
    }
}

TEST(Egc, ShiftsABlockInPlaceAsADotByDotMoveWould) {
    Random random{2};
    Pc98 before;
    scribble_on_page(before.bus, random);
    for (int distance = -15; distance <= 15; ++distance) {
        Pc98 after{before.machine};
        const Rect block{random.between(40, 100), 2, 64, 4};
        move_block_in_place(after.bus, block, distance);
        for (int dot = 0; dot < 8 * 220; ++dot) {
            const int x = dot % 220;
            const int y = dot / 220;
            const bool moved = y >= 2 && y < 6 && x - distance >= block.x && x - distance < block.x + 64;
            ASSERT_EQ(after.index_in_vram(x, y), before.index_in_vram(moved ? x - distance : x, y)) << distance;
        }
    }
}

/// The shifter as the hardware notes describe it: a queue of dots, here for one plane.
struct DotQueue {
    bool leftwards;
    int source_bit;
    int target_bit;
    int length;
    std::deque<bool> dots{};
    int skip = source_bit;
    int lead = target_bit;
    int left = length;

    /// What a write of `data` makes of `old`, `width` dots at a time.
    unsigned write(unsigned data, unsigned old, int width) {
        const auto bit_at = [&](int place) { return (leftwards ? width - 1 - place : place) ^ 7; };
        for (int place = std::exchange(skip, 0); place < width; ++place) dots.push_back(bit(data, bit_at(place)));
        if (std::ssize(dots) < width - lead) return old;
        for (int place = std::exchange(lead, 0); place < width; ++place, dots.pop_front()) {
            if (left-- > 0) old = select(1U << bit_at(place), dots.front() ? ~0U : 0U, old);
        }
        if (left <= 0) *this = {leftwards, source_bit, target_bit, length};
        return old;
    }
};

TEST(Egc, ShifterEqualsAQueueOfDotsForWordsAndBytes) {
    Random random{3};
    Pc98 pc98;
    egc_on(pc98.bus);
    out16(pc98.bus, 0x4A4, 0x0CF0);
    for (int trial = 0; trial < 3000; ++trial) {
        const int width = random.one_of({8, 16});
        DotQueue queue{random.chance(50), random.between(0, width - 1), random.between(0, width - 1),
                       random.between(1, 60)};
        out16(pc98.bus, 0x4AC, (queue.leftwards ? 0x1000 : 0) | queue.target_bit << 4 | queue.source_bit);
        out16(pc98.bus, 0x4AE, queue.length - 1);
        for (int step = 0; step < 20; ++step) {
            const Address at = vram + step * width / 8;
            const auto read = [&] { return width == 8 ? pc98.bus.read8(at) : pc98.bus.read16(at); };
            const std::uint16_t data = random.word();
            const unsigned expected = queue.write(data, read(), width);
            width == 8 ? pc98.bus.write8(at, low_byte(data)) : pc98.bus.write16(at, data);
            ASSERT_EQ(read(), expected) << "trial " << trial << " step " << step;
        }
    }
}

}  // namespace
}  // namespace flip98::test
