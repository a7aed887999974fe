#include "graphics/drawing_scripts.hpp"

namespace flip98::test {
namespace {

constexpr std::string_view ring_at_origin = "#fill_box 0,0,20,20 colour=9\n#fill_box 5,5,10,10 colour=0";

TEST_F(Drawing, PutTakesCelsPartsAndTransparency) {
    EXPECT_TRUE(alike("#put tiles 3,-4 cel=2", "#fill_box 3,0,16,12 colour=3"));
    EXPECT_TRUE(alike("#put ring", ring_at_origin));
    EXPECT_TRUE(alike("#put ring from=0,15,20,5", "#fill_box 0,15,20,5 colour=9"));
    EXPECT_TRUE(alike("#put tiles 0,0 mesh=50 clip=2,2,9,9", "#fill_box 2,2,9,9 colour=1 pattern=0xA5A5"));
    EXPECT_TRUE(alike("#put tiles 20,0 wave=8,4,0 clip=0,1,99,1", "#fill_box 28,1,16,1 colour=1"));
    EXPECT_TRUE(alike("#picture all tiles.png\n#part lower all 0,16,32,16 grid=16,16\n#put lower 7,7 cel=1",
                      "#put tiles 7,7 cel=3"));
    EXPECT_TRUE(alike("#cels both tiles ring\n#put both cel=4", ring_at_origin));
    EXPECT_TRUE(alike("#picture keyed tiles.png key=2\n#clear colour=5\n#put keyed clip=0,0,99,16",
                      "#clear colour=5\n#put tiles"));
}

TEST_F(Drawing, APaletteComesOnlyWhenAskedFor) {
    EXPECT_EQ(drawn("#put ring").at(0, 0), (Rgb444{0, 0, 10}));
    EXPECT_EQ(drawn("#put ring palette").at(0, 0), colours[9]);
    EXPECT_EQ(drawn("#colour 3 #968\n#picture matched ring.png match\n#put matched").index_at(0, 0), 3);
    EXPECT_EQ(drawn("#put ring palette", "pc9801").at(1, 0), digital_colour(3));
}

TEST_F(Drawing, ATwoHundredLinePictureIsDoubledUnlessStored) {
    const Bytes mag = encode_mag(Picture{8, 2, Bytes(16, 5), colours}, {.place = Point{16, 3}, .double_height = true});
    folder.write("low.mag", std::string{mag.begin(), mag.end()});
    EXPECT_TRUE(alike("#picture low low.mag\n#put low", "#fill_box 16,6,8,4 colour=5"));
    EXPECT_TRUE(alike("#picture low low.mag stored\n#screen_lines 200\n#put low", "#fill_box 16,6,8,4 colour=5"));
    EXPECT_EQ(count_in(drawn("#screen_lines 200 striped\n#fill_box 0,0,1,4"), {0, 0, 1, 99}, 7), 4);
    EXPECT_TRUE(alike("#screen_lines 200 striped\n#put ring\n#screen_lines 400", "#put ring"));
}

TEST_F(Drawing, GrabSavesAndPutRestores) {
    EXPECT_TRUE(alike("#put tiles\n#grab row 2,0,9,1\n#clear\n#put row", "#fill_box 2,0,9,1 colour=1"));
    EXPECT_TRUE(alike("#put ring 21,3\n#grab kept 19,2,30,30\n#clear colour=0\n#put kept", "#put ring 21,3"));
    EXPECT_TRUE(alike("#put ring 21,3 page=hidden\n#grab kept 21,3,20,20 page=hidden\n#put kept 0,0", "#put ring"));
}

TEST_F(Drawing, PagesAreDrawnOnShownAndCopiedSeparately) {
    EXPECT_THAT(indices_at({}, "#draw_on hidden\n#put tiles\n#flip 2\n#put tiles cel=1\n#flip\n#flip 0"),
                ElementsAre(0, 0, 1, 1));
    EXPECT_TRUE(alike("#draw_on both\n#put ring\n#flip", "#put ring"));
    EXPECT_TRUE(alike("#put ring\n#copy_page\n#flip", "#put ring"));
    EXPECT_TRUE(alike("#clear colour=3 page=hidden\n#copy_page 5,5,30,9 to=shown mesh=25",
                      "#fill_box 5,5,30,9 colour=3 mesh=25"));
    EXPECT_TRUE(
        alike("#clip 1,2,3,4\n#clear colour=2\n#clip\n#draw_dot 99,99", "#fill_box 1,2,3,4 colour=2\n#draw_dot 99,99"));
    EXPECT_TRUE(alike("#put ring page=both", "#put ring", "pc9801"));
}

TEST_F(Drawing, CelsShowInTheirOrderForTheirTimes) {
    EXPECT_THAT(indices_at({}, "#animate tiles each=2"), ElementsAre(1, 1, 2, 2, 3, 3, 4, 4, 4));
    EXPECT_THAT(indices_at({}, "#animate tiles order=3,0 each=1f,2f times=2"), ElementsAre(4, 1, 1, 4, 1, 1, 1));
    EXPECT_THAT(
        indices_at({}, "#background fire #animate tiles order=0,1,2 each=1 loop\n#vsync 4\n#stop fire\n#vsync 2"),
        ElementsAre(1, 2, 3, 1, 2, 2, 2));
    EXPECT_THAT(reds_of(2, "#grab blank 0,0,1,1\n#cels two ring blank\n#animate two each=2 palette"),
                ElementsAre(2, 2, 15, 15, 15));
    EXPECT_EQ(output(with_pictures("#animate tiles each=100ms times=5\n#print {frame()}")), "112");
}

TEST_F(Drawing, DissolvesHoldEachMaskAndEndWhole) {
    const auto dots = [](const Frame& frame) { return count_in(frame, {0, 0, 4, 4}, 1); };
    EXPECT_THAT(over_time("#dissolve tiles masks=cutscene each=1", dots), ElementsAre(2, 4, 8, 12, 16));
    EXPECT_THAT(over_time("#dissolve tiles steps=3", dots), ElementsAre(4, 4, 8, 8, 12, 12, 16));
    EXPECT_THAT(over_time("#put tiles page=hidden\n#dissolve_page 0,0,8,8 each=1", dots), ElementsAre(2, 4, 6, 7, 16));
    EXPECT_TRUE(alike("#clear colour=2\n#dissolve ring 9,9", "#clear colour=2\n#put ring 9,9"));
}

TEST_F(Drawing, SpritesMoveChangeAndLeaveTheBackground) {
    for (const char* model : {"ideal", "pc9801", "vm2", "xe10"}) {
        EXPECT_TRUE(
            alike("#put tiles 4,4\n#sprite 0 ring\n#sprite_move 0 9,7 over=5", "#put tiles 4,4\n#put ring 9,7", model));
    }
    EXPECT_TRUE(alike("#sprite 7 ring\n#sprite 2 tiles 3,3", "#put tiles 3,3\n#put ring"));
    EXPECT_TRUE(alike("#sprite 0 tiles 9,0\n#sprite_set 0 cel=2 mesh=50 wave=3,8,0",
                      "#put tiles 9,0 cel=2 mesh=50 wave=3,8,0"));
    EXPECT_TRUE(alike("#sprite 0 tiles\n#sprite 1 ring\n#sprite 2 tiles 9,9\n#sprite_hide 0 2", "#put ring"));
    EXPECT_THAT(indices_at({}, "#sprite 0 tiles\n#sprite_animate 0 each=1\n#sprite_hide"), ElementsAre(1, 2, 3, 4, 0));
    EXPECT_THAT(
        indices_at({40, 0}, "#sprite 0 tiles\n#background #sprite_animate 0 each=1\n#sprite_move 0 48,0 over=3"),
        ElementsAre(0, 0, 3, 0));
}

TEST_F(Drawing, WhatIsDrawnUnderASpriteGoesBehindItAndStays) {
    EXPECT_TRUE(alike("#sprite 0 ring\n#clear colour=3", "#clear colour=3\n#put ring"));
    EXPECT_TRUE(alike("#sprite 0 ring\n#clear colour=3\n#sprite_hide", "#clear colour=3"));
    EXPECT_TRUE(alike("#put tiles\n#sprite 0 ring\n#grab under 0,0,20,20\n#sprite_hide\n#put under", "#put tiles"));
    EXPECT_TRUE(alike("#put tiles\n#sprite 0 ring\n#copy_page\n#flip\n#sprite_hide", "#put tiles"));
}

TEST_F(Drawing, ATransitionTakesSpritesWithTheOldPicture) {
    const std::string change = "#g_load dusk\n#g_copy\n#g_load harbour\n#g_change scroll speed=2f\n";
    EXPECT_TRUE(
        alike("#sprite 0 ring\n#sprite 1 ring 9,9\n" + change + "#sprite_move 1 5,5\n#sprite 0 ring 3,3\n#colour 0 red",
              change + "#put ring 3,3\n#colour 0 red"));
    EXPECT_TRUE(alike("#put tiles\n#sprite 0 ring\n#shake\n#sprite_hide", "#put tiles"));
}

TEST_F(Drawing, AColourStandsForTheNearestEntryWhenItIsDrawn) {
    EXPECT_TRUE(
        alike("#style s colour=#2d8 shadow=red\n#palette tiles\n#tone 40\n#draw_text 0,0 a style=s\n#draw_dot 9,9 "
              "colour=green",
              "#palette tiles\n#tone 40\n#draw_text 0,0 a colour=2 shadow=15\n#draw_dot 9,9 colour=0"));
    EXPECT_EQ(drawn("#colour 7 black\n#colour 12 white\n#draw_dot 0,0").index_at(0, 0), 12);
}

TEST_F(Drawing, OnTheHiddenPageSpritesShowWithTheFlip) {
    EXPECT_THAT(
        indices_at(
            {},
            "#draw_on hidden\n#sprite 0 tiles\n#flip 2\n#sprite_set 0 cel=1\n#flip\n#flip\n#sprite_hide\n#flip\n#flip"),
        ElementsAre(0, 0, 1, 2, 2, 0, 0));
}

TEST_F(Drawing, APanMovesTheViewAndNotTheSprites) {
    write("large.png", 720, 440, [](int x, int y) { return (x / 16 + y / 10) % 8; });
    const std::string large = "#picture large large.png\n#sprite 0 ring 100,100\n";
    EXPECT_THAT(indices_at({}, large + "#pan large 0,0 0,40 4"), ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(indices_at({100, 100}, large + "#pan large 64,40 0,0 4"), testing::Each(9));
    EXPECT_TRUE(alike(large + "#pan large 0,0 75,33 5 ease=back palette\n#sprite_hide",
                      large + "#sprite_hide\n#put large -75,-33 palette", "da"));
    EXPECT_TRUE(alike(large + "#background #pan large 0,0 64,40 4\n#vsync 2\n#stop\n#put tiles\n#sprite_hide",
                      large + "#sprite_hide\n#put large -32,-20\n#put tiles"));
    for (const char* place : {"0,0", "625,385", "300,390"}) {
        const std::string sprites = fmt::format("{}#sprite 1 ring {}\n#sprite_hide 0\n", large, place);
        EXPECT_TRUE(
            alike(sprites + "#background #pan large 64,0 0,40 4\n#vsync 3\n#stop", sprites + "#put large -16,-30"));
    }
    EXPECT_THAT(refusal(large + "#pan large 0,0 0,41 1"), HasSubstr("x is 0 to 80 and y 0 to 40"));
    EXPECT_THAT(refusal(large + "#screen_lines 200\n#pan large 0,0 0,4 1"), HasSubstr("#screen_lines 400"));
}

TEST_F(Drawing, ColoursAndTonesChangeAtOnceOrOverATime) {
    EXPECT_THAT(reds_of(1, "#colour 0 black #c00 over=3"), ElementsAre(0, 4, 8, 12));
    EXPECT_THAT(reds_of(9, "#color 3 #100 #500 to=9"), ElementsAre(0, 5));
    EXPECT_THAT(reds_of(2, "#tone 0 over=4\n#tone 150 over=1\n#vsync\n#colour 2 #500"),
                ElementsAre(15, 11, 7, 3, 0, 15, 10));
    EXPECT_THAT(reds_of(2, "#tone_fade 0 20 each=1"), ElementsAre(15, 0, 0, 1, 2, 3));
    EXPECT_THAT(reds_of(4, "#palette tiles over=2"), ElementsAre(0, 2, 4));
    EXPECT_THAT(reds_of(4, "#palette tiles over=2 keep=3,4"), ElementsAre(0, 0, 0));
    EXPECT_THAT(reds_of(6, "#palette tiles over=5 by=step"), ElementsAre(15, 12, 9, 6, 6, 6));
    EXPECT_THAT(reds_of(10, "#colour 10 #e00 now\n#palette tiles over=8 by=white_point"),
                ElementsAre(14, 14, 12, 10, 10, 10, 10, 10, 10));
    EXPECT_THAT(reds_of(1, "#palette tiles now\n#cycle 1 3\n#vsync\n#cycle 1 3\n#vsync\n#cycle 3 1"),
                ElementsAre(1, 3, 2, 3));
}

TEST_F(Drawing, APaletteChangeWaitsForBlankingUnlessToldNow) {
    const auto palettes = [](const Frame& frame) { return static_cast<int>(frame.palettes().size()); };
    EXPECT_THAT(over_time("#line 200\n#tone 50", palettes), testing::Each(1));
    EXPECT_THAT(over_time("#line 200\n#tone 50 now", palettes), ElementsAre(2, 1));
}

TEST_F(Drawing, ErrorsNameTheMend) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"#put rign", "did you mean 'ring'"},
        {"#put late\n#picture late ring.png", "further up"},
        {"#put tiles cel=4", "cels 0 to 3"},
        {"#put ring cel=1", "grid=W,H"},
        {"#put ring from=10,10,11,2", "which is 20x20"},
        {"#put ring wave=4,0,0", "1 or more rows"},
        {"#put ring mesh=5 pattern=5", "not both"},
        {"#picture odd ring.png grid=16,16", "do not divide"},
        {"#fill_box 9,9,-1,4", "width and height"},
        {"#fill_polygon 0,0 9,9", "3 to 1024 points"},
        {"#animate tiles each=0", "each=1f"},
        {"#animate tiles loop times=2", "not both"},
        {"#dissolve ring masks=cutscene steps=3", "masks=dither"},
        {"#sprite_move 3 0,0", "#sprite 3 PICTURE"},
        {"#colour 15 red red", "start lower"},
        {"#pan tiles 0,0 0,0 1", "whole picture"},
        {"#pan ring 0,0 0,0 1", "at least 640x400"},
        {"#screen_lines 400 striped", "only 200"},
        {"#draw_text 0,0 한", "U+D55C"},
        {"#draw_text 0,0 a spacing=-5", "-4 at least"},
        {"#draw_text 0,0 a style=late\n#style late", "further up"},
        {"#staff_roll", "#credit first"},
        {"#staff_roll each=0", "each=1f"},
        {"#fill_cells text=ab", "one character"},
        {"#glyph 0 ring", "grid=16,16"},
        {"#repeat #picture again tiles.png match", "takes no time"},
        {"#repeat #cels tiles tiles tiles", "at most 4096 cels"},
    };
    for (const auto& [script, mend] : cases) EXPECT_THAT(refusal(script), AllOf(HasSubstr(".scn:4:"), HasSubstr(mend)));
    for (const char* script : {"#flip", "#copy_page", "#dissolve_page", "#draw_on hidden", "#clear page=hidden"}) {
        EXPECT_THAT(read(script, "pc9801")->errors(), ElementsAre(HasSubstr("second page")));
    }
}

}  // namespace
}  // namespace flip98::test
