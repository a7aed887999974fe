// The five openings keep the frame counts of the programs that they are timed like.
#include <gmock/gmock.h>

#include <cstring>

#include "flip98/effects/palette_arithmetic.hpp"
#include "flip98/scene/runner.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

struct Opening {
    explicit Opening(std::string_view name, std::string_view model = "ideal") {
        const Profile machine = find_profile(model);
        Stage stage{machine};
        const auto label = [&](std::string_view label_name) {
            labels.emplace_back(label_name, vsync_start.passes_until(stage.machine().now()));
        };
        queue_script(stage, Script::built_in(name, machine),
                     Host{.warn = [](std::string_view warning) { ADD_FAILURE() << warning; }, .label = label});
        frames = all_frames(stage);
    }

    const Palette& palette(int frame) const { return frames.at(frame).palettes()[0].palette; }

    /// The frames from `first` to `last` whose graphics differ from the one before, whatever the palette.
    std::vector<int> redrawn(int first, int last) const {
        std::vector<int> found;
        for (int frame = first; frame <= last; ++frame) {
            if (!same_dots(frame, frame - 1)) found.push_back(frame);
        }
        return found;
    }

    bool same_dots(int frame, int other) const {
        for (int y = 0; y < 400; ++y) {
            if (std::memcmp(&frames.at(frame).line(y).planes, &frames.at(other).line(y).planes, 320) != 0) return false;
        }
        return true;
    }

    /// master.lib's fade, after its first sync.
    void expect_fade(int first, int from, int step, int each, const Palette& colours) const {
        for (int frame = 0; frame <= 17 * each; ++frame) {
            EXPECT_EQ(palette(first + frame), toned(colours, frame < 17 * each ? from + frame / each * step : 100))
                << frame;
        }
    }

    /// Each with the first frame that shows what follows it.
    std::vector<std::pair<std::string, std::int64_t>> labels;
    std::vector<Frame> frames;
};

TEST(Openings, BeaconIsTheSecondTitle) {
    const Opening scene{"beacon"};
    EXPECT_THAT(scene.labels, ElementsAre(Pair("doors", 0), Pair("calm", 40 + 10), Pair("storm", 50 + 18),
                                          Pair("white_in", 68 + 18), Pair("title", 86 + 103)));
    const Palette colours = scene.palette(189);
    for (int frame = 0; frame <= 50; ++frame) {
        int open = 0;
        for (int x = 0; x < 640; x += 8) open += scene.frames[frame].index_at(x, 200) < 16 ? 1 : 0;
        EXPECT_EQ(open, 2 * std::min(frame, 40));
        EXPECT_EQ(scene.palette(frame), toned(colours, 200 - 2 * frame));
    }
    EXPECT_THAT(scene.redrawn(41, 67), testing::IsEmpty());
    for (int t = 0; t < 18; ++t) {
        EXPECT_EQ(scene.palette(68 + t), toned(colours, t % 3 == 0 ? 150 : 100));
        EXPECT_FALSE(scene.same_dots(68 + t, 67 + t)) << t;
        EXPECT_EQ(!scene.same_dots(68 + t, 66 + t), t == 0 || t == 5 || t == 10) << t;
    }
    scene.expect_fade(87, 200, -6, 6, colours);
}

TEST(Openings, OrbitIsTheThirdTitle) {
    const Opening scene{"orbit"};
    EXPECT_THAT(scene.labels, ElementsAre(Pair("slide", 0), Pair("background", 72), Pair("hold", 72 + 56),
                                          Pair("first_strobe", 128 + 16), Pair("swap", 144 + 16),
                                          Pair("second_strobe", 160 + 2), Pair("title", 162 + 16)));
    const auto left_of_logo = [&](int frame) {
        int x = 0;
        while (x < 640 && scene.frames[frame].index_at(x, 250) != 5) ++x;
        return x;
    };
    for (int frame = 2; frame <= 73; ++frame)
        EXPECT_EQ(left_of_logo(frame - 1) - left_of_logo(frame), frame <= 72 ? 2 : 0);
    EXPECT_EQ(scene.palette(36)[8], toned(full_white, 50));
    EXPECT_EQ(scene.palette(72)[5], scene.palette(178)[5]);
    EXPECT_LT(lightness(scene.palette(72)[0]), lightness(scene.palette(128)[0]));
    for (const int strobe : {144, 162}) {
        for (int t = 0; t < 16; ++t) EXPECT_EQ(scene.palette(strobe + t) == all_of_colour(full_white), t % 2 == 0);
    }
    EXPECT_THAT(scene.redrawn(73, 178), ElementsAre(162));
}

TEST(Openings, SunriseIsTheFourthTitle) {
    const Opening scene{"sunrise"};
    EXPECT_THAT(scene.labels, ElementsAre(Pair("black_in", 0), Pair("fan", 69), Pair("outlines", 69 + 28),
                                          Pair("colours", 97 + 15), Pair("title", 112 + 63)));
    const Palette colours = scene.palette(175);
    scene.expect_fade(1, 0, 6, 4, colours);
    EXPECT_THAT(scene.redrawn(1, 175), ElementsAre(73, 77, 81, 85, 89, 97));
    for (int t = 0; t < 28; ++t) EXPECT_EQ(scene.palette(69 + t), toned(colours, 100 + 2 * t));
    for (int t = 0; t <= 15; ++t) {
        Palette outlines = all_of_colour(full_white);
        outlines[0] = {low_byte(15 - t), low_byte(15 - t), low_byte(15 - t)};
        EXPECT_EQ(scene.palette(97 + t), outlines);
    }
    for (int t = 1; t <= 63; ++t) {
        for (int entry = 1; entry < 16; ++entry) {
            EXPECT_EQ(scene.palette(112 + t)[entry].red, std::max<int>(colours[entry].red, (256 - 4 * t) / 16));
        }
    }
}

TEST(Openings, StillWaterIsTheFifthTitle) {
    const Opening scene{"still_water"};
    EXPECT_THAT(scene.labels,
                ElementsAre(Pair("cels", 0), Pair("hold", 8 * 8), Pair("dissolve", 64 + 16), Pair("title", 80 + 16)));
    for (int t = 0; t < 80; ++t) EXPECT_EQ(scene.palette(t), toned(scene.palette(96), std::min(36 + t, 99)));
    EXPECT_THAT(scene.redrawn(1, 79), ElementsAre(8, 16, 24, 32, 40, 48, 56));
    EXPECT_THAT(scene.redrawn(80, 120), ElementsAre(80, 80 + 5, 85 + 4, 89 + 4, 93 + 3));
}

TEST(Openings, MakerLogoTicksEveryTwoFrames) {
    const Opening scene{"maker_logo"};
    EXPECT_THAT(scene.labels, ElementsAre(Pair("ticks", 0), Pair("end", 2 * 231)));
    const auto frame_of = [](int tick) { return 2 * tick + 2; };
    const Palette colours = scene.palette(frame_of(100));
    // The leftmost dot of the name, which alone has the entries 8 to 13, on one of its rows.
    const auto name_at = [&](int tick, int y) {
        int x = 96;
        while (x < 544 && (scene.frames[frame_of(tick)].index_at(x, y) - 8U) > 5) ++x;
        return x;
    };
    const auto name_shows = [&](int tick) { return std::min({name_at(tick, 200), name_at(tick, 204)}) < 544; };
    for (int tick = 0; tick < 231; ++tick) {
        const int frame = frame_of(tick);
        EXPECT_TRUE(scene.same_dots(frame, frame + 1) && !scene.same_dots(frame, frame - 1)) << tick;
        EXPECT_EQ(scene.palette(frame), toned(colours, std::min({2 * tick + 2, 100, 460 - 2 * tick})));
        EXPECT_EQ(name_shows(tick), tick >= 50 && tick < 170) << tick;
        for (const Point outside : {Point{95, 200}, Point{544, 200}, Point{320, 99}, Point{320, 300}}) {
            EXPECT_EQ(scene.frames[frame].index_at(outside.x, outside.y), 0);
        }
    }
    EXPECT_EQ(name_at(89, 200), name_at(70, 200));
    EXPECT_NE(name_at(95, 200), name_at(70, 200));
    EXPECT_NE(name_at(125, 200), name_at(150, 200));
    EXPECT_EQ(name_at(130, 200), name_at(150, 200));
}

TEST(Openings, ASlowMachineTakesLongerToTheSamePicture) {
    for (const char* name : {"beacon", "orbit", "sunrise", "still_water", "maker_logo"}) {
        const Opening ideal{name};
        const Opening slow{name, "uv11"};
        EXPECT_GT(slow.frames.size(), ideal.frames.size()) << name;
        EXPECT_EQ(digest_of(slow.frames.back()), digest_of(ideal.frames.back())) << name;
    }
}

}  // namespace
}  // namespace flip98::test
