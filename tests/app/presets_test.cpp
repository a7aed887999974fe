#include <nlohmann/json.hpp>

#include "flip98/media/picture_file.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(CommandLine, TheManualListsEveryPreset) { EXPECT_TRUE(manual_has("presets.md", "list presets")); }

TEST_F(CommandLine, PresetsAreFoundByWordGameOrTechnique) {
    for (const auto& [words, name] : {std::pair{"IRIS closes", "iris_close"}, std::pair{"'xak ii'", "xak2"},
                                      std::pair{"beam following", "beam_drop"}}) {
        ASSERT_EQ(run(fmt::format("list presets {}", words)), 0);
        EXPECT_THAT(out, HasSubstr(name));
        EXPECT_THAT(out, Not(HasSubstr("hydlide")));
    }
    ASSERT_EQ(run("list presets mugen --json"), 0);
    const auto json = nlohmann::json::parse(out);
    EXPECT_EQ(json.at(0).at("effect"), "blocks");
    EXPECT_EQ(json.at(0).at("settings").at("y"), "1");
}

TEST_F(CommandLine, AUsersPresetPlaysWithAll256LevelsOfItsRulePicture) {
    Bytes ramp;
    for (int level = 0; level < 256; ++level) ramp.insert(ramp.end(), 4, low_byte(level));
    create_directory(folder / "mine");
    folder.write("mine/rule.png", as_text(encode_png(256, 1, ramp)));
    folder.write("mine/p.toml", "[ramp]\neffect = 'reveal'\nmap = 'rule.png'\nspeed = 9\n");
    ASSERT_EQ(run("render --presets mine/p.toml --effect ramp -p speed=256f --from black --to white --machine ideal "
                  "--frames 3 -o -"),
              0)
        << err;
    EXPECT_EQ(out.substr(2 * frame_bytes).find('\0'), 4 * 5);  // Two levels are five dots.

    EXPECT_EQ(run("render --presets mine/p.toml --effect ramp -o mine/rule.png"), 1);
    EXPECT_THAT(err, HasSubstr("also an input"));
}

TEST_F(CommandLine, APresetOverridesItsParentAsAParameterWould) {
    create_directory(folder / "Rules");
    folder.write("Rules/Dusk.png", text_of(FLIP98_SOURCE_DIR "/roms/art/dusk.png"));
    folder.write("mine.toml",
                 "[a]\neffect = 'reveal'\nmap = 'rules\\dusk.PNG'\nspeed = '3f'\n[b]\neffect = 'a'\nshape = 'star'\n"
                 "[c]\neffect = 'veil'\ncolor = 'red'");
    ASSERT_EQ(run("render --presets mine.toml --effect a -o -"), 0) << err;
    ASSERT_EQ(run("render --presets mine.toml --effect b -o -"), 0) << err;
    const std::string inherited = out;
    ASSERT_EQ(run("render --effect reveal -p shape=star -p speed=3f -o -"), 0);
    EXPECT_TRUE(out == inherited);
}

}  // namespace
}  // namespace flip98::test
