#include "flip98/effects/palette_plan.hpp"
#include "flip98/effects/redraws.hpp"
#include "flip98/effects/values.hpp"
#include "support/scratch.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

TEST(Stage, RunsEffectsInTheOrderQueued) {
    Stage stage{find_profile("ideal")};
    stage.queue("swap", Picture::flat({1, 0, 0}), {"speed=2f"});
    stage.pause(Frames{1});
    stage.queue("blocks", Picture::flat({2, 0, 0}), {"speed=1f"});
    std::vector<int> reds;
    for (const Frame& frame : all_frames(stage)) reds.push_back(frame.at(0, 0).red);
    EXPECT_EQ(reds, (std::vector{0, 0, 1, 1, 2, 2}));
    EXPECT_EQ(stage.playing(), "blocks speed=1f");
}

TEST(Stage, StaysDarkBetweenVeilOutAndVeilInWhateverHappensBetween) {
    Random random{11};
    for (const char* const model : {"xe10", "pc9801"}) {
        Stage stage{find_profile(model)};
        stage.show(random_picture(random));
        stage.queue("veil", std::nullopt, {"part=out", "speed=3f"});
        all_frames(stage);

        stage.show(random_picture(random));
        stage.queue("scroll", Picture::flat({15, 0, 15}), {"speed=3f"});
        stage.pause(Frames{2});
        for (const Frame& frame : all_frames(stage))
            ASSERT_TRUE(same(pixels_of(frame), Pixels(640 * 400, shown_as({}))));

        stage.queue("veil", std::nullopt, {"part=in", "speed=3f"});
        EXPECT_EQ(all_frames(stage).back().at(9, 9), (Rgb444{15, 0, 15}));
    }
}

TEST(Stage, AVeilKeepsItsColourAndThePictureItWasGiven) {
    Stage stage{find_profile("ideal")};
    stage.queue("veil", Picture::flat({1, 2, 3}), {"part=out", "colour=white", "speed=1f"});
    stage.queue("veil", std::nullopt, {"speed=4f"});
    const auto frames = all_frames(stage);
    EXPECT_EQ(frames[2].at(0, 0), (Rgb444{15, 15, 15}));
    EXPECT_EQ(frames.back().at(0, 0), (Rgb444{1, 2, 3}));
}

TEST(Stage, ShowsAPictureUnscrolledWhateverARoutineLeft) {
    Random random{15};
    const Picture picture = random_picture(random);
    Stage stage{find_profile("xe10")};
    stage.queue_routine("own", [](Screen& screen) { return screen.scroll_to({0, 100}); });
    stage.show(picture);
    EXPECT_TRUE(same(pixels_of(all_frames(stage).back()), pixels_of(picture)));
}

TEST(Stage, AOnePageMachinesClosingRedrawCountsWithinSpeed) {
    Random random{16};
    const auto frames =
        frames_of("pc9801", "scroll", random_picture(random), random_picture(random), {"type=h", "speed=180f"});
    EXPECT_NEAR(static_cast<double>(frames.size()), 180 + Stage::closing_frames, 2);
}

Profile with_one_analog_page() {
    Profile machine = find_profile("xe10");
    machine.equipment.pages = 1;
    return machine;
}

/// Noise in the first `colours` entries, and the same picture with each index one higher, and the last 0.
std::array<Picture, 2> rotated_pair(Random& random, int colours) {
    IndexMap into_first{};
    IndexMap rotation = same_indices;
    for (int index = 0; index < 16; ++index) into_first[index] = low_byte(index % colours);
    std::rotate(rotation.begin(), rotation.begin() + 1, rotation.begin() + colours);
    const Picture first = random_picture(random).remapped(into_first);
    Picture second = first.remapped(rotation);
    for (int index = 0; index < 16; ++index) second.palette[rotation[index]] = first.palette[index];
    return {first, second};
}

TEST(Stage, AnEffectOnOneAnalogPageLastsItsSpeedHoweverTheIndicesMustMove) {
    Random random{17};
    for (const int colours : {5, 15, 16}) {
        const auto [from, to] = rotated_pair(random, colours);
        for (const char* const effect : {"wipe_down", "quake", "veil"}) {
            Stage stage{with_one_analog_page()};
            stage.show(from);
            stage.queue(effect, to, {"speed=56f"});
            const std::vector<Frame> frames = all_frames(stage);
            EXPECT_NEAR(static_cast<double>(frames.size()), 56 + Stage::closing_frames, 3) << effect << colours;
            EXPECT_EQ(frames.back().index_at(7, 7), to.index_at(7, 7)) << effect << colours;
        }
    }
}

TEST(Redraws, KeepEveryDotsColourWhileAnEntryIsFree) {
    Random random{18};
    for (int trial = 0; trial < 40; ++trial) {
        const int colours = trial < 16 ? trial + 1 : random.between(2, 15);
        const Picture picture = random_picture(random, colours);
        const DotCounts dots = picture.dot_counts();
        Redraw now{{}, same_indices};
        for (int index = 0; index < 16; ++index) std::swap(now.indices[index], now.indices[random.between(0, index)]);
        for (int index = 0; index < 16; ++index) now.palette[now.indices[index]] = picture.palette[index];

        const std::vector<Redraw> redraws = redraws_to_own_indices(picture, now, 16);
        EXPECT_LE(redraws.size(), colours == 16 ? 1 : colours + 8);
        for (const Redraw& next : redraws) {
            for (int index = 0; index < 16 && colours < 16; ++index) {
                if (dots[index] == 0) continue;
                ASSERT_EQ(next.palette[now.indices[index]], picture.palette[index]) << trial;
                ASSERT_EQ(next.palette[next.indices[index]], picture.palette[index]) << trial;
            }
            now = next;
        }
        for (int index = 0; index < 16; ++index) EXPECT_TRUE(dots[index] == 0 || now.indices[index] == index);
    }
}

TEST(Stage, SkippingLeavesTheSameStateAsPlaying) {
    Random random{12};
    const Picture picture = random_picture(random);
    Stage played{find_profile("da")};
    Stage skipped{find_profile("da")};
    for (Stage* const stage : {&played, &skipped}) {
        stage->show(Picture::flat({}));
        stage->queue("scroll", picture, {"type=h"});
        stage->pause(Frames{9});
        stage->queue("tv", picture, {"speed=4f"});
    }
    EXPECT_FALSE(skipped.skip_effect(5));
    EXPECT_TRUE(skipped.skip_effect());
    EXPECT_EQ(skipped.playing(), "tv speed=4f");
    EXPECT_FALSE(skipped.done());
    skipped.skip_to_end();
    EXPECT_EQ(digests_of(skipped).back(), digests_of(played).back());
    EXPECT_EQ(skipped.machine().now(), played.machine().now());
}

TEST(Stage, ASlowDrawHandsOutEachFrameAsItIsComplete) {
    Random random{13};
    Stage stage{find_profile("pc9801")};
    stage.queue("crossfade", random_picture(random), {"speed=1f"});
    while (!stage.done()) {
        stage.next_frame();
        ASSERT_LT(stage.machine().now(), Time{Frames{stage.frames_taken()} + 4ms});
    }
    EXPECT_GT(stage.frames_taken(), 10);
}

Effect nothing_at_all() { co_return; }

Effect many_calls(int& calls) {
    for (; calls < 300'000; ++calls) co_await nothing_at_all();
}

TEST(Stage, ManyCallsDoNotGrowTheStack) {
    Stage stage{find_profile("ideal")};
    int calls = 0;
    stage.queue_routine("calls", [&](Screen&) { return many_calls(calls); });
    stage.skip_to_end();
    EXPECT_EQ(calls, 300'000);
}

TEST(Stage, RefusesABadRequestWhenItIsQueued) {
    const auto error = [](const char* model, const char* effect, const char* setting) {
        return error_of([&] { Stage{find_profile(model)}.queue(effect, std::nullopt, {setting}); });
    };
    EXPECT_THAT(error("xe10", "blokcs", "x=1"), HasSubstr("did you mean 'blocks'"));
    EXPECT_THAT(error("xe10", "scroll", "stpe=1"), HasSubstr("did you mean 'step'"));
    for (const char* const setting : {"x=0", "x=641", "x=8.5", "x=", "x=8px", "x=99999999999999999999"}) {
        EXPECT_THAT(error("xe10", "blocks", setting), AllOf(HasSubstr("'x'"), HasSubstr("from 1 to 640")));
    }
    for (const char* const setting : {"speed=0", "speed=-1", "speed=nan", "speed=inf", "speed=601", "speed=1,5"}) {
        EXPECT_THAT(error("xe10", "tv", setting), AllOf(HasSubstr("'speed'"), HasSubstr("0.001 to 600")));
    }
    EXPECT_THAT(error("xe10", "tv", "speed"), HasSubstr("KEY=VALUE"));
    EXPECT_THAT(error("uv11", "tv", "method=egc"), HasSubstr("'uv11' has no EGC"));
    EXPECT_THAT(error("pc9801", "tv", "method=grcg"), HasSubstr("no GRCG"));
    EXPECT_THAT(error("pc9801", "swap", "speed=1"), HasSubstr("no second page"));
    EXPECT_THAT(error_of([] { Stage{find_profile("ideal")}.show(Picture{320, 200}); }), HasSubstr("640x400"));
    EXPECT_EQ(error("xe10", "ＳＣＲＯＬＬ", "Ｓｔｅｐ＝０１０"), "no error");
}

TEST(Values, ReadDurationsAndColoursInEachForm) {
    EXPECT_EQ(parse_duration("34f"), Frames{34});
    EXPECT_EQ(parse_duration("750ms"), 750ms);
    EXPECT_EQ(parse_duration("1.5s"), 1500ms);
    EXPECT_EQ(parse_integer("010"), 10);
    EXPECT_EQ(parse_colour("#f08a3c"), (Rgb444{15, 8, 3}));
    EXPECT_EQ(parse_colour("yellow"), (Rgb444{15, 15, 0}));
    EXPECT_EQ(parse_colour("#12"), std::nullopt);
}

TEST(Stage, GoesOnAfterARoutineThatCannotBeMade) {
    Stage stage{find_profile("ideal")};
    stage.queue_routine("faulty", [](Screen&) -> Effect { throw Error{"no routine"}; });
    EXPECT_EQ(error_of([&] { stage.next_frame(); }), "no routine");
    EXPECT_EQ(error_of([&] { stage.skip_to_end(); }), "no error");
}

}  // namespace
}  // namespace flip98::test
