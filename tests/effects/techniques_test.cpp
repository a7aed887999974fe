// The period techniques, against what is recorded of them.
#include <set>

#include "effects/catalogue.hpp"
#include "flip98/effects/palette_arithmetic.hpp"

namespace flip98::test {
namespace {

/// The words of graphics VRAM that are written after the start, and the ports.
struct Traffic : BusLog {
    void record(const BusEvent& event) override {
        std::visit(Overloaded{
                       [&](const op::Start&) { *this = {}; },
                       [&](const op::Out& it) { ports.insert(it.port.number); },
                       [&](const op::Write& it) { touch(it.address, 1); },
                       [&](const op::Fill& it) { touch(it.to, it.words); },
                       [&](const op::Move& it) { touch(it.to, it.words); },
                       [&](const op::Upload& it) { touch(it.to, std::ssize(it.data) / 2); },
                       [&](const op::Blend& it) { touch(it.at, std::ssize(it.data) / 2); },
                       [](const auto&) {},
                   },
                   event.operation);
    }

    void touch(Address at, std::ptrdiff_t count) {
        for (int word = 0; at.linear() >= 0xA8000 && word < count; ++word)
            words.insert(at.linear() % 0x8000 / 2 + word);
    }

    std::set<unsigned> words;
    std::set<int> ports;
};

class Techniques : public Catalogue {
public:
    Techniques() { stage.show(from); }

    auto new_where(auto is_new) const {
        return [this, is_new](int x, int y) { return is_new(x, y) ? new_at(x, y) : old_at(x, y); };
    }

    Traffic traffic;
    Stage stage{find_profile("ideal"), built_in_character_rom(), &traffic};
};

TEST_F(Techniques, AToneFadeMovesBySixInEighteenWaitsAndNeitherWayTouchesVram) {
    stage.queue("fade", Picture::flat({}), {"speed=18f"});
    stage.queue("fade", from, {"speed=18f"});
    const auto frames = all_frames(stage);
    for (int step = 0; step < 18; ++step) {
        EXPECT_EQ(frames[1 + step].palettes()[0].palette, toned(from.palette, 100 - 6 * step));
        EXPECT_EQ(frames[19 + step].palettes()[0].palette, toned(from.palette, std::min(6 * step, 100)));
    }
    EXPECT_TRUE(traffic.words.empty());
}

TEST_F(Techniques, PaletteEffectsOnOnePictureTouchNoVram) {
    Picture recoloured = from;
    recoloured.palette = to.palette;
    stage.queue("morph", recoloured, {"style=step", "keep=3", "speed=16f"});
    for (const char* const effect : {"fade", "hsb", "flash", "glow", "cycle", "white_point", "gradient", "veil"}) {
        stage.queue(effect, std::nullopt, {"speed=4f"});
    }
    const auto frames = all_frames(stage);
    recoloured.palette[3] = from.palette[3];
    EXPECT_EQ(frames[1].palettes()[0].palette, recoloured.palette);  // Every level differs by one at most.
    EXPECT_EQ(frames.back().palettes()[0].palette, recoloured.palette);
    EXPECT_TRUE(traffic.words.empty());
}

TEST_F(Techniques, FlashesLightTheFramesThatTheTitlesDo) {
    const auto strobe = frames_of("ideal", "strobe", from, from, {});
    const auto flicker = frames_of("ideal", "flicker", from, from, {});
    for (int frame = 0; frame < 16; ++frame) {
        EXPECT_EQ(strobe[1 + frame].palettes()[0].palette, toned(from.palette, frame % 2 == 0 ? 200 : 100));
        EXPECT_EQ(flicker[1 + frame].palettes()[0].palette, toned(from.palette, frame % 3 == 0 ? 150 : 100));
    }
}

TEST_F(Techniques, TheWhitePointFallsAfterTheLineArtHasTurnedBlack) {
    const auto frames = run("white_point", {"entry=0"});
    Palette line_art = all_of_colour({15, 15, 15});
    line_art[0] = {};
    EXPECT_EQ(frames[15].palettes()[0].palette, line_art);
    EXPECT_EQ(frames[46].palettes()[0].palette[12], (Rgb444{12, 8, 8}));
}

TEST_F(Techniques, CyclingPassesColoursUpTheRing) {
    const Palette shown =
        frames_of("ideal", "cycle", from, from, {"first=2", "last=5", "turns=1", "speed=4f"})[1].palettes()[0].palette;
    Palette expected = from.palette;
    std::rotate(&expected[2], &expected[5], &expected[6]);
    EXPECT_EQ(shown, expected);
}

TEST_F(Techniques, TheFourMasksGoThroughLine400) {
    stage.queue("mask_dissolve", to, {"speed=5f"});
    const auto frames = all_frames(stage);
    const std::array masks{0xEEEE, 0x7777, 0xBBBB, 0xDDDD};
    EXPECT_TRUE(shows(frames[4], new_where([&](int x, int y) { return bit(masks.at(y % 4), 15 - x % 16); })));
    EXPECT_TRUE(traffic.words.contains(400 * 40));
}

TEST_F(Techniques, TheEnginesTablesAreFollowed) {
    EXPECT_TRUE(
        shows(run("blind_travel_down", {"speed=40f"})[20], new_where([](int, int y) { return y / 16 + y % 16 < 20; })));
    EXPECT_TRUE(shows(run("diagonal_overlap", {})[24], new_where([](int x, int y) { return x % 4 == y % 4; })));
    EXPECT_TRUE(
        shows(run("checker_8", {"speed=4f"})[2], new_where([](int x, int y) { return x / 8 % 2 == y / 8 % 2; })));
    EXPECT_TRUE(shows(run("interlace_lines", {"speed=4f"})[1],
                      new_where([](int, int y) { return y % 2 == 0 ? y < 100 : y >= 300; })));
    EXPECT_TRUE(shows(run("wipe_left", {"speed=80f"})[3], new_where([](int x, int) { return x >= 640 - 24; })));
}

TEST_F(Techniques, AnOrderMapTouchesJustTheWordsThatChange) {
    stage.queue("reveal", to, {"shape=star", "soft=10", "speed=6f"});
    Pixels before = pixels_of(stage.next_frame());
    for (int step = 1; step < 6; ++step) {
        traffic.words.clear();
        const Pixels after = pixels_of(stage.next_frame());
        std::set<unsigned> changed;
        for (unsigned dot = 0; dot < after.size(); ++dot) {
            if (after[dot] != before[dot]) changed.insert(dot / 16);
        }
        EXPECT_FALSE(changed.empty());
        EXPECT_TRUE(traffic.words == changed) << step;
        before = after;
    }
}

TEST_F(Techniques, ARulePictureIsStretchedAndGivesAllItsLevelsWithASoftEdgeOnRequest) {
    PictureSource rules = [](const std::string&) { return Picture{}; };
    rules.greys = [](const std::string&) {
        Greys ramp{1, 200};
        for (int level = 0; level < 200; ++level) ramp.levels.push_back(low_byte(230 - level));
        return ramp;
    };
    stage.queue("reveal", to, {"map=rule", "speed=200f"}, rules);
    stage.queue("reveal", from, {"map=rule", "soft=100", "speed=2f"}, rules);
    for (int frame = 0; frame < 7; ++frame) stage.next_frame();
    EXPECT_TRUE(shows(stage.next_frame(), new_where([](int, int y) { return y >= 400 - 14; })));
    while (stage.frames_taken() < 202) stage.next_frame();
    for (const int y : {96, 200, 296}) EXPECT_NEAR(new_dots(stage.frame(), {0, y, 8, 8}), 64 - (y + 4) * 0.16, 3);
}

TEST_F(Techniques, TheMeshIsAAAAAnd5555AndMayStay) {
    const auto frames = run("mesh", {"part=out", "entry=15", "speed=36f"});
    EXPECT_TRUE(shows(frames.back(),
                      [&](int x, int y) { return (x + y) % 2 == 0 ? shown_as(from.palette[15]) : old_at(x, y); }));
}

TEST_F(Techniques, SlidesMoveTheRightPicture) {
    const auto slid = [&](const char* effect, const char* motion) {
        return run(effect, {motion, "direction=right", "step=5", "speed=128f"})[3];
    };
    for (const char* const effect : {"slide", "glide"}) {
        EXPECT_TRUE(shows(slid(effect, "motion=cover"),
                          [&](int x, int y) { return x < 15 ? new_at(x + 625, y) : old_at(x, y); }));
        EXPECT_TRUE(shows(slid(effect, "motion=uncover"),
                          [&](int x, int y) { return x < 15 ? new_at(x, y) : old_at(x - 15, y); }));
    }
}

TEST_F(Techniques, TheShearStartsEightMoreLinesEveryTwoFrames) {
    EXPECT_TRUE(shows(run("score_shear", {})[6], [&](int x, int y) {
        const int moved = 32 * std::max(3 - y / 8, 0) * (y % 2 == 0 ? -1 : 1);
        return x + moved >= 0 && x + moved < 640 ? old_at(x + moved, y) : new_at((x + moved + 640) % 640, y);
    }));
}

TEST_F(Techniques, SplitBandsScrollByTheirOwnPartitions) {
    for (const auto& [direction, upper, lower] :
         {std::tuple{"apart", -160, 160}, std::tuple{"left", 160, 320}, std::tuple{"right", -320, -160}}) {
        const std::array moves{upper, lower};
        EXPECT_TRUE(shows(run("split", {fmt::format("direction={}", direction), "line=123", "speed=8f"})[2],
                          [&](int x, int y) {
                              const int source = x + moves.at(y < 123 ? 0 : 1);
                              return source >= 0 && source < 640 ? old_at(source, y) : new_at((source + 640) % 640, y);
                          }))
            << direction;
    }
}

TEST_F(Techniques, TheEgcShakeTurnsXEveryFrameAndYEverySecond) {
    const auto frames = run("jolt", {"speed=6f"});
    for (int frame = 1; const Point by : {Point{-2, -2}, Point{2, -2}, Point{-2, 2}, Point{2, 2}}) {
        const Pixels pixels = pixels_of(frames[frame++]);
        EXPECT_TRUE(
            std::equal(&pixels[640 * 50 + 2], &pixels[640 * 50 + 638], &new_pixels[640 * (50 - by.y) + 2 - by.x]));
    }
}

TEST_F(Techniques, ZoomAndMosaicTakeTheNearestDots) {
    EXPECT_TRUE(shows(run("zoom", {"speed=2f"})[1], [&](int x, int y) {
        return x >= 160 && x < 480 && y >= 100 && y < 300 ? new_at(2 * (x - 160) + 1, 2 * (y - 100) + 1) : old_at(x, y);
    }));
    EXPECT_TRUE(shows(run("mosaic_in", {"speed=9f"})[1],
                      [&](int x, int y) { return new_at(x / 80 * 80 + 40, y / 80 * 80 + 40); }));
}

TEST_F(Techniques, TheBarnDoorOpensAColumnASideEachFrame) {
    const auto frames = run("curtain", {"part=in", "speed=40f"});
    for (const int frame : {1, 2, 39}) {
        EXPECT_TRUE(shows(frames[frame], [&](int x, int y) {
            return std::abs(2 * x - 639) < 16 * frame ? new_at(x, y) : shown_as({});
        }));
    }
}

TEST_F(Techniques, UserGlyphsThickenCelByCel) {
    const auto frames = run("curtain", {"part=out", "cels=8", "lag=0", "speed=8f"});
    for (const int cel : {1, 4, 8})
        EXPECT_EQ(std::ranges::count(pixels_of(frames[cel]), shown_as({})), 640 * 400 / 8 * cel);
}

TEST_F(Techniques, TextRollsALineAtATime) {
    const auto frames = run("shutter_roll", {"speed=408f"});
    for (const int frame : {1, 7, 8, 9}) {
        EXPECT_TRUE(
            shows(frames[frame], [&](int x, int y) { return y >= 400 - 2 * frame ? shown_as({}) : old_at(x, y); }));
    }
}

TEST_F(Techniques, BeamBlindsWriteOnlyThePagePortUntilTheEnd) {
    stage.queue("beam_blinds", to, {"speed=8f"});
    stage.next_frame();
    stage.next_frame();
    traffic = {};
    EXPECT_TRUE(shows(stage.next_frame(), new_where([](int, int y) { return y % 80 < 20; })));
    EXPECT_TRUE(traffic.words.empty());
    EXPECT_EQ(traffic.ports, std::set{0xA4});
}

TEST_F(Techniques, AGradientShowsMoreColoursThanThePaletteHas) {
    const Frame opaque = run("gradient", {"top=black", "bottom=#f80", "size=10", "speed=2f"})[1];
    EXPECT_GT(opaque.palettes().size(), 16);
    EXPECT_EQ(opaque.at(0, 9), Rgb444{});
    EXPECT_EQ(opaque.at(0, 390), (Rgb444{15, 8, 0}));
}

}  // namespace
}  // namespace flip98::test
