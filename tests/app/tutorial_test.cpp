// Follows docs/tutorial.md from top to bottom, as its reader would.
#include <gmock/gmock.h>

#include <sstream>

#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

struct FencedBlock {
    std::string language;
    std::string text;
};

std::vector<FencedBlock> fenced_blocks(const std::string& page) {
    constexpr std::string_view fence = "```";
    std::vector<FencedBlock> blocks;
    std::istringstream lines{page};
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(fence)) continue;
        blocks.push_back({line.substr(fence.size()), ""});
        while (std::getline(lines, line) && line != fence) blocks.back().text += line + '\n';
    }
    return blocks;
}

class Tutorial : public CommandLine {
public:
    void save_script(const std::string& script, bool is_faulty) {
        folder.write("dawn/airship.png", text_of(FLIP98_SOURCE_DIR "/docs/tutorial/airship.png"));
        folder.write("dawn/opening.scn", script);
        if (is_faulty) return;
        EXPECT_EQ(run("render dawn/opening.scn -o last.png"), 0) << script;
        EXPECT_EQ(err, "") << script;
    }

    /// `play` would take real time, and so is left out. A video is made small, to be quick.
    void type_commands(const std::string& commands, bool is_faulty) {
        constexpr std::string_view program = "flip98 ";
        std::istringstream lines{commands};
        for (std::string line; std::getline(lines, line);) {
            ASSERT_TRUE(line.starts_with(program)) << line;
            if (line.starts_with("flip98 play ")) continue;
            if (line.ends_with(".mp4")) line += " --size 64x40";
            EXPECT_EQ(run(line.substr(program.size())), is_faulty ? 1 : 0) << line << '\n' << err;
        }
    }
};

TEST_F(Tutorial, LeadsFromANewSceneToAVideoWithMusic) {
    const auto blocks = fenced_blocks(text_of(FLIP98_SOURCE_DIR "/docs/tutorial.md"));
    // The page quotes only errors, each after the script and the command that give it.
    const auto is_errors = [&](std::size_t at) { return at < blocks.size() && blocks[at].language == "text"; };
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        const FencedBlock& block = blocks[at];
        if (block.language == "scn") save_script(block.text, is_errors(at + 2));
        if (block.language == "sh") type_commands(block.text, is_errors(at + 1));
        if (is_errors(at)) {
            EXPECT_THAT(err, HasSubstr(block.text));
        }
    }
    const std::string video = text_of(folder / "dawn.mp4");
    EXPECT_NE(video.find("avc1"), std::string::npos) << "no H.264 track";
    EXPECT_NE(video.find("mp4a"), std::string::npos) << "no sound track";
    EXPECT_TRUE(exists(folder / "poster.png"));
    EXPECT_EQ(run("check express/opening.scn"), 0) << err;
}

}  // namespace
}  // namespace flip98::test
