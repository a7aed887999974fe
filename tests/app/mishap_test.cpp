// Awkward names, full disks and closed pipes: nothing is lost or left behind, and the message names the cause.
#include "flip98/app/shell_line.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

class Mishaps : public CommandLine {
public:
    /// `flip98` is the program. Gives the exit status of the line.
    int shell(std::string_view line) {
        const std::string script = streams.write("line", line).string();
        const int status =
            std::system(fmt::format("cd '{}' && flip98() {{ '{}' \"$@\" 2>'{}'; }} && . '{}'", folder.path().string(),
                                    FLIP98_PROGRAM, (streams / "err").string(), script)
                            .c_str());
        err = text_of(streams / "err");
        return WEXITSTATUS(status);
    }

    std::vector<std::string> files() const {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
            if (!entry.is_directory()) names.push_back(entry.path().filename().string());
        }
        return names;
    }
};

TEST_F(Mishaps, ATraceUnderAnyNamePlays) {
    ASSERT_EQ(run("render --effect dot_fade -p speed=2f -o -"), 0);
    const std::string frames = out;
    for (const char* const name : {"第１話", "夜明け（改）", "a ## b", "+a", "%41", "\"q\"", "＂q＂", "a\\b"}) {
        ASSERT_EQ(run(fmt::format("trace --effect dot_fade -p speed=2f -o '{}.scn'", name)), 0) << err;
        ASSERT_EQ(run(fmt::format("render '{}.scn' -o -", name)), 0) << err;
        EXPECT_TRUE(out == frames) << name;
    }
}

TEST_F(Mishaps, AFullDiskLeavesNoPartOfAnyOutput) {
    for (const char* const job :
         {"new mine --from orbit", "convert black dusk -o '{}.png'", "time --effect swap -o a.html",
          "trace --effect swap -o a.scn", "render --effect swap -o a.gif"}) {
        EXPECT_EQ(shell(fmt::format("ulimit -f 8; flip98 {}", job)), 1) << job;
        EXPECT_THAT(err, HasSubstr("File too large")) << job;
        EXPECT_THAT(files(), testing::IsEmpty()) << job;
    }
}

TEST_F(Mishaps, AClosedPipeLeavesNoTemporaryFile) {
    folder.write("a.scn", "#repeat 100000\n#print unheard\n#end\n");
    shell("flip98 trace a.scn -o b.scn | true");
    EXPECT_THAT(err, HasSubstr("standard output"));
    EXPECT_THAT(files(), testing::UnorderedElementsAre("a.scn", "b.scn"));
}

TEST_F(Mishaps, EveryMachineGetsAScriptFromAPipe) {
    ASSERT_EQ(shell("echo '#vsync 100' | flip98 time /dev/stdin --machine da,xe10 --csv >a.csv"), 0) << err;
    EXPECT_THAT(text_of(folder / "a.csv"), testing::ContainsRegex("da,.*,102,.*xe10,.*,102,"));
}

TEST_F(Mishaps, AFileThatLooksLikeAnOptionIsSaidTo) {
    folder.write("-a.scn", "");
    EXPECT_EQ(run("check -a.scn"), 2);
    EXPECT_THAT(err, HasSubstr("./-a.scn"));
}

TEST_F(Mishaps, AFitDoesNotReplaceItsProfile) {
    folder.write("mine.toml", "title = 'Mine'");
    EXPECT_EQ(run("calibrate --fit mine.toml -o mine.toml"), 1);
    EXPECT_THAT(err, HasSubstr("also an input"));
}

TEST_F(Mishaps, ACopiedCommandLineIsOneThatRuns) {
    folder.write("my presets.toml", "[mine]\neffect = 'swap'");
    const ColourOptions colours{"none", "digital", {"8=#123"}, {"15"}, true, {"planes", "grbe", 32000}};
    const std::string line =
        command_line_for({.effect = {"mine", {"speed=1f"}, {"red", "#0f0", "crop", colours}, "5", {"my presets.toml"}},
                          .machine = "da",
                          .calm = true});
    EXPECT_EQ(run(fmt::format("render {} -o a.png", line.substr(std::string_view{"flip98 play"}.size()))), 0) << err;
}

}  // namespace
}  // namespace flip98::test
