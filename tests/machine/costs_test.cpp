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

TEST(Costs, A386PaysClocksFetchAndTheWholeAccess) {
    Pc98 da{"da"};  // 50 ns a clock, 32 ns a byte.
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
    Pc98 xe10{"xe10"};
    xe10.bus.block(xe10.bus.vsync());
    EXPECT_NEAR(nanoseconds_of(xe10, [&] { xe10.bus.write16(plane_b, 0); }), 46.25, 0.01);
    EXPECT_NEAR(nanoseconds_of(xe10, [&] { xe10.bus.fill(plane_b, 999, 0); }), 15 + 1000 * 140 - 700, 0.01);
    EXPECT_NEAR(nanoseconds_of(xe10, [&] { xe10.bus.read16(plane_b); }), 700 + 635, 0.01);
}

TEST(Costs, TheXe10IsSlowerOnVisibleLinesWhileGraphicsAreOn) {
    Pc98 xe10{"xe10"};
    const auto read = [&] { return nanoseconds_of(xe10, [&] { xe10.bus.read16(plane_b); }); };
    EXPECT_NEAR(read(), 46.25 + 635 * 1.17, 0.01);
    xe10.machine.run_until(Beam{.line = 400});
    EXPECT_NEAR(read(), 46.25 + 635, 0.01);
    gdc(xe10.bus, 0xA0, 0x0C);
    xe10.machine.run_until(Beam{.line = 10});
    EXPECT_NEAR(read(), 46.25 + 635, 0.01);
}

/// Measured on a PC-9821Xe10 by doublej472 (github.com/doublej472/MiSTer_PC9821, docs/probes/XE10T-XE10.TXT), in loops
/// that ran from the cache with graphics off: an access, `padding` register operations, and a LOOP after every eighth.
TEST(Costs, TheXe10IsWithin4PercentOfTheseMeasurements) {
    Profile cached = find_profile("xe10");
    cached.fetch = Duration{100};
    Pc98 xe10{Machine{cached}};
    const Bus bus = xe10.bus;
    gdc(bus, 0xA0, 0x0C);
    const auto expect = [&](double measured, int padding, auto access) {
        const double total = nanoseconds_of(xe10, [&] {
            for (int unit = 0; unit < 4096; ++unit) {
                access();
                bus.work({.registers = padding, .loops = unit % 8 / 7});
            }
        });
        EXPECT_NEAR(total / 4096, measured, 0.04 * measured);
    };
    expect(142.7, 1, [&] { bus.write16(plane_b, 0); });
    expect(358.2, 33, [&] { bus.write16(plane_b, 0); });
    expect(278.5, 1, [&] { bus.write32(plane_b, 0); });
    expect(846.6, 1, [&] { bus.read32(plane_b); });
    expect(808.7, 1, [&] { bus.write16(plane_b, bus.read16(plane_b)); });
    expect(329.8, 0, [&] { out(bus, 0x7E, {0}); });
    expect(1744.4, 0, [&] { out(bus, 0x5F, {0}); });
    expect(424.8, 0, [&] { bus.in(Port{0x60}); });
    expect(651.7, 0, [&] { bus.in(Port{0xA0}); });
    out(bus, 0x7C, {0xC0});
    expect(255.6, 1, [&] { bus.write16(plane_b, 0); });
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
