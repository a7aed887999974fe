#include "flip98/media/picture_file.hpp"
#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

class Pictures : public Scripts {
public:
    Pictures() {
        write("old.png", old_picture);
        write("new.png", new_picture);
    }

    void write(std::string_view name, const Picture& picture) const {
        Sprite sprite{{picture}};
        folder.write(name, as_text(encode_png(sprite)));
    }

    Random random{5};
    Picture old_picture = random_picture(random, 8);
    Picture new_picture = random_picture(random, 8);
    std::string opening = "#g_load old.png\n#g_copy\n#g_load new.png\n#start\n";
};

TEST_F(Pictures, OnlyCopyingShowsWhatWasLoaded) {
    EXPECT_TRUE(same(pixels_of(last_frame(opening)), pixels_of(old_picture)));
    for (const char* const model : {"ideal", "uv11", "xe10"}) {
        EXPECT_TRUE(same(pixels_of(last_frame(opening + "#g_copy", model)), pixels_of(new_picture))) << model;
    }
    EXPECT_THAT(failure("#g_copy"), error("1:1", "#g_load"));
}

TEST_F(Pictures, ColoursBuiltInPicturesAndOtherSizesLoadToo) {
    EXPECT_EQ(last_frame("#g_load #f80\n#g_copy").at(9, 9), (Rgb444{15, 8, 0}));
    EXPECT_NE(digests("#g_load dusk\n#g_copy").back(), digests("#g_load HARBOUR\n#g_copy").back());
    write("small.png", Picture{100, 100, Palette{Rgb444{0, 15, 0}}});
    EXPECT_EQ(last_frame("#g_load small.png fit=centre\n#g_copy").at(0, 0), Rgb444{});
    EXPECT_EQ(last_frame("#g_load small.png fit=stretch\n#g_copy").at(0, 0), (Rgb444{0, 15, 0}));
}

TEST_F(Pictures, ATransitionIsTheEffectOfThatName) {
    const auto by_stage = [&](std::string_view effect, const Settings& given) {
        Stage stage{find_profile("ideal")};
        stage.show(old_picture);
        stage.queue(effect, new_picture, given);
        return digests_of(stage);
    };
    EXPECT_EQ(digests(opening + "#set n = 4\n#g_change BLOCKS x=64 y={n * 10} speed=5f"),
              by_stage("blocks", {"x=64", "y=40", "speed=5f"}));
    EXPECT_EQ(digests(opening + "#fade_in"), by_stage("dot_fade", {}));
    EXPECT_EQ(digests(opening + "#shake size=8 speed=6f"), by_stage("shake", {"size=8", "speed=6f"}));
}

TEST_F(Pictures, FadingOutShowsOnlyOldDotsAndBlack) {
    old_picture.palette[3] = {};
    write("old.png", old_picture);
    const auto frames = run(opening + "#fade_out", "ideal");
    EXPECT_EQ(frames.size(), 45U);
    for (int x = 0; x < screen_width; ++x) {
        EXPECT_THAT(frames[20].at(x, 7), testing::AnyOf(Rgb444{}, old_picture.colour_at(x, 7)));
    }
    EXPECT_TRUE(same(pixels_of(frames.back()), pixels_of(Picture{})));
}

TEST_F(Pictures, WhatAnEffectWouldRefuseIsFoundWithoutRunning) {
    folder.write("cut.png", "\x89PNG");
    EXPECT_THAT(
        read("#g_change blokcs x={frame()}\n#g_change blocks x=0\n#shake method=egc\n#fade_in masks=none.png\n#g_load "
             "cut.png\n#fade_ot",
             "uv11")
            ->errors(),
        ElementsAre(error("1:11", "did you mean 'blocks'"), error("2:18", "'x' must be"), error("3:1", "no EGC"),
                    error("4:10", "none.png"), error("5:9", "cut.png"), error("6:1", "did you mean '#fade_out'")));
}

TEST_F(Pictures, QueuedVeilFadesRunOnAcrossAChangeOfFile) {
    folder.write("next.scn", "#print {frame()}\n#vsync 8\n#g_load red\n#g_copy");
    const auto frames =
        run("#g_load white\n#g_copy\n#start\n#veil out 8f\n#veil in 16f\n#file_change next.scn", "ideal");
    EXPECT_THAT(printed, ElementsAre("0"));
    ASSERT_EQ(frames.size(), 26U);
    EXPECT_EQ(frames[4].at(0, 0), (Rgb444{8, 8, 8}));
    EXPECT_EQ(frames[8].at(0, 0), Rgb444{});
    EXPECT_EQ(frames[16].at(0, 0), (Rgb444{8, 0, 0}));
    EXPECT_EQ(frames[24].at(0, 0), (Rgb444{15, 0, 0}));

    EXPECT_EQ(last_frame("#veil out 5f colour=blue\n#wait_veil\n#print {frame()}\n#vsync 9").at(0, 0),
              (Rgb444{0, 0, 15}));
    EXPECT_THAT(printed, ElementsAre("5"));
}

TEST_F(Pictures, GoOnFromWhatPortCommandsHaveLeft) {
    const std::string red_page_1 =
        "#out 0xa6 1\n#fill 0xa8000 16000 0xffff\n#out 0xa4 1\n#out 0xa8 1\n#out 0xac 9\n#out 0xae 0\n#start\n";
    const auto frames = run(red_page_1 + "#g_load green\n#g_change blocks x=80 y=80 speed=8f", "ideal");
    for (const Frame& frame : frames) {
        EXPECT_THAT(frame.at(300, 200), testing::AnyOf(Rgb444{9, 0, 0}, Rgb444{0, 15, 0}));
    }
    EXPECT_EQ(frames.back().at(300, 200), (Rgb444{0, 15, 0}));
}

}  // namespace
}  // namespace flip98::test
