#include <cstdlib>
#include <set>

#include "flip98/effects/library.hpp"
#include "flip98/scene/runner.hpp"
#include "flip98/scene/trace.hpp"
#include "support/scratch.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

bool tests_all_presets() { return std::getenv("FLIP98_TEST_ALL") != nullptr; }

/// All of them, or else the first of each effect.
std::vector<std::string> presets_under_test() {
    std::vector<std::string> names;
    std::set<std::string_view> effects;
    for (const EffectDefinition* const preset : effect_library().presets()) {
        if (effects.insert(preset->preset_of).second || tests_all_presets()) names.emplace_back(preset->name);
    }
    return names;
}

class EveryPreset : public testing::TestWithParam<std::string> {};

TEST_P(EveryPreset, HasExactEndsLeavesTheChipsNeutralAndReplaysFromItsTrace) {
    Random random{static_cast<unsigned>(find_effect(GetParam()).summary.size())};
    for (const char* const model : {"ideal", "uv11", "xe10"}) {
        SCOPED_TRACE(model);
        const Profile machine = find_profile(model);
        const Picture from = random_picture(random, random.between(4, 16));
        const Picture to = random_picture(random, random.between(4, 16));
        const ScratchFolder folder;
        TraceWriter writer{folder / "flat.scn", machine.name};
        Stage stage{machine, built_in_character_rom(), &writer};
        stage.show(from);
        stage.queue(GetParam(), to, tests_all_presets() ? Settings{} : Settings{"speed=4f"});

        EXPECT_TRUE(same(pixels_of(stage.next_frame()), pixels_of(from)));
        const std::vector<std::size_t> later_frames = digests_of(stage);
        EXPECT_TRUE(same(pixels_of(stage.frame()), pixels_of(to)));
        EXPECT_TRUE(is_neutral(stage.machine().chips()));

        writer.commit();
        Stage replay{machine};
        queue_script(replay, std::make_shared<Script>(folder / "flat.scn", machine));
        EXPECT_TRUE(same(pixels_of(replay.next_frame()), pixels_of(from)));
        EXPECT_EQ(digests_of(replay), later_frames);
    }
}

INSTANTIATE_TEST_SUITE_P(All, EveryPreset, testing::ValuesIn(presets_under_test()),
                         [](const auto& tested) { return tested.param; });

TEST(Presets, AreAtLeast128OfWhichAtMostHalfAreMirrorImages) {
    const auto& presets = effect_library().presets();
    EXPECT_GE(presets.size(), 128);
    std::multiset<std::string> looks;
    for (const EffectDefinition* const preset : presets) {
        std::string look{preset->preset_of};
        for (const Parameter& parameter : preset->parameters()) {
            // Only what it chooses counts, and not its sizes: this takes more for mirror images than are.
            if (parameter.name == "direction" || parameter.name == "reverse") continue;
            if (parameter.type != Parameter::Type::number && parameter.name != "speed") look += ' ' + parameter.usual;
        }
        looks.insert(look);
    }
    EXPECT_GE(2 * std::set(looks.begin(), looks.end()).size(), presets.size());
}

TEST(Presets, NoTwoGiveTheSameFramesAtTheSameSpeed) {
    Random random{21};
    const Picture from = random_picture(random, 8);
    const Picture to = random_picture(random, 8);
    std::map<std::vector<std::size_t>, std::string_view> seen;
    for (const EffectDefinition* const preset : effect_library().presets()) {
        Stage stage{find_profile("ideal")};
        stage.show(from);
        stage.queue(*preset, to, {"speed=7f"});
        EXPECT_EQ(seen.emplace(digests_of(stage), preset->name).first->second, preset->name);
    }
}

TEST(Presets, ThoseOfTheArticleSayThatTheyFollowAMemory) {
    for (const char* const name : {"ambivalenz", "mugen2", "xak2", "rance3", "alshark", "martial_age", "hydlide"}) {
        EXPECT_THAT(std::string{find_effect(name).summary}, testing::HasSubstr("memory, not a capture"));
    }
}

TEST(Presets, SettingsOverrideThem) {
    const Arguments given = find_effect("Mugen2").arguments({"y=3", "speed=7f"}, {});
    EXPECT_EQ(given.number("x"), 8);
    EXPECT_EQ(given.number("y"), 3);
    EXPECT_EQ(given.duration("speed"), Frames{7});
}

TEST(Presets, ASettingTakesBackItsRivals) {
    EXPECT_NE(find_effect("checker_8").arguments({"x=4"}, {}).text("table"), "");
    EXPECT_EQ(find_effect("checker_8").arguments({"Shape=circle"}, {}).text("table"), "");
    EXPECT_EQ(find_effect("scroll_down").arguments({"type=h"}, {}).choice("direction"), "auto");
}

TEST(PresetFiles, BuildOnEffectsAndPresetsAndMayReplaceOne) {
    EffectLibrary library;
    const std::size_t built_in = library.presets().size();
    library.add_presets(
        "\uFEFFformat = 1\r\n[Mine]\r\nEFFECT = \"iris_close\"\r\nrect = [8, 8, 100, 50]\r\nspeed = 0.5\r\n"
        "map = 'rules/a.png'\r\n[xak2]\r\neffect ＝ \"mine\"\r\nreverse = false\r\n",
        "/my/presets.toml");
    EXPECT_EQ(library.presets().size(), built_in + 1);
    std::string asked_for;
    const Arguments given = library.find("xak2").arguments({}, [&](const std::string& file) {
        asked_for = file;
        return Picture{};
    });
    EXPECT_EQ(library.find("xak2").preset_of, "reveal");
    EXPECT_EQ(given.number("steps"), 38);
    EXPECT_EQ(given.area().width, 100);
    EXPECT_EQ(given.choice("reverse"), "no");
    EXPECT_EQ(asked_for, "/my/rules/a.png");
}

TEST(PresetFiles, KeepAFileNamesFullWidthLetters) {
    EffectLibrary library;
    library.add_presets("[a]\neffect = 'reveal'\nmap = 'ルール１.png'", "/my/p.toml");
    EXPECT_EQ(library.find("a").preset_values.at(0).second, "/my/ルール１.png");
}

TEST(PresetFiles, NameTheLineOfEachFaultAndThenAddNothing) {
    EffectLibrary library;
    for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"format = 2", "p.toml:1: preset format 2 needs a newer"},
             {"", "p.toml: it has no presets"},
             {"effect = 'tv'", "p.toml:1: 'effect' belongs to no preset"},
             {"[a]\neffect = tv", "p.toml:2:"},
             {"[a]\nspeed = 1", "p.toml:1: [a] needs a line"},
             {"[a]\neffect = 'revael'", "p.toml:2: unknown effect 'revael'; did you mean 'reveal'"},
             {"[a]\neffect = 'tv'\n[b]\neffect = 'tv'\nsped = 1", "p.toml:5: unknown key 'sped'; did you mean 'speed'"},
             {"[a]\neffect = 'blocks'\n\nx = 0", "p.toml:4: parameter 'x' must be a whole number from 1 to 640"},
             {"[a]\neffect = 'reveal'\ntable = '0 1 / 2'", "p.toml:3: table: its rows must be equally long"},
             {"[a]\neffect = 'tv'\nspeed = 1\nSPEED = 2", "p.toml:4: 'speed' is given twice"},
             {"[tv]\neffect = 'tv'", "p.toml:1: 'tv' is an effect"},
             {"['a b']\neffect = 'tv'", "p.toml:1: a preset's name"}}) {
        EXPECT_THAT(error_of([&, toml = text] { library.add_presets(toml, "p.toml"); }), testing::StartsWith(message));
    }
    EXPECT_FALSE(library.has("a"));
    std::string nested;
    for (int depth = 0; depth < 100'000; ++depth) nested += "a.";
    EXPECT_THAT(error_of([&] { library.add_presets(nested + "a = 1", "p.toml"); }), testing::HasSubstr("full stops"));
}

}  // namespace
}  // namespace flip98::test
