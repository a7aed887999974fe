#include "flip98/timing/meter.hpp"

#include "support/frames.hpp"

namespace flip98::test {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

constexpr Address first_plane{0xA8000};

/// A register operation takes 1 us, a VRAM word 1 us and a port 10 us. Nothing else takes much.
Profile round_machine() {
    return {.cpu = CpuType::pentium, .mhz = 1e9, .figures = {.fetch = 400, .read = 1000, .write = 1000, .port = 9400}};
}

Timing timed(Effect (*routine)(Screen&), const Profile& machine = round_machine()) {
    return time_stage(machine, [&](const Profile& unwatched, BusLog* log) {
        auto stage = std::make_unique<Stage>(unwatched, built_in_character_rom(), log);
        stage->queue_routine("", routine);
        return stage;
    });
}

template <int... Milliseconds>
Effect steps_of(Screen& screen) {
    static constexpr std::array lengths{Milliseconds...};
    for (const int length : lengths) {
        co_await screen.bus().vsync();
        screen.bus().work({.registers = 1000 * length});
    }
    co_await screen.bus().vsync();
}

Effect one_of_each(Screen& screen) {
    const Bus bus = screen.bus();
    std::array<std::uint8_t, 20> data{};
    bus.work({.registers = 7});
    bus.out(port::accessed_page, 0);
    bus.fill(first_plane, 100, 0);
    bus.move(first_plane, first_plane + 2, 1000);
    bus.download(first_plane, data);
    bus.read16(address::main_memory);
    co_await bus.vsync(Frames{2});
}

Effect paced_and_late(Screen& screen) {
    for (int step = 0; step < 10; ++step) {
        screen.bus().work({.registers = 30'000});
        co_await screen.bus().vsync(Frames{-step});
    }
}

TEST(Meter, SaysWhereTheTimeWent) {
    const Timing timing = timed(one_of_each);
    const Usage total = timing.total();
    EXPECT_EQ(timing.duration, Frames{1} + Lines{407});
    EXPECT_EQ(std::ssize(timing.frames), 4);
    EXPECT_EQ(total.busy() + total.waiting, timing.duration);
    EXPECT_EQ(total.ports, microseconds{10});
    EXPECT_NEAR(in_seconds(total.cpu), 8.4e-6, 1e-9);
    EXPECT_NEAR(in_seconds(total.vram), 2112.4e-6, 1e-9);
    EXPECT_EQ(std::tuple(total.vram_reads, total.vram_writes, total.port_writes, total.missed_vsyncs),
              std::tuple(1010, 1100, 1, 0));
}

TEST(Meter, AStepThatOutlastsItsFrameMissesSyncs) {
    const Timing timing = timed(steps_of<5, 40, 10>);
    EXPECT_EQ(timing.total().missed_vsyncs, 2);
    EXPECT_EQ(timing.worst_frame(), 2);
    std::vector<Duration> loads;
    std::ranges::transform(timing.frames, std::back_inserter(loads), &FrameTiming::load);
    const Duration longest = milliseconds{40};
    EXPECT_EQ(loads, (std::vector<Duration>{{}, milliseconds{5}, longest, longest, longest, milliseconds{10}, {}, {}}));
}

TEST(Meter, ARoutineThatIsAlwaysLateStillHasSteps) { EXPECT_EQ(timed(paced_and_late).worst_load(), milliseconds{30}); }

TEST(Meter, TheVerdictAllowsForTheErrorAndTheReserve) {
    const Timing fourteen = timed(steps_of<14>);
    EXPECT_EQ(fourteen.verdict(frame_budget(0), 1.2), Verdict::holds);
    EXPECT_EQ(fourteen.verdict(frame_budget(0), 1.3), Verdict::too_close);
    EXPECT_EQ(fourteen.verdict(frame_budget(30), 1.2), Verdict::too_close);
    EXPECT_EQ(fourteen.verdict(frame_budget(40), 1.2), Verdict::fails);
    EXPECT_EQ(timed(steps_of<21>).verdict(frame_budget(0), 1.2), Verdict::too_close);
    EXPECT_EQ(timed(steps_of<22>).verdict(frame_budget(0), 1.2), Verdict::fails);
}

TEST(Meter, AnEffectHasTheFramesThatItRendersAndLoadingIsNotCounted) {
    for (const char* machine : {"ideal", "uv11", "xe10"}) {
        const StageMaker make = [](const Profile& profile, BusLog* log) {
            auto stage = std::make_unique<Stage>(profile, built_in_character_rom(), log);
            stage->show(Picture::flat({.red = 9}));
            stage->queue("blocks", Picture::flat({.blue = 9}), {"speed=9f", "x=32", "y=32"});
            return stage;
        };
        const auto stage = make(find_profile(machine), nullptr);
        while (!stage->done()) stage->next_frame();
        const Timing timing = time_stage(find_profile(machine), make);
        EXPECT_EQ(std::ssize(timing.frames), stage->frames_taken()) << machine;
        EXPECT_EQ(timing.total().busy() + timing.total().waiting, timing.duration);
    }
    const StageMaker only_loads = [](const Profile& profile, BusLog* log) {
        auto stage = std::make_unique<Stage>(profile, built_in_character_rom(), log);
        stage->show(Picture::flat({.red = 9}));
        return stage;
    };
    EXPECT_EQ(time_stage(find_profile("uv11"), only_loads).total().vram_writes, 0);
}

}  // namespace
}  // namespace flip98::test
