#include "flip98/effects/easing.hpp"
#include "flip98/roms/content.hpp"
#include "flip98/scene/language/operations.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ScriptCommands : public CommandLine {
public:
    std::string manual = text_of(FLIP98_SOURCE_DIR "/docs/scripts.md");
};

TEST_F(ScriptCommands, TheManualsScriptsRunInANewScene) {
    ASSERT_EQ(run("new ."), 0);
    EXPECT_EQ(run("render opening.scn -o last.png"), 0) << err;
    EXPECT_EQ(run("render opening.scn --frames 20 -o dawn.mp4"), 0) << err;
    EXPECT_THAT(text_of(folder / "dawn.mp4"), HasSubstr("soun"));
    constexpr std::string_view opening = "```scn\n";
    int scripts = 0;
    for (std::size_t at = 0; (at = manual.find(opening, at)) != std::string::npos; ++scripts) {
        at += opening.size();
        const std::string script = manual.substr(at, manual.find("```", at) - at);
        folder.write("example.scn", script);
        EXPECT_EQ(run("render example.scn -o last.png"), 0) << script;
        EXPECT_EQ(err, "") << script;
    }
    EXPECT_GE(scripts, 7);
}

TEST_F(ScriptCommands, TheManualHasEveryFunctionAndEasingAndTheAssemblyExample) {
    for (const language::Function& function : language::functions()) {
        EXPECT_THAT(manual,
                    HasSubstr(fmt::format("| `{}({})` | {} |", function.name, function.parameters, function.help)));
    }
    for (const std::string_view ease : ease_names) EXPECT_THAT(manual, HasSubstr(fmt::format("`{}`", ease)));
    EXPECT_THAT(manual, HasSubstr(text_of(FLIP98_SOURCE_DIR "/examples/mesh.scn")));
}

TEST_F(ScriptCommands, NewOverwritesNothing) {
    folder.write("tune.wav", "mine");
    EXPECT_EQ(run("new ."), 1);
    EXPECT_THAT(err, HasSubstr("tune.wav"));
    EXPECT_EQ(text_of(folder / "tune.wav"), "mine");
    EXPECT_FALSE(exists(folder / "opening.scn"));
}

TEST_F(ScriptCommands, ABuiltInSceneIsListedAndItsCopyPlaysTheSame) {
    for (const BuiltInFile& scene : built_in_scenes()) {
        ASSERT_EQ(run("list scenes"), 0);
        EXPECT_THAT(out, HasSubstr(std::string{scene.name}));
        ASSERT_EQ(run(fmt::format("new {0} --from {0}", scene.name)), 0) << err;
        ASSERT_EQ(run(fmt::format("render {} --frame 30 -o -", scene.name)), 0) << err;
        const std::string expected = out;
        ASSERT_EQ(run(fmt::format("render {}/opening.scn --frame 30 -o -", scene.name)), 0) << err;
        EXPECT_TRUE(out == expected) << scene.name;
    }
    EXPECT_EQ(run("check nothing_like_it"), 1);
    EXPECT_THAT(err, HasSubstr("unknown scene"));
}

TEST_F(ScriptCommands, CheckShowsEachErrorWithItsLine) {
    folder.write("a.scn", "#fade_ot\n#g_load none.png\n");
    EXPECT_EQ(run("check a.scn"), 1);
    EXPECT_THAT(
        err, AllOf(HasSubstr("a.scn:1:1: unknown command '#fade_ot'; did you mean '#fade_out'?\n      1 | #fade_ot\n"),
                   HasSubstr("a.scn:2:9: none.png")));
    folder.write("a.scn", "\x8A\x47");
    EXPECT_EQ(run("check a.scn"), 1);
    EXPECT_EQ(run("check a.scn --encoding cp932"), 0);
}

TEST_F(ScriptCommands, CheckSaysWhatToDoWithMusicThatWouldNotPlay) {
    folder.write("op.m2", "notes");
    folder.write("a.scn", "#set v = 50\n#play_midi OP.M2 volume=v");
    EXPECT_EQ(run("check a.scn"), 1);
    EXPECT_THAT(err, AllOf(HasSubstr("a.scn:2:12: op.m2: "), HasSubstr("PMD"), HasSubstr("WAV")));
    ASSERT_EQ(run("new scene"), 0);
    EXPECT_EQ(run("check scene/opening.scn"), 0) << err;
}

TEST_F(ScriptCommands, RenderTakesItsAnswersFromTheCommandLine) {
    folder.write(
        "a.scn",
        "#text_input who\n#select3 a one b two\n#label one\n#halt\n#label two\n#print {who}@{frame()}\n#cue 1");
    ASSERT_EQ(run("render a.scn --choose Ann,2 --key-wait 5f --machine ideal -o a.png"), 0);
    EXPECT_EQ(out, "Ann@23\n");
    EXPECT_THAT(err, HasSubstr("a.scn:7:1: warning: the cue"));
    EXPECT_EQ(run("render a.scn --key-wait soon -o a.png"), 2);
}

TEST_F(ScriptCommands, FramesEndsAScriptThatNeverDoes) {
    folder.write("a.scn", "#repeat #vsync");
    ASSERT_EQ(run("render a.scn --frames 3 -o -"), 0);
    EXPECT_EQ(out.size(), 3 * frame_bytes);
}

TEST_F(ScriptCommands, AnyScriptCanBeTraced) {
    folder.write("a.scn", "#g_load dusk\n#veil in 9f\n#background #text 夜だ\n#fade_in speed=5f\n#join\n#page");
    ASSERT_EQ(run("render a.scn --key-wait 2f -o -"), 0) << err;
    const std::string expected = out;
    ASSERT_EQ(run("trace a.scn --key-wait 2f -o flat.scn"), 0) << err;
    ASSERT_EQ(run("render flat.scn -o -"), 0) << err;
    EXPECT_TRUE(out == expected);
}

}  // namespace
}  // namespace flip98::test
