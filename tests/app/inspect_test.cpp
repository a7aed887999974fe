#include "flip98/app/inspector/layout.hpp"
#include "flip98/media/picture_file.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

class InspectCommand : public CommandLine {
public:
    void SetUp() override {
        folder.write("a.scn", "#fill 0xa8000 16000 0xffff\n#start\n#vsync\n#line 156\n#out 0xa4 1\n");
        if (run("inspect a.scn --frame 1 --shot a.png", no_display) == 0) return;
        ASSERT_THAT(err, HasSubstr("libimgui-dev"));
        GTEST_SKIP() << err;
    }

    static constexpr std::string_view no_display =
        "-u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR";
};

TEST_F(InspectCommand, AShotNeedsNoDisplayAndHasTheScreenDotForDotAtEveryScale) {
    const Rect screen = inspector::Layout{1280, 720, {}}.screen;
    for (const int scale : {1, 2}) {
        ASSERT_EQ(run(fmt::format("inspect a.scn --frame 1 --ui-scale {} --shot a.png", scale), no_display), 0) << err;
        const Picture shot = read_picture(folder / "a.png");
        ASSERT_EQ(std::pair(shot.width(), shot.height()), std::pair(1280 * scale, 720 * scale));
        const int tear = (screen.y + inspector::title_height + 156) * scale;
        EXPECT_GT(shot.colour_at(100, tear - 1).blue, 12);
        EXPECT_LT(shot.colour_at(100, tear).blue, 3);
    }
}

TEST_F(InspectCommand, EachPanelDrawsSomethingOfItsOwn) {
    std::vector<std::string> shots;
    for (const inspector::PanelDeclaration& panel : inspector::panel_declarations) {
        ASSERT_EQ(run(fmt::format("inspect a.scn --frame 1 --line 200 --panels {} --shot a.png", panel.name)), 0)
            << err;
        EXPECT_EQ(std::ranges::count(shots, text_of(folder / "a.png")), 0) << panel.name;
        shots.push_back(text_of(folder / "a.png"));
    }
}

TEST_F(InspectCommand, WhatIsWrongIsSaid) {
    const auto complaint = [&](std::string_view arguments) {
        return run(fmt::format("inspect {}", arguments), no_display) != 0 ? err : "";
    };
    EXPECT_THAT(complaint("a.scn"), HasSubstr("--shot"));
    EXPECT_THAT(complaint("a.scn --frame 99 --shot b.png"), HasSubstr("no frame 99"));
    EXPECT_THAT(complaint("a.scn --panels plains --shot b.png"), HasSubstr("planes"));
    EXPECT_THAT(complaint("a.scn --dot 640,0 --shot b.png"), HasSubstr("--dot"));
    EXPECT_THAT(complaint("a.scn --ui-scale 9 --shot b.png"), HasSubstr("0.75 to 4"));
    EXPECT_THAT(complaint("a.scn --machine da,xe10 --shot b.png"), HasSubstr("one machine"));
    EXPECT_THAT(complaint("a.scn --shot b.gif"), HasSubstr(".png"));
    EXPECT_THAT(complaint("--effect blocks --to a.png --shot a.png"), HasSubstr("also an input"));
    EXPECT_FALSE(exists(folder / "b.png"));
}

}  // namespace
}  // namespace flip98::test
