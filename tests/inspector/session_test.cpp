#include <SDL_keycode.h>
#include <gmock/gmock.h>

#include "flip98/app/inspector/bitmaps.hpp"
#include "flip98/app/inspector/dot_report.hpp"
#include "flip98/app/inspector/setup.hpp"
#include "flip98/app/shell_line.hpp"
#include "inspector/inspected.hpp"

namespace flip98::test {
namespace {

using namespace inspector;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

DotReport report_on(Inspected& it, Point at) {
    it.session.pinned = {.at = at};
    return DotReport{it.session};
}

TEST(Session, ADotOfATornScreenComesFromThePageThatTheBeamSaw) {
    Inspected it{tearing_script, "xe10", {.frame = 1}};
    const DotReport above = report_on(it, {13, 155});
    EXPECT_EQ(above.place, "Screen 13,155 is 13,155 of page 0");
    EXPECT_EQ(above.address, "Bit 2 of  B AB071  R B3071  G BB071  E E3071");
    EXPECT_EQ(above.index, 1);
    EXPECT_EQ(above.author, "Written by line 1: #fill 0xa8000 16000 0xffff");
    const DotReport below = report_on(it, {13, 156});
    EXPECT_EQ(below.index, 2);
    EXPECT_EQ(below.colour, Rgb444{.red = 15});
    EXPECT_THAT(below.author, HasSubstr("line 3"));
}

TEST(Session, AScrolledDotAMaskedDotAGdcDotAndTextEachHaveTheirAuthor) {
    Inspected it{
        "#pokew 0xa8000 + 80 * 16 0xffff\n#out 0x7c 0xc0\n#out 0x7e 0 0xff 0 0\n#pokew 0xa8000 + 80 * 16 0x0080\n#out "
        "0x7c 0\n"
        "#out 0xa2 0x70\n#out 0xa0 0x80 0x02 0xf0 0x3f\n#poke 0xa2000 + 20 0x25\n"
        "#out 0xa2 0x49\n#out 0xa0 0x20 0x43 0\n#out 0xa2 0x78\n#out 0xa0 0xff 0xff\n#out 0xa2 0x23 0x4c\n#out 0xa0 "
        "0x02 3 0\n#out 0xa2 0x6c\n#vsync 2\n",
        "xe10",
        {.frame = 1}};
    EXPECT_EQ(report_on(it, {0, 0}).place, "Screen 0,0 is 0,16 of page 0");
    EXPECT_THAT(report_on(it, {0, 0}).author, testing::StartsWith("Written by line 4"));
    EXPECT_EQ(report_on(it, {1, 0}).author, "Set by line 1; its word last written by line 4");
    EXPECT_EQ(report_on(it, {16, 0}).author, "Never written");
    EXPECT_THAT(report_on(it, {81, 3}).author, testing::StartsWith("Text by line 8"));
    EXPECT_THAT(report_on(it, {81, 3}).cell, HasSubstr("attribute 25 blue reverse"));
    EXPECT_THAT(report_on(it, {1, 4}).author, testing::StartsWith("Written by line 15"));
}

TEST(Session, InMidFrameTheScreenEndsAtTheBeam) {
    const Inspected it{tearing_script, "xe10", {.frame = 1, .line = 200}};
    const Bitmap screen = screen_bitmap(it.session);
    EXPECT_EQ(screen.at(5, 155), rgb(0x0000FF));
    EXPECT_EQ(screen.at(5, 200), rgb(0xFF0000));
    EXPECT_EQ(screen.at(5, 201), rgb(0x080887)) << "the frame before, dimmed";
    const Bitmap map = beam_bitmap(it.timeline(), raster::dots, raster::lines);
    EXPECT_EQ(map.at(1, 33 + 156), kind_colours[static_cast<int>(Kind::page)]);
    EXPECT_NE(map.at(1, 33 + 140), kind_colours[static_cast<int>(Kind::page)]);
}

TEST(Session, OnlyWordsWrittenInThisFrameLightUp) {
    Inspected it{"#pokew 0xa8000 0\n#vsync\n#pokew 0xb0002 0\n", "xe10", {.frame = 1}};
    EXPECT_EQ(page_bitmap(it.session, 0).at(15, 0), rgb(0));
    EXPECT_NE(page_bitmap(it.session, 0).at(16, 0), rgb(0));
    EXPECT_NE(plane_bitmap(it.session, 0, 1).at(31, 0), rgb(0));
    EXPECT_EQ(plane_bitmap(it.session, 0, 0).at(31, 0), rgb(0));
    it.press({'w'});
    EXPECT_EQ(page_bitmap(it.session, 0).at(16, 0), rgb(0));
}

TEST(Session, LayersSwitchOffInTheViewAndTheTearStays) {
    Inspected it{"#fill 0xa2000 2000 0x85\n" + std::string{tearing_script} + "#out 0x62 0x0d\n", "xe10", {.frame = 1}};
    const auto column = [&] {
        return std::pair{screen_frame(it.session).index_at(0, 155), screen_frame(it.session).index_at(0, 390)};
    };
    EXPECT_EQ(column(), std::pair(20, 20));
    it.press({'t'});
    EXPECT_EQ(column(), std::pair(1, 2));
    it.press({'r'});
    EXPECT_EQ(column(), std::pair(1, 0));
    it.press({'t'});
    EXPECT_EQ(column(), std::pair(20, 20));
}

TEST(Session, EditsAreOnACopyThatTheNextStepDrops) {
    for (const char* const machine : {"xe10", "pc9801"}) {
        Inspected it{"#vsync 5\n", machine, {.frame = 1, .dot = "9,7"}};
        it.press({'g', true});
        EXPECT_EQ(screen_frame(it.session).index_at(9, 7), 4);
        EXPECT_EQ(screen_frame(it.session).index_at(8, 7), 0);
        it.session.set_colour(4, {15, 0, 15});
        EXPECT_EQ(screen_frame(it.session).at(9, 7), (Rgb444{15, 0, 15}));
        EXPECT_EQ(screen_frame(it.session).at(8, 7), Rgb444{});
        EXPECT_EQ(colour_index(it.timeline().state().machine.chips(), {0, 7 * 640 + 9}), 0);
        it.press({SDLK_RIGHT});
        it.press({SDLK_LEFT});
        EXPECT_EQ(screen_frame(it.session).index_at(9, 7), 0);
    }
}

TEST(Session, PlayingStopsAtEachBreakAndAtTheEnd) {
    Inspected it{"#vsync 3\n#out 0xa4 1\n#vsync 3\n#out 0xa6 1\n#out 0xa4 0\n", "xe10", {.breaks = {"a4"}}};
    Session::Clock::time_point now{};
    const auto play = [&] {
        for (int ticks = 0; ticks < 1000 && it.session.playing(); ++ticks) it.session.tick(now += 17ms);
    };
    play();
    EXPECT_EQ(plain_words(it.latest()), "show page 1");
    it.press({SDLK_SPACE});
    play();
    EXPECT_EQ(plain_words(it.latest()), "show page 0");
    it.press({SDLK_SPACE});
    play();
    EXPECT_TRUE(it.timeline().at_end());
    it.press({'n', true});
    it.press({'n', true});
    EXPECT_EQ(it.latest().event.author.line, 2);
}

TEST(Session, ASavedScriptIsReadAgainAndABrokenOneLeavesTheOld) {
    Inspected it{"#out 0xa4 0\n#vsync 9\n", "xe10", {.frame = 5}};
    Session::Clock::time_point now = Session::Clock::now();
    const auto save = [&](std::string_view text) {
        it.folder.write("a.scn", text);
        for (int ticks = 0; ticks < 3; ++ticks) it.session.tick(now += 200ms);
        it.session.settle();
    };
    save("\xEF\xBB\xBF## Inspect： Beam, GDC\r\n#out 0xa4 1\r\n#vsync 9\r\n");
    EXPECT_EQ(it.session.chips().graphics.shown_page(), 1);
    EXPECT_EQ(it.timeline().frame(), 5);
    EXPECT_THAT(it.session.panels(), ElementsAre(Panel::beam, Panel::gdc));
    save("#vsync\n#otu 0xa4 0\n");
    EXPECT_THAT(it.session.error(), HasSubstr("a.scn:2"));
    EXPECT_EQ(it.session.chips().graphics.shown_page(), 1);
    save("#vsync 9\n");
    EXPECT_EQ(it.session.error(), "");
}

TEST(Session, TheEffectItsParametersAndTheMachineChangeAndGiveTheCommandLine) {
    Inspected it{"#vsync\n"};
    it.session.open(with_effect(it.session.source_options(), "blocks"));
    it.session.open(with_settings(it.session.source_options(), "x=16  y=4"));
    it.session.open(with_value(it.session.source_options(), find_effect("blocks").parameters()[0], "32"));
    it.session.open(with_machine(it.session.source_options(), "da"));
    it.session.open(with_settings(it.session.source_options(), "x=0"));
    EXPECT_THAT(it.session.error(), HasSubstr("1 to 640"));
    EXPECT_EQ(command_line_for(it.session.source_options()), "flip98 play --effect blocks -p y=4 -p x=32 --machine da");
    EXPECT_EQ(command_line_for({.script = {.name = "Ann's $(scene).scn"}}), "flip98 play 'Ann'\\''s $(scene).scn'");
}

TEST(Session, AMachineThatCannotRunTheScriptIsPassedOver) {
    Inspected it{"#out 0x6a 7 5 6\n#outw 0x4a0 0xfff0\n", "ideal"};
    it.press({'m'});
    EXPECT_NE(it.session.document().machine().name, "ideal");
    EXPECT_EQ(it.session.document().machine().equipment.charger, Charger::egc);
}

TEST(Layout, NoChoiceOfPanelsOverlapsOrLeavesTheWindow) {
    Random random{3};
    for (int turn = 0; turn < 300; ++turn) {
        const int width = turn % 2 == 0 ? least_width : random.between(least_width, 2000);
        const int height = turn % 2 == 0 ? least_height : random.between(least_height, 1300);
        std::vector<Panel> open;
        for (int number = 0; number < std::ssize(panel_declarations); ++number) {
            if (random.between(0, 2) == 0)
                open.insert(open.begin() + random.between(0, static_cast<int>(open.size())),
                            static_cast<Panel>(number));
        }
        const Layout layout{width, height, open};
        ASSERT_TRUE(open.empty() || std::ranges::count(layout.column, open.back(), &PlacedPanel::panel) == 1);
        std::vector areas{layout.transport, layout.tabs, layout.screen, layout.dot, layout.now, layout.time_line};
        for (const PlacedPanel& placed : layout.column) areas.push_back(placed.area);
        for (const Rect& a : areas) {
            ASSERT_TRUE(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height);
            const auto meets = [&](const Rect& b) {
                return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
            };
            ASSERT_EQ(std::ranges::count_if(areas, meets), 1);
        }
    }
}

TEST(Layout, TheScaleFollowsThePixelsButNeverPassesTheWindow) {
    EXPECT_EQ(scale_for(2560, 1440, {}), 2);
    EXPECT_EQ(scale_for(1920, 1200, {}), 1.5);
    EXPECT_EQ(scale_for(1920, 1080, 1.25), 1.25);
    EXPECT_EQ(scale_for(1366, 768, 2), 1);
}

TEST(Keys, NoneDoesTwoThingsAndTheManualHasThemAll) {
    const std::string manual{as_text(read_file(FLIP98_SOURCE_DIR "/docs/inspector.md", mebibyte))};
    std::vector<Chord> chords;
    for (const Binding& binding : bindings()) {
        EXPECT_THAT(manual, HasSubstr(fmt::format("| {} | {} |\n", binding.keys, binding.help)));
        chords.insert(chords.end(), binding.chords.begin(), binding.chords.end());
    }
    for (const Chord& chord : chords) EXPECT_EQ(std::ranges::count(chords, chord), 1) << chord.key;
    for (const PanelDeclaration& panel : panel_declarations)
        EXPECT_THAT(manual, HasSubstr(fmt::format("| {} | `{}` |", panel.key, panel.name)));
}

}  // namespace
}  // namespace flip98::test
