// What each effect is said to look like.
#include "effects/catalogue.hpp"

namespace flip98::test {
namespace {

TEST_F(Catalogue, BlocksTouchesEachBlockOnceWhateverItsSize) {
    std::vector<Point> sizes{{8, 8}, {8, 1}, {640, 400}, {40, 25}, {1, 400}, {639, 399}};
    for (int more = 0; more < 6; ++more) sizes.push_back({random.between(3, 200), random.between(3, 200)});
    for (const auto [x, y] : sizes) {
        Touches touches;
        Stage stage{find_profile("ideal"), built_in_character_rom(), &touches};
        stage.show(from);
        stage.queue("blocks", to, {fmt::format("x={}", x), fmt::format("y={}", y), "speed=3f", "method=cpu"});
        stage.skip_to_end();
        EXPECT_EQ(std::ranges::count(touches.counts, 1), 640 * 400) << x << 'x' << y;
    }
}

TEST_F(Catalogue, BlocksKeepsTheGeneratorsStructureWhichAShuffleWouldLose) {
    // The low four bits repeat every 16 draws, so 16 draws visit each of 16 columns once.
    const auto frames = run("blocks", {"x=40", "y=25", "speed=16f"});
    for (int column = 0; column < 16; ++column) EXPECT_EQ(new_dots(frames[1], {40 * column, 0, 40, 400}), 40 * 25);
}

TEST_F(Catalogue, AScrollHasNoSeamAtAnyStep) {
    for (const int step : {48, 100, random.between(30, 90), random.between(30, 90)}) {
        const int down = divide_up(400, step);
        const auto vertical = run("scroll", {"type=v", fmt::format("step={}", step), fmt::format("speed={}f", down)});
        for (int frame = 0; frame < down; ++frame) {
            const int moved = frame * step;
            EXPECT_TRUE(shows(vertical[frame], [&](int x, int y) {
                return y + moved < 400 ? old_at(x, y + moved) : new_at(x, y + moved - 400);
            }));
        }
        const int across = divide_up(640, step);
        const auto sideways = run("scroll", {"type=h", fmt::format("step={}", step), fmt::format("speed={}f", across)});
        for (int frame = 0; frame < across; ++frame) {
            const int moved = frame * step;
            EXPECT_TRUE(shows(sideways[frame], [&](int x, int y) {
                return x + moved < 640 ? old_at(x + moved, y) : new_at(x + moved - 640, y);
            }));
        }
    }
}

TEST_F(Catalogue, AScrollGoesDownAndRightWithoutASeam) {
    for (const int step : {80, 100, 37}) {
        const auto scrolled = [&](const char* direction, int length) {
            return run("scroll",
                       {direction, fmt::format("step={}", step), fmt::format("speed={}f", divide_up(length, step))});
        };
        const auto down = scrolled("direction=down", 400);
        const auto right = scrolled("direction=right", 640);
        for (int frame = 1; frame < 4; ++frame) {
            const int moved = frame * step;
            EXPECT_TRUE(shows(down[frame], [&](int x, int y) {
                return y >= moved ? old_at(x, y - moved) : new_at(x, y - moved + 400);
            }));
            EXPECT_TRUE(shows(right[frame], [&](int x, int y) {
                return x >= moved ? old_at(x - moved, y) : new_at(x - moved + 640, y);
            }));
        }
    }
}

TEST_F(Catalogue, TrailAndSoftWipeTakeEveryDirection) {
    EXPECT_TRUE(shows(run("trail", {"direction=up", "step=4", "speed=4f"})[1],
                      [&](int x, int y) { return new_at(x, y >= 300 ? y : 300 + y % 4); }));
    EXPECT_TRUE(shows(run("trail", {"direction=left", "step=5", "speed=4f"})[1],
                      [&](int x, int y) { return new_at(x >= 480 ? x : 480 + x % 5, y); }));
    EXPECT_TRUE(shows(run("soft_wipe", {"direction=down", "ramp=0", "speed=4f"})[1],
                      [&](int x, int y) { return y < 100 ? new_at(x, y) : old_at(x, y); }));
}

TEST_F(Catalogue, TypeMRotatesWithTheHardwaresOneLineOffset) {
    for (const auto& [step, step2] :
         {std::pair{1, 208}, std::pair{40, 80}, std::pair{40, 176}, std::pair{25, 200}, std::pair{50, 37}}) {
        const auto frames = run("scroll", {"type=m", fmt::format("step={}", step), fmt::format("step2={}", step2),
                                           fmt::format("speed={}f", 400 / step)});
        for (int frame = 0; frame < 8; ++frame) {
            const int first_dot = frame * step * 640 + frame * step2 % 640;
            EXPECT_TRUE(shows(frames[frame],
                              [&](int x, int y) {
                                  const int dot = first_dot + y * 640 + x;
                                  return dot < 640 * 400 ? old_pixels[dot] : new_pixels[dot - 640 * 400];
                              }))
                << step << ' ' << step2 << ' ' << frame;
        }
    }
}

TEST_F(Catalogue, AScrollByWordsDrawsOnlyTheExposedStrip) {
    for (const char* const type : {"type=v", "type=h"}) {
        Touches touches;
        touches.counts.resize(8 * 32768);
        Stage stage{find_profile("ideal"), built_in_character_rom(), &touches};
        stage.show(from);
        stage.queue("scroll", to, {type, "step=16"});
        stage.skip_to_end();
        EXPECT_EQ(std::ranges::count(touches.counts, 1), 640 * 400) << type;
    }
}

TEST_F(Catalogue, EaseSlowsTheEndsThatItNames) {
    for (const auto& [ease, moved] :
         {std::pair{"none", 100}, std::pair{"in", 25}, std::pair{"out", 175}, std::pair{"both", 63}}) {
        const auto frames = run("scroll", {"step=1", "speed=4f", fmt::format("ease={}", ease)});
        EXPECT_EQ(pixels_of(frames[1])[0], old_at(0, moved)) << ease;
        EXPECT_EQ(frames[1].at(0, 399 - moved).green, 1);
        EXPECT_EQ(frames[1].at(0, 400 - moved).green, 0);
    }
}

TEST_F(Catalogue, AScrollIsTheSameAtBothGdcClocks) {
    for (const char* const type : {"type=v", "type=h", "type=m"}) {
        const auto digests = [&](GdcClock clock) {
            Stage stage{find_profile("xe10")};
            stage.set_gdc_clock(clock);
            stage.show(from);
            stage.queue("scroll", to, {type, "speed=20f"});
            auto result = digests_of(stage);
            EXPECT_EQ(stage.machine().chips().graphics_gdc.pitch(), clock == GdcClock::mhz_5 ? 80 : 40);
            return result;
        };
        EXPECT_EQ(digests(GdcClock::mhz_5), digests(GdcClock::mhz_2_5));
    }
}

TEST_F(Catalogue, TrailRepeatsTheCurrentBandOverTheRest) {
    for (const int step : {1, 5, 16, 37}) {
        const auto source = [step](int place, int length) {
            const int end = divide_up(length, step) / 3 * step;
            return place < end ? place : end - step + (place - end) % step;
        };
        const Settings settings{fmt::format("step={}", step), "speed=3f"};
        EXPECT_TRUE(shows(run("trail", settings)[1], [&](int x, int y) { return new_at(x, source(y, 400)); }));
        EXPECT_TRUE(shows(run("trail", {settings[0], settings[1], "type=h"})[1],
                          [&](int x, int y) { return new_at(source(x, 640), y); }));
    }
}

TEST_F(Catalogue, TvSqueezesToALineAndKeepsRowsInOrder) {
    const auto frames = run("tv", {"speed=4f"});
    for (const auto& [frame, picture, height] :
         {std::tuple{1, &old_pixels, 202}, std::tuple{2, &old_pixels, 2}, std::tuple{3, &new_pixels, 200}}) {
        const Pixels pixels = pixels_of(frames[frame]);
        const int top = 200 - height / 2;
        EXPECT_EQ(std::ranges::count(pixels, shown_as({})), 640 * (400 - height));
        int row = -1;
        for (int y = top; y < top + height; ++y) {
            do ASSERT_LT(++row, 400) << "line " << y;
            while (!std::equal(&pixels[640 * y], &pixels[640 * y] + 640, &(*picture)[640 * row]));
        }
    }
}

TEST_F(Catalogue, DotFadeTakes15StepsOf50Milliseconds) {
    const auto frames = run("dot_fade", {});
    std::vector<int> changes;
    for (int frame = 1; frame < std::ssize(frames); ++frame) {
        if (digest_of(frames[frame]) != digest_of(frames[frame - 1])) changes.push_back(frame);
    }
    EXPECT_EQ(changes, (std::vector{3, 6, 9, 12, 15, 17, 20, 23, 26, 29, 32, 34, 37, 40, 43}));
    EXPECT_EQ(new_dots(frames[23]), 640 * 400 / 2);
}

TEST_F(Catalogue, DotFadeAccumulatesTheUsersOwnMasks) {
    std::vector<std::uint8_t> white(480 * 3, 1);
    for (int mask = 0; mask < 15; ++mask) white[mask % 3 * 480 + mask * 32 + 2 * mask] = 0;
    const PictureSource sheets = [&](const std::string& name) {
        return name == "good" ? Picture{480, 3, white, {{{}, {15, 15, 15}}}} : Picture{100, 100};
    };
    Stage stage{find_profile("ideal")};
    stage.show(from);
    stage.queue("dot_fade", to, {"masks=good", "speed=15f"}, sheets);
    const auto frames = all_frames(stage);
    EXPECT_TRUE(shows(frames[11], [&](int x, int y) {
        return x % 2 == 0 && x % 32 < 22 && x % 32 / 2 % 3 == y % 3 ? new_at(x, y) : old_at(x, y);
    }));
    EXPECT_EQ(new_dots(frames[15]), 640 * 400);

    EXPECT_THAT(error_of([&] { stage.queue("dot_fade", to, {"masks=bad"}, sheets); }),
                testing::HasSubstr("bad: 100 dots"));
}

TEST_F(Catalogue, CrossfadeIsEvenAndSoftWipeComesFromTheRight) {
    EXPECT_EQ(new_dots(run("crossfade", {"speed=4f"})[1], {80, 80, 8, 8}), 16);
    const Frame wipe = run("soft_wipe", {"speed=2f", "ramp=128"})[1];
    EXPECT_EQ(new_dots(wipe, {0, 0, 256, 8}), 0);
    EXPECT_NEAR(new_dots(wipe, {284, 0, 8, 8}), 16, 2);
    EXPECT_NEAR(new_dots(wipe, {348, 0, 8, 8}), 48, 2);
    EXPECT_EQ(new_dots(wipe, {384, 0, 256, 8}), 256 * 8);
}

TEST_F(Catalogue, SwapShowsNothingOfTheDrawingAndVeilReachesItsColour) {
    for (const Frame& frame : frames_of("uv11", "swap", from, to, {"speed=1f"}))
        EXPECT_EQ(new_dots(frame) % (640 * 400), 0);
    EXPECT_TRUE(shows(run("veil", {"speed=8f", "colour=#38f"})[4], [](int, int) { return shown_as({3, 8, 15}); }));
}

TEST_F(Catalogue, ShakeJoltsBothWaysByAnyAmount) {
    for (const auto& [axis, size, dots] :
         {std::tuple{"v", 4, 4 * 640}, std::tuple{"h", 16, 16}, std::tuple{"h", 3, 3}}) {
        const auto frames = run("shake", {fmt::format("axis={}", axis), fmt::format("size={}", size), "speed=3f"});
        for (const int frame : {1, 2}) {
            const int first_dot = frame == 1 ? 640 * 400 - dots : dots;
            EXPECT_TRUE(shows(frames[frame],
                              [&](int x, int y) { return old_pixels[(first_dot + y * 640 + x) % (640 * 400)]; }));
        }
    }
}

TEST_F(Catalogue, ADissolveEndsTheSameWithAndWithoutTheEgcAtADifferentCost) {
    const auto with = frames_of("da", "crossfade", from, to, {"speed=5f"});
    const auto by_cpu = frames_of("da", "crossfade", from, to, {"speed=5f", "method=cpu"});
    const auto without = frames_of("uv11", "crossfade", from, to, {"speed=5f"});
    EXPECT_EQ(digest_of(with.back()), digest_of(without.back()));
    EXPECT_LT(with.size(), by_cpu.size());
    EXPECT_LT(by_cpu.size(), without.size());
}

}  // namespace
}  // namespace flip98::test
