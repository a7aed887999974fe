#include "support/frames.hpp"

namespace flip98::test {
namespace {

constexpr Address plane_b{0xA8000};

template <typename Action>
double nanoseconds_of(const Pc98& pc98, Action action) {
    const Time before = pc98.bus.now();
    action();
    return 1e9 * in_seconds(pc98.bus.now() - before);
}

/// Round figures, so that the sums below can be followed.
Machine a_386(CostFigures figures = {
                  .fetch = 32, .read = 675, .second_read = 675, .write = 1110, .rmw_write = 1195, .port = 1250}) {
    return Machine{{.cpu = CpuType::i386, .mhz = 20, .figures = figures}};
}

Machine a_486(void (*change)(CostFigures&) = [](CostFigures&) {}) {
    CostFigures figures{.fetch = 7.5,
                        .posting = 700,
                        .read = 635,
                        .second_read = 140,
                        .write = 140,
                        .rmw_write = 255,
                        .visible_factor = 1.17,
                        .port = 165,
                        .wait_port = 1740};
    change(figures);
    return Machine{{.cpu = CpuType::i486, .mhz = 100, .figures = figures}};
}

TEST(Costs, A386PaysClocksFetchAndTheWholeAccess) {
    Pc98 da{a_386()};  // 50 ns a clock, 32 ns a byte.
    const Bus bus = da.bus;
    EXPECT_NEAR(nanoseconds_of(da, [&] { bus.work({.registers = 2, .loops = 1}); }), 17 * 50 + 7 * 32, 0.01);
    EXPECT_NEAR(nanoseconds_of(da, [&] { bus.write8(plane_b, 0); }), 212 + 1110, 0.01);
    EXPECT_NEAR(nanoseconds_of(da, [&] { bus.write16(plane_b + 1, 0); }), 212 + 2 * 1110, 0.01);
    EXPECT_NEAR(nanoseconds_of(da, [&] { bus.write32(plane_b, 0); }), 244 + 2 * 1110, 0.01);
    EXPECT_NEAR(nanoseconds_of(da, [&] { bus.read32(plane_b); }), 344 + 2 * 675, 0.01);
    EXPECT_NEAR(nanoseconds_of(da, [&] { out(bus, 0x7C, {0xC0}); }), 548 + 1250, 0.01);
    EXPECT_NEAR(nanoseconds_of(da, [&] { bus.write16(plane_b, 0); }), 212 + 1195, 0.01);
}

TEST(Costs, BeforeThe386ADwordIsTwoInstructions) {
    Pc98 uv11{"uv11"};
    EXPECT_EQ(nanoseconds_of(uv11, [&] { uv11.bus.write32(plane_b, 0x1234'5678); }),
              2 * nanoseconds_of(uv11, [&] { uv11.bus.write16(plane_b + 8, 0); }));
    EXPECT_EQ(uv11.bus.read32(plane_b), 0x1234'5678U);
}

TEST(Costs, A486RunsUpTo700NanosecondsAheadOfItsWrites) {
    Pc98 xe10{a_486()};
    xe10.bus.block(xe10.bus.vsync());
    EXPECT_NEAR(nanoseconds_of(xe10, [&] { xe10.bus.write16(plane_b, 0); }), 46.25, 0.01);
    EXPECT_NEAR(nanoseconds_of(xe10, [&] { xe10.bus.fill(plane_b, 999, 0); }), 15 + 1000 * 140 - 700, 0.01);
    EXPECT_NEAR(nanoseconds_of(xe10, [&] { xe10.bus.read16(plane_b); }), 700 + 635, 0.01);
}

TEST(Costs, A486IsSlowerOnVisibleLinesWhileGraphicsAreOn) {
    Pc98 xe10{a_486()};
    const auto read = [&] { return nanoseconds_of(xe10, [&] { xe10.bus.read16(plane_b); }); };
    EXPECT_NEAR(read(), 46.25 + 635 * 1.17, 0.01);
    xe10.machine.run_until(Beam{.line = 400});
    EXPECT_NEAR(read(), 46.25 + 635, 0.01);
    gdc(xe10.bus, 0xA0, 0x0C);
    xe10.machine.run_until(Beam{.line = 10});
    EXPECT_NEAR(read(), 46.25 + 635, 0.01);
}

TEST(Costs, APostedWriteHidesClocksButNotTheFetchingOfCode) {
    Pc98 pc98{a_386({.fetch = 60, .posting = 400, .write = 1200})};
    const auto write_and_work = [&](int registers) {
        return nanoseconds_of(pc98, [&] {
            pc98.bus.work({.registers = registers});
            pc98.bus.write16(plane_b, 0);
        });
    };
    write_and_work(0);
    EXPECT_NEAR(write_and_work(0), 1200 + 3.5 * 60, 0.01);
    EXPECT_NEAR(write_and_work(3), 1200 + 11 * 60, 0.01);
    EXPECT_NEAR(write_and_work(4), 1200 + 13.5 * 60 + 100, 0.01);
}

TEST(Costs, AStringMovePaysForItsSideInMainMemory) {
    Pc98 pc98{a_486([](CostFigures& figures) {
        figures.string_read = 40;
        figures.string_write = 150;
    })};
    gdc(pc98.bus, 0xA0, 0x0C);
    std::vector<std::uint8_t> data(20'000);
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { pc98.bus.upload(plane_b, data); }) / 10'000, 140 + 40, 0.2);
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { pc98.bus.download(plane_b, data); }) / 10'000, 635 + 150, 0.2);
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { pc98.bus.move(plane_b, plane_b + 2, 10'000); }) / 10'000, 635 + 140, 0.2);
}

TEST(Costs, TheChargersHaveCostsOfTheirOwn) {
    Pc98 pc98{a_386({.read = 600,
                     .write = 1000,
                     .charged_read_factor = 1.5,
                     .charged_write_factor = 1.2,
                     .tdw_dword_factor = 1.25,
                     .split_write_factor = 1.8})};
    const Bus bus = pc98.bus;
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { bus.write16(plane_b + 1, 0); }), 100 + 1800, 0.01);
    out(bus, 0x7C, {0x80});
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { bus.read16(plane_b); }), 200 + 900, 0.01);
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { bus.write32(plane_b, 0); }), 100 + 1.25 * 1200, 0.01);
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { bus.write16(Address{0xA0000}, 0); }), 100 + 1000, 0.01);
    out(bus, 0x6A, {0x07, 0x05});
    EXPECT_NEAR(nanoseconds_of(pc98, [&] { bus.write32(plane_b, 0); }), 100 + 2 * 1200, 0.01);
}

TEST(Costs, WithoutAMonitorTimeAndMemoryGoTheSame) {
    Profile profile = find_profile("xe10");
    Pc98 seen{Machine{profile}};
    profile.equipment.monitor = false;
    Pc98 unseen{Machine{profile}};
    const auto frames_after_filling = [](Pc98& pc98) {
        for (int pass = 1; pass < 30; ++pass) pc98.bus.fill(plane_b + pass, 16'000, low_word(pass));
        pc98.bus.block(pc98.bus.vsync());
        int frames = 0;
        for (; pc98.machine.has_frame(); pc98.machine.take_frame()) ++frames;
        return std::tuple{frames, pc98.bus.waited(), pc98.bus.now(), pc98.bus.read16(plane_b + 100)};
    };
    EXPECT_EQ(frames_after_filling(unseen), frames_after_filling(seen));
}

TEST(Costs, VsyncIsTheNextStartOfLine407) {
    Pc98 pc98;
    pc98.bus.block(pc98.bus.vsync());
    EXPECT_EQ(pc98.bus.now(), Time{Lines{407}});
    pc98.bus.block(pc98.bus.vsync(Frames{2}));
    EXPECT_EQ(pc98.bus.now(), Time{Frames{2} + Lines{407}});
}

}  // namespace
}  // namespace flip98::test
