// Types every command that the manual and the help show into a shell.
#include <regex>
#include <sstream>

#include "flip98/media/picture_file.hpp"
#include "media/period_builders.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

namespace fs = std::filesystem;

/// The tutorial has a test of its own, which also follows its scripts.
std::vector<std::string> manual_pages() {
    std::vector<std::string> pages{"README.md"};
    for (const auto& entry : fs::recursive_directory_iterator{FLIP98_SOURCE_DIR "/docs"}) {
        const bool shows_commands = entry.path().extension() == ".md" && entry.path().stem() != "tutorial" &&
                                    text_of(entry.path()).find("    flip98 ") != std::string::npos;
        if (shows_commands) pages.push_back(relative(entry.path(), FLIP98_SOURCE_DIR).string());
    }
    std::ranges::sort(pages);
    return pages;
}

/// One with [brackets] is a synopsis.
std::vector<std::string> commands_in(const std::string& text, std::string_view indent) {
    std::vector<std::string> commands;
    std::istringstream lines{std::regex_replace(text, std::regex{R"(\./dev run)"}, "flip98")};
    for (std::string line; std::getline(lines, line);) {
        const bool is_code = line.starts_with(indent) && line.find("flip98 ") == line.find_first_not_of(' ');
        if (is_code && line.find('[') == std::string::npos) commands.push_back(line);
    }
    return commands;
}

class Manual : public CommandLine, public testing::WithParamInterface<std::string> {
public:
    /// The files that the commands name.
    Manual() {
        const Image art = read_image(FLIP98_SOURCE_DIR "/roms/art/dusk.png");
        for (const char* const name : {"a.png", "b.png", "in.png", "day.png", "night.png"})
            fs::copy(FLIP98_SOURCE_DIR "/roms/art/harbour.png", folder / name);
        for (const char* const name : {"b.mag", "TITLE.MAG"})
            write_file(folder / name, encode_mag(reduce_colours(art).picture));
        const Image photograph{64, 40, Bytes(4 * 64 * 40, 200)};
        for (const char* const name : {"photo.jpg", "day.jpg", "night.jpg"})
            write_file(folder / name, jpeg_file(photograph));
        fs::copy(FLIP98_SOURCE_DIR "/examples", folder / "examples");
        folder.write("opening.scn", "#g_load a.png\n#g_change blocks speed=4f\n#vsync 120\n");
        folder.write("mine.toml", "[my_iris]\neffect = 'iris_open'\n");
        folder.write("mine.csv",
                     "machine,cpu,MHz,workload_id,value,unit\nPC-9801FA,i486SX,16,bus-plain-w16,900,ns\n"
                     "PC-9801FA,i486SX,16,bus-plain-r16,1200,ns\n");

        // A window, or a job of minutes, passes if it is still at work when it is stopped. `--all` lets jobs finish.
        const bool thorough = std::getenv("FLIP98_TEST_ALL") != nullptr;
        permissions(streams.write("flip98",
                                  fmt::format(R"(#!/bin/sh
case "$*" in
*--shot*) exec '{0}' "$@" ;;
''|play*|inspect*{1}) timeout 1 '{0}' "$@" || [ $? = 124 ] ;;
*) exec '{0}' "$@" ;;
esac)",
                                              FLIP98_PROGRAM, thorough ? "" : "|gallery*|*--validate*|*.mp4|*' all'*")),
                    fs::perms::owner_all);
    }

    void type(const std::vector<std::string>& commands) {
        EXPECT_FALSE(commands.empty());
        for (const std::string& command : commands) {
            const std::string line = fmt::format(
                "cd '{0}' && export PATH='{1}':\"$PATH\" XDG_STATE_HOME='{1}' SDL_VIDEODRIVER=dummy "
                "SDL_AUDIODRIVER=dummy && exec >/dev/null 2>'{1}/err' && {2}",
                folder.path().string(), streams.path().string(), command);
            EXPECT_EQ(std::system(line.c_str()), 0) << command << '\n' << text_of(streams / "err");
        }
    }
};

TEST_P(Manual, CommandsRun) { type(commands_in(text_of(FLIP98_SOURCE_DIR "/" + GetParam()), "    ")); }

INSTANTIATE_TEST_SUITE_P(Page, Manual, testing::ValuesIn(manual_pages()),
                         [](const auto& page) { return std::regex_replace(page.param, std::regex{R"(\W)"}, "_"); });

class Help : public Manual {};

TEST_P(Help, ExamplesRunAndAreInTheManPage) {
    ASSERT_EQ(run(GetParam() + " --help"), 0);
    const std::vector<std::string> examples = commands_in(out, "  ");
    ASSERT_EQ(run("--man"), 0);
    const std::string man =
        std::regex_replace(std::regex_replace(out, std::regex{R"(\\\(aq)"}, "'"), std::regex{R"(\\-)"}, "-");
    for (const std::string& example : examples) EXPECT_THAT(man, testing::HasSubstr(example.substr(2)));
    type(examples);
}

INSTANTIATE_TEST_SUITE_P(Of, Help,
                         testing::Values("", "play", "render", "time", "inspect", "trace", "convert", "gallery",
                                         "calibrate", "check", "new", "list"),
                         [](const auto& command) { return command.param.empty() ? "flip98" : command.param; });

}  // namespace
}  // namespace flip98::test
