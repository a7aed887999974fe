#include "flip98/media/picture_file.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(CommandLine, RendersAllFramesOneFrameOrTheLast) {
    ASSERT_EQ(run("render --effect blocks -p speed=3f --to white --machine ideal -o -"), 0) << err;
    const std::string frames = out;
    ASSERT_EQ(frames.size(), 5 * frame_bytes);
    EXPECT_TRUE(frames.starts_with(as_text(read_image(FLIP98_SOURCE_DIR "/roms/art/dusk.png").rgba())));
    EXPECT_TRUE(frames.ends_with(std::string(frame_bytes, '\xFF')));

    ASSERT_EQ(run("render --effect blocks -p speed=3f --to white --machine ideal -o a.PNG --frame 1"), 0);
    EXPECT_TRUE(as_text(read_image(folder / "a.PNG").rgba()) == frames.substr(frame_bytes, frame_bytes));
    ASSERT_EQ(run("render --effect veil --from a.PNG -o - --frames 2"), 0);
    EXPECT_EQ(out.size(), 2 * frame_bytes);
}

TEST_F(CommandLine, AScriptsLinesNeverMixWithRawFrames) {
    folder.write("a.scn", "#in 0xa4\n");
    ASSERT_EQ(run("render a.scn -o a.png"), 0);
    EXPECT_EQ(out, "in 0x00a4 = 0x00\n");
    ASSERT_EQ(run("render a.scn -o -"), 0);
    EXPECT_EQ(err, "in 0x00a4 = 0x00\n");
    EXPECT_EQ(out.size(), 3 * frame_bytes);
}

TEST_F(CommandLine, AWaitOf564FramesIsTenSecondsInAnExport) {
    folder.write("a.scn", "#vsync 564\n");
    EXPECT_EQ(run("render a.scn -o a.png --frame 566"), 1);
    EXPECT_THAT(err, HasSubstr("the frames are 0 to 565"));
}

TEST_F(CommandLine, ATraceRendersTheSameFrames) {
    ASSERT_EQ(run("render --effect tv -p speed=4f --machine da --gdc 5 -o -"), 0);
    const std::string frames = out;
    ASSERT_EQ(run("trace --effect tv -p speed=4f --machine da --gdc 5 -o tv.scn"), 0);
    ASSERT_EQ(run("render tv.scn --machine da -o -"), 0);
    EXPECT_TRUE(out == frames);
    EXPECT_THAT(text_of(folder / "tv.scn"), HasSubstr("\n#move 0x"));
}

TEST_F(CommandLine, BadInputGetsOneMessageAndLeavesNoFile) {
    folder.write("cut.png", text_of(FLIP98_SOURCE_DIR "/roms/art/dusk.png").substr(0, 9000));
    folder.write("bad.scn", "#vsync\n#outw 0x4a0 0\n");
    for (const auto& [arguments, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"render --effect scrol -o a.png", "did you mean 'scroll'"},
             {"render --effect scroll -p step=fast -o a.png", "'step' must be a whole number from 1 to 640"},
             {"render --effect tv --to none.png -o a.png", "none.png"},
             {"render --effect tv --from cut.png -o a.png", "cut.png"},
             {"render --effect tv --machine xe1 -o a.png", "did you mean 'xe10'"},
             {"render --effect tv --font cut.png -o a.png", "cut.png"},
             {"render --effect tv -o a.jpg", "must be a .png"},
             {"render --effect tv -o none/a.png", "none/a.png"},
             {"render --effect tv -o a.png --frames 0", "--frames must be"},
             {"render --efect tv -o a.png", "did you mean '--effect'"},
             {"render tv -o a.png", "--effect tv"},
             {"render -o a.png", "--effect"},
             {"rendr", "did you mean 'render'"},
             {"list efects", "did you mean 'effects'"},
             {"trace bad.scn --machine uv11 -o a.scn", "bad.scn:2:1: port 0x4a0: the machine 'uv11' has no EGC"},
             {"trace bad.scn -o a.png", "must be a .scn"},
             {"render --effect tv --to blak -o a.png", "did you mean 'black'"},
             {"trace bad.scn -o ./bad.scn", "also an input"},
         }) {
        EXPECT_THAT(run(arguments), testing::AnyOf(1, 2)) << arguments;
        EXPECT_THAT(err, HasSubstr(words));
        EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 2) << arguments;
    }
}

TEST_F(CommandLine, AnOutputNeverReplacesAMaskSheetOrADataFile) {
    folder.write("sheet.png", as_text(encode_png(15, 1, Bytes(60))));
    EXPECT_EQ(run("render --effect dot_fade -p masks=sheet.png -o sheet.png"), 1);
    EXPECT_THAT(err, HasSubstr("also an input"));
    folder.write("b.trace.bin", "12");
    folder.write("a.scn", "#upload 0xa8000 b.trace.bin");
    EXPECT_EQ(run("trace a.scn -o b.scn"), 1);
    EXPECT_THAT(err, HasSubstr("also an input"));
}

TEST_F(CommandLine, CheckReportsEveryError) {
    folder.write("a.scn", "#vsink\n#vsync\n#line 440\n");
    EXPECT_EQ(run("check a.scn"), 1);
    EXPECT_THAT(err, AllOf(HasSubstr("a.scn:1:1:"), HasSubstr("a.scn:3:7:")));
}

TEST_F(CommandLine, TheExampleScriptsRun) {
    int scripts = 0;
    for (const auto& file : std::filesystem::directory_iterator{FLIP98_SOURCE_DIR "/examples"}) {
        if (file.path().extension() != ".scn") continue;
        EXPECT_EQ(run(fmt::format("render '{}' -o a.png", file.path().string())), 0) << err;
        ++scripts;
    }
    EXPECT_GT(scripts, 0);
}

TEST_F(CommandLine, PlayNeedsADisplayOrANamedDriver) {
    const std::string_view no_display = "-u SDL_VIDEODRIVER -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=.";
    EXPECT_EQ(run("play --effect swap -p speed=1f", fmt::format("{} SDL_VIDEODRIVER=dummy", no_display)), 0) << err;
    if (std::filesystem::exists("/dev/dri")) GTEST_SKIP() << "SDL could open this host's console";
    EXPECT_EQ(run("play --effect swap -p speed=1f", no_display), 1);
    EXPECT_THAT(err, HasSubstr("flip98 render"));
}

TEST_F(CommandLine, ListsAsJson) {
    ASSERT_EQ(run("list machines --json"), 0);
    EXPECT_THAT(
        out, AllOf(testing::StartsWith("["), HasSubstr(R"("name": "pc9801")"), HasSubstr(R"("evidence": "measured")")));
}

TEST_F(CommandLine, TheManualHasTheTablesThatListPrints) {
    EXPECT_TRUE(manual_has("effects.md", "list effects"));
    EXPECT_TRUE(manual_has("machines.md", "list machines"));
    EXPECT_TRUE(manual_has("scripts.md", "list commands"));
}

}  // namespace
}  // namespace flip98::test
