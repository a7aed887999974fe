// Drawing beside transitions, the tone and typed text.
#include "graphics/drawing_scripts.hpp"

namespace flip98::test {
namespace {

constexpr Rgb444 pure_red{15, 0, 0};

TEST_F(Drawing, OnAFlatColourEachColourBorrowsAnEntry) {
    const Frame frame = drawn(
        "#g_load blue\n#g_copy\n#fill_box 0,0,9,9 colour=red page=hidden\n#fill_box 10,0,9,9 colour=green\n"
        "#fill_box 20,0,9,9\n#fill_box 30,0,9,9 colour=black\n#copy_page 0,0,9,9 to=shown");
    EXPECT_THAT((std::array{frame.at(0, 0), frame.at(10, 0), frame.at(20, 0), frame.at(30, 0), frame.at(40, 0)}),
                ElementsAre(pure_red, Rgb444{0, 15, 0}, Rgb444{15, 15, 15}, Rgb444{}, Rgb444{0, 0, 15}));

    const Frame title = drawn("#g_load black\n#fade_in speed=2f\n#draw_text 100,100 Presents size=3 outline=red");
    EXPECT_GT(count_in(title, whole_screen, 15), 100);
    EXPECT_EQ(title.palettes().back().palette[15], (Rgb444{15, 15, 15}));
    EXPECT_EQ(title.palettes().back().palette[14], pure_red);
}

TEST_F(Drawing, AFadeToAFlatColourLeavesAnEmptyScreenToDrawOn) {
    const std::string black = "#g_load dusk\n#g_copy\n#g_load black\n";
    for (const char* const drawing : {"#draw_text 9,9 End", "End", "#put ring palette"}) {
        EXPECT_TRUE(alike(black + "#g_change fade speed=4f\n" + drawing, black + "#g_copy\n" + drawing)) << drawing;
    }
}

TEST_F(Drawing, APaletteThatTheScriptHasSetLendsNoEntry) {
    EXPECT_EQ(drawn("#g_load blue\n#g_copy\n#palette tiles\n#draw_dot 0,0").palettes().back().palette, colours);
}

TEST_F(Drawing, TheToneFallsEvenlyBesideATransition) {
    const std::vector<int> reds =
        over_time("#g_load white\n#g_copy\n#background #tone 0 over=20f\n#g_change scroll speed=20f\n#join",
                  [](const Frame& frame) { return frame.at(0, 0).red; });
    EXPECT_TRUE(std::is_sorted(reds.begin() + 1, reds.end(), std::greater{}));
    EXPECT_EQ(reds.back(), 0);
}

TEST_F(Drawing, TheToneLastsThroughANewPictureAndLeavesTextItsColour) {
    EXPECT_EQ(drawn("#tone 0\n#g_load red\n#g_copy").at(0, 0), Rgb444{});
    const std::string scene = "#g_load dusk\n#g_copy\n#set_text_color yellow\nDark\n";
    EXPECT_TRUE(alike("#tone 0\n" + scene + "#tone 100 over=3f", scene));
}

TEST_F(Drawing, WhatIsDrawnOverTextStaysWhenThatIsCleared) {
    const std::string area = "#clear colour=1\n#set_text_wait 0\n#set_text_area 32 300 576 80 panel=75\n";
    for (const char* const drawing : {"#fill_box 0,280,640,120 colour=0\n", "#fill_circle 60,305 20 colour=0\n",
                                      "#put tiles 35,299\n", "#put ring 35,299\n"}) {
        EXPECT_TRUE(alike(area + "First line\n" + drawing + "#page\n#clear_text", area + drawing)) << drawing;
    }
    EXPECT_TRUE(alike(area + "One\n#clear colour=2\nTwo", area + "#clear colour=2\nTwo"));
}

TEST_F(Drawing, TextTypedDuringAPanLeavesNothingBehind) {
    write("wide.png", 704, 400, [](int x, int y) { return (x / 7 + y / 5) % 16; });
    const std::string pan = "#picture wide wide.png\n#background #pan wide 0,0 64,0 8f\n";
    EXPECT_TRUE(alike(pan + "#set_text_wait 0\n#vsync 2\nNarration#page\n#join", pan + "#join"));
}

TEST_F(Drawing, APictureThatLosesColoursIsReportedOnce) {
    Bytes dots;
    for (int x = 0; x < 64; ++x) dots.insert(dots.end(), {low_byte(x % 8 * 34), low_byte(x / 8 * 34), 0, 255});
    folder.write("many.png", as_text(encode_png(64, 1, dots)));
    for (const char* const first : {"#g_load many.png\n", "#picture a many.png\n"}) {
        output(std::string{first} + "#g_load many.png\n#picture b many.png\n#g_load dusk\n#picture c tiles.png");
        EXPECT_THAT(warnings, ElementsAre(error("1:1", "many.png has 64 colours")));
    }
}

TEST_F(Drawing, ATransitionInARectangleLeavesTextAndSpritesToBeTakenOff) {
    const std::string scene = "#g_load harbour\n#g_copy\n#set_text_wait 0\n#g_load dusk\n";
    for (const char* const effect : {"blocks", "swap", "glide", "beam_wipe"}) {
        const std::string change = fmt::format("#g_change {} rect=200,100,200,150 speed=3f\n", effect);
        const std::string with_things = fmt::format(
            "{}#sprite 0 ring 190,95\n#sprite 1 ring 9,300\nFirst\n{}#sprite_hide\n#clear_text", scene, change);
        EXPECT_TRUE(alike(with_things, scene + change)) << effect;
    }
}

TEST_F(Drawing, WhatNeedsTheHiddenPageWaitsForATransition) {
    const std::string first = "#g_load dusk\n#background #g_change blocks speed=8f\n#vsync 2\n";
    EXPECT_TRUE(alike(first + "#g_load harbour\n#g_change crossfade speed=12f\n#join", "#g_load harbour\n#g_copy"));
    EXPECT_TRUE(alike(first + "#copy_page\n#join", "#g_load dusk\n#g_copy"));
}

TEST_F(Drawing, ClearingTextAfterAFlipPastesNothingOfTheOtherPage) {
    EXPECT_TRUE(alike("#set_text_wait 0\nHello\n#clear page=hidden colour=5\n#flip\n#clear_text", "#clear colour=5"));
}

TEST_F(Drawing, ClearingTheCellsEndsARollThatWasStopped) {
    EXPECT_TRUE(alike("#background #g_change text_roll\n#vsync 45\n#stop\n#clear_cells\n#put_cells 0,0 HELLO",
                      "#put_cells 0,0 HELLO"));
}

TEST_F(Drawing, ATextRollShowsLatinLetters) {
    const auto roll = [&](std::string_view text) {
        return digests(fmt::format("#g_change text_roll text={} speed=4f", text));
    };
    EXPECT_NE(roll("Straße"), roll("\"Stra e\""));
    EXPECT_NE(roll("été"), roll("ete"));
}

TEST_F(Drawing, AnEffectsMethodHoldsForNoOtherTask) {
    const auto time_to_fill = [&](std::string_view method) {
        return output(fmt::format("#background #g_change glow speed=60f method={}\n#vsync 2\n#set from = frame()\n"
                                  "#repeat 8\n#clear colour=3\n#end\n#print {{frame() - from}}",
                                  method),
                      "da");
    };
    EXPECT_EQ(time_to_fill("cpu"), time_to_fill("auto"));
}

}  // namespace
}  // namespace flip98::test
