#include "flip98/effects/graphics/text.hpp"
#include "flip98/scene/drawing/commands.hpp"
#include "graphics/drawing_scripts.hpp"

namespace flip98::test {
namespace {

TEST_F(Drawing, EachShapeHasItsDots) {
    const auto dots = [&](const char* script, int index = 7) { return count_in(drawn(script), {0, 0, 32, 32}, index); };
    EXPECT_EQ(dots("#fill_box 1,1,10,5"), 50);
    EXPECT_EQ(dots("#draw_box 1,1,10,5"), 26);
    EXPECT_EQ(dots("#fill_circle 9,9 2"), 21);
    EXPECT_EQ(dots("#draw_circle 9,9 2"), 12);
    EXPECT_EQ(dots("#fill_polygon 0,0 8,0 8,4 4,4 4,8 0,8"), 48);
    EXPECT_EQ(dots("#draw_polygon 0,0 8,0 0,8"), 24);
    EXPECT_EQ(dots("#draw_line 0,0 8,0 0,8"), 17);
    EXPECT_EQ(dots("#draw_dot 0,0 5,5 -1,3"), 2);
    EXPECT_EQ(dots("#clear colour=6\n#fill_box 0,0,4,4 colour=9 planes=1"), 16);
}

TEST_F(Drawing, DrawTextPassesItsStyleOn) {
    Pc98 pc98;
    Screen screen{pc98.bus, {}};
    const TextStyle style{12, Weight::heavy, 2, 3, 4, Align::centre, 1, 5};
    RunningEffect writing{put_text(screen, spell("Été\n夜"), {90, 9}, style)};
    while (writing.resume()) pc98.machine.advance({});
    EXPECT_EQ(
        digest_of(drawn(
            R"(#draw_text 90,9 "Été\n夜" colour=12 weight=heavy size=2 shadow=3 outline=4 align=centre spacing=1 leading=5)")),
        digest_of(pc98.next_frame()));
    EXPECT_TRUE(alike("#style a size=2 colour=3\n#style b style=a shadow=1\n#draw_text 0,0 x style=b colour=4",
                      "#draw_text 0,0 x size=2 shadow=1 colour=4"));
    EXPECT_TRUE(
        alike("#draw_text 0,0 \"one {1+1} three\" width=48", "#draw_text 0,0 \"one 2\"\n#draw_text 0,16 three"));
}

TEST_F(Drawing, TypedTextComesALetterAtATimeAndEndsTheSame) {
    const auto cells = [](const Frame& frame) { return count_in(frame, {0, 0, 32, 16}, 7) / 64; };
    EXPECT_THAT(over_time("#glyph 0\n#draw_text 0,0 \uE000\uE000 each=2", cells), ElementsAre(4, 4, 8, 8, 8));
    EXPECT_THAT(over_time("#glyph 0\n#draw_text 0,0 \uE000\uE000 each=9ms", cells), ElementsAre(8, 8));
    EXPECT_TRUE(alike("#draw_text 99,9 W魔m each=1 weight=black outline=1 shadow=2 align=right",
                      "#draw_text 99,9 W魔m weight=black outline=1 shadow=2 align=right"));
}

TEST_F(Drawing, TextThatRunsOffTheScreenIsWarnedOf) {
    drawn("#draw_text 0,380 \"a b c d\" width=8");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("runs off the bottom")));
}

TEST_F(Drawing, AStaffRollRisesAtItsPaceBehindSpritesAndLeavesThePicture) {
    const std::string roll =
        "#clear colour=1\n#sprite 0 ring 50,30\n#style s\n#credit Music style=s\n#credit\n#credit \"A B\" colour=6 "
        "size=5\n";
    EXPECT_EQ(output(with_pictures(roll + "#staff_roll 0,0,100,48\n#print {frame()}")), "480");
    for (const char* model : {"xe10", "pc9801"}) {
        EXPECT_TRUE(alike(roll + "#staff_roll 0,0,100,48 step=16 each=1\n#sprite_hide", "#clear colour=1", model));
    }
    EXPECT_TRUE(alike(
        roll + "#background #staff_roll 0,0,100,48 step=4\n#vsync 9\n#put tiles 200,0\n#vsync 4",
        "#clear colour=1\n#draw_text 50,36 Music align=centre clip=0,0,100,48\n#put ring 50,30\n#put tiles 200,0"));
}

TEST_F(Drawing, TheTextLayerTakesColoursAttributesAndGlyphs) {
    EXPECT_EQ(output(with_pictures("#put_cells 4,1 ab colour=cyan reverse blink underline align=right\n"
                                   "#print \"{peekw(0xA0000+2*82)} {peek(0xA2000+2*83)}\"")),
              "97 175");
    const auto lit = [&](const std::string& script) { return count_in(drawn(script), {0, 0, 48, 32}, 16 + 2); };
    EXPECT_EQ(lit("#fill_cells 1,0,3,1 colour=red reverse"), 3 * 128);
    EXPECT_EQ(lit("#fill_cells colour=red reverse\n#clear_cells 1,0,80,25"), 2 * 128);
    EXPECT_EQ(lit("#fill_cells glyph=5 colour=red\n#glyph 5 mesh=25"), 48 * 32 / 4);
    EXPECT_EQ(lit("#part corner ring 0,0,16,16\n#glyph 5 corner\n#fill_cells 0,0,2,1 glyph=5 colour=red"), 256 - 100);
    EXPECT_TRUE(alike("#fill_cells 0,0,4,2 text=漢", "#put_cells 0,0 漢漢\\n漢漢"));
}

std::string guide() {
    const Bytes bytes = read_file(FLIP98_SOURCE_DIR "/docs/drawing.md", mebibyte);
    return {bytes.begin(), bytes.end()};
}

TEST_F(Drawing, TheGuideHasEveryCommandAndItsScriptsRun) {
    const std::string page = guide();
    for (const Command& command : drawing_commands()) EXPECT_THAT(page, HasSubstr(fmt::format("`{}`", command.name)));
    constexpr std::string_view opening = "```scn\n";
    int scripts = 0;
    for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at), ++scripts) {
        at += opening.size();
        const std::string script = page.substr(at, page.find("```", at) - at);
        EXPECT_EQ(failure(script), "no error") << script;
        EXPECT_THAT(warnings, IsEmpty());
    }
    EXPECT_GE(scripts, 5);
}

}  // namespace
}  // namespace flip98::test
