// What must hold for every effect, over random pictures, palettes and parameters.
#include <fmt/ranges.h>

#include "flip98/effects/palette_plan.hpp"
#include "flip98/vram/index_set.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

std::vector<EffectDefinition> every_effect() {
    std::vector<EffectDefinition> effects = built_in_effects();
    effects.push_back(template_effect());
    return effects;
}

std::vector<Profile> every_kind_of_machine() {
    std::vector<Profile> machines;
    for (const char* const name : {"ideal", "xe10", "da", "uv11", "pc9801"}) machines.push_back(find_profile(name));
    Profile u2 = find_profile("vm2");  // The awkward case: an analog palette, but three planes and one page.
    u2.name = "u2";
    u2.equipment.pages = 1;
    u2.equipment.planes = 3;
    machines.push_back(u2);
    return machines;
}

testing::AssertionResult is_exactly(const Frame& frame, const Picture& picture, int colours) {
    if (frame.palettes().size() != 1 ||
        !std::equal(picture.palette.begin(), picture.palette.begin() + colours, frame.palettes()[0].palette.begin())) {
        return testing::AssertionFailure() << "the palette differs";
    }
    for (int y = 0; y < 400; ++y) {
        for (int plane = 0; plane < 4; ++plane) {
            if (frame.line(y).has_fixed_colours ||
                std::memcmp(frame.line(y).planes[plane].data(), &picture.plane(plane)[80 * y], 80) != 0) {
                return testing::AssertionFailure() << "line " << y << " differs";
            }
        }
    }
    return testing::AssertionSuccess();
}

bool has_colour(const Picture& picture, const DotCounts& dots, Rgb444 colour) {
    return indices_where([&](int index) { return dots[index] > 0 && picture.palette[index] == colour; }) != 0;
}

/// 64 dots at a time.
bool has_index_among(const Frame::Line& line, std::uint16_t indices) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 50>>(line.planes);
    for (const std::uint64_t* dots = words.data(); dots != &words[10]; ++dots) {
        for (std::uint64_t index = 0; index < 16; ++index) {
            const std::uint64_t differing = (dots[0] ^ -(index & 1)) | (dots[10] ^ -(index >> 1 & 1)) |
                                            (dots[20] ^ -(index >> 2 & 1)) | (dots[30] ^ -(index >> 3));
            if (differing != ~std::uint64_t{} && (indices >> index & 1) != 0) return true;
        }
    }
    return false;
}

template <typename Predicate>
testing::AssertionResult shows_only(const Frame& frame, Predicate allowed) {
    for (const auto& change : frame.palettes()) {
        const std::uint16_t wrong = indices_where([&](int index) { return !allowed(change.palette[index]); });
        const int end = &change == &frame.palettes().back() ? 400 : (&change)[1].first_line;
        for (int y = change.first_line; y < end; ++y) {
            if (has_index_among(frame.line(y), wrong))
                return testing::AssertionFailure() << "a false colour on line " << y;
        }
    }
    return testing::AssertionSuccess();
}

/// Colours that neither picture has are the purpose of these.
bool shows_other_colours(const EffectDefinition& effect) {
    return effect.technique.find("palette") != std::string_view::npos || effect.technique.starts_with("text layer") ||
           effect.name == "planes";
}

class EveryEffect : public testing::TestWithParam<EffectDefinition> {
public:
    const EffectDefinition& effect = GetParam();
    Random random{static_cast<unsigned>(effect.summary.size())};

    Settings settings_for(const Profile& machine, int most_frames) {
        Settings settings = random_settings(effect, random, most_frames);
        settings.push_back(random_method(machine, random));
        return settings;
    }
};

TEST_P(EveryEffect, BeginsWithExactlyTheOldPictureAndEndsWithExactlyTheNew) {
    const bool keeps_dots_for_a_colour = effect.name == "fade" || effect.name == "morph";
    for (const Profile& machine : every_kind_of_machine()) {
        if (effect.needs_back_page && machine.equipment.pages == 1) continue;
        const Picture from = random_picture(random, random.between(1, 16));
        const Picture to = random_picture(random, random.between(keeps_dots_for_a_colour ? 4 : 1, 16));
        Settings settings = settings_for(machine, 5);

        settings.emplace_back(random.one_of({"palette=auto", "palette=old", "palette=new"}));
        SCOPED_TRACE(fmt::format("{} {}", machine.name, fmt::join(settings, " ")));

        Stage stage{machine};
        stage.show(from);
        stage.queue(effect, to, settings);
        const int colours = 1 << machine.equipment.planes;
        EXPECT_TRUE(same(pixels_of(stage.next_frame()), pixels_of(as_held_by(machine.equipment, from))));
        stage.skip_to_end();
        EXPECT_TRUE(is_exactly(all_frames(stage).back(),
                               as_held_by(machine.equipment, effect.keeps_old_picture ? from : to), colours));

        EXPECT_TRUE(is_neutral(stage.machine().chips()));
    }
}

TEST_P(EveryEffect, ShowsNoFalseColourWhenBothPicturesFitThePalette) {
    if (shows_other_colours(effect)) return;
    Profile one_page = find_profile("vm2");
    one_page.equipment.pages = 1;
    for (const Profile& machine :
         {find_profile("xe10"), find_profile("xe10"), find_profile("da"), find_profile("uv11"), one_page}) {
        if (effect.needs_back_page && machine.equipment.pages == 1) continue;
        Picture from = random_picture(random, 16);
        for (int index = 0; index < 16; ++index) from.palette[index] = from.palette[index % 7];  // No entry is free.
        const bool leaves_entries_free = random.chance(70);  // A dot that is caught half drawn then lands on one.
        if (leaves_entries_free) from = random_picture(random, 5);
        const Picture to = random_picture(random, leaves_entries_free ? 5 : 9);
        Stage stage{machine};
        const Settings settings = settings_for(machine, 8);
        stage.show(from);
        stage.queue(effect, to, settings);

        const DotCounts old_dots = from.dot_counts();
        const DotCounts new_dots = to.dot_counts();
        const auto allowed = [&](Rgb444 colour) {
            return has_colour(from, old_dots, colour) || has_colour(to, new_dots, colour) ||
                   (effect.name == "tv" && colour == Rgb444{});
        };
        while (!stage.done())
            ASSERT_TRUE(shows_only(stage.next_frame(), allowed))
                << fmt::format("{} {}", machine.name, fmt::join(settings, " "));
    }
}

TEST_P(EveryEffect, GivesTheSameFramesByEveryMethodInExactlyItsTimeOnIdeal) {
    for (int trial = 0; trial < 2; ++trial) {
        const Picture from = random_picture(random);
        const Picture to = random_picture(random);
        Settings settings = random_settings(effect, random, 1);
        const int frames = random.between(1, 9);
        settings[0] = fmt::format("speed={}f", frames);
        std::vector<std::size_t> first;
        for (const char* const method : {"method=auto", "method=cpu", "method=grcg", "method=egc"}) {
            settings.emplace_back(method);
            Stage stage{find_profile("ideal")};
            stage.show(from);
            stage.queue(effect, to, settings);
            const std::vector<std::size_t> digests = digests_of(stage);
            if (first.empty()) first = digests;
            EXPECT_EQ(digests, first) << fmt::format("{}", fmt::join(settings, " "));
        }
        EXPECT_EQ(std::ssize(first), frames + Stage::closing_frames);
    }
}

TEST_P(EveryEffect, LastsItsSpeedToWithinTwoFramesOnAMachineThatKeepsUp) {
    if (effect.name == "paint" || effect.name == "jolt") return;  // On noise, a step of theirs takes over a frame.
    Stage stage{find_profile("xe10")};
    stage.show(random_picture(random));
    for (int queued = 0; queued < 2; ++queued) {
        stage.queue(effect, random_picture(random), {"speed=1.3"});
        Time ended;
        stage.queue_routine("stopwatch", [&](Screen& screen) {
            ended = screen.bus().now();
            return screen.scroll_to({});
        });
        const Time began = stage.machine().now();
        stage.skip_to_end();
        EXPECT_NEAR(in_seconds(ended - began), 1.3, in_seconds(Frames{2}));
    }
}

TEST_P(EveryEffect, KeepsToItsRectangle) {
    if (std::ranges::count(effect.own_parameters, "rect", &Parameter::name) == 0) return;
    for (const char* const model : {"xe10", "uv11"}) {
        const Picture from = random_picture(random, 7);
        const Picture to = random_picture(random, 9);
        Rect area{random.between(0, 300), random.between(0, 200), random.between(1, 340), random.between(1, 200)};
        Stage stage{find_profile(model)};
        Settings settings = settings_for(stage.machine().profile(), 5);
        settings.push_back(fmt::format("rect={},{},{},{}", area.x, area.y, area.width, area.height));
        SCOPED_TRACE(fmt::format("{} {}", model, fmt::join(settings, " ")));
        stage.show(from);
        stage.queue(effect, to, settings);

        const Pixels before = pixels_of(from);
        const auto with_area_of = [&](Pixels pixels, const Pixels& inside) {
            for (int y = area.y; y < area.y + area.height; ++y) {
                std::copy_n(&inside[640 * y + area.x], area.width, &pixels[640 * y + area.x]);
            }
            return pixels;
        };
        // A curtain is made of whole cells, and spinning frames come from outside.
        const bool stays_inside = effect.name != "curtain" && effect.name != "spin";
        while (!stage.done()) {
            const Frame& frame = stage.next_frame();
            if (stays_inside && stage.frames_taken() < 8) {
                ASSERT_TRUE(same(with_area_of(pixels_of(frame), before), before));
            }
        }
        EXPECT_TRUE(
            same(pixels_of(stage.frame()), with_area_of(before, pixels_of(effect.keeps_old_picture ? from : to))));
    }
}

INSTANTIATE_TEST_SUITE_P(All, EveryEffect, testing::ValuesIn(every_effect()),
                         [](const auto& tested) { return std::string{tested.param.name}; });

TEST(SharedPalette, OldOrNewKeepsToThatPicturesColoursInBetween) {
    Random random{7};
    const Picture from = random_picture(random, 12);
    const Picture to = random_picture(random, 13);
    for (const Picture* const ruling : {&from, &to}) {
        const auto frames =
            frames_of("ideal", "crossfade", from, to, {"speed=4f", ruling == &from ? "palette=old" : "palette=new"});
        const DotCounts dots = ruling->dot_counts();
        for (int frame = 1; frame < 4; ++frame) {
            EXPECT_TRUE(shows_only(frames[frame], [&](Rgb444 colour) { return has_colour(*ruling, dots, colour); }));
        }
    }
}

TEST(SharedPalette, PicturesWithOnePaletteAreTrueUnderEveryRule) {
    Random random{17};
    const Picture from = random_picture(random, 8);
    Picture to = random_picture(random, 8);
    to.palette = from.palette;
    const Pixels expected = pixels_of(frames_of("ideal", "crossfade", from, to, {"speed=2f"})[1]);
    for (const char* const rule : {"palette=old", "palette=new"}) {
        EXPECT_TRUE(same(pixels_of(frames_of("ideal", "crossfade", from, to, {"speed=2f", rule})[1]), expected))
            << rule;
    }
}

TEST(SharedPalette, ATrailHasTheNewColoursFromItsFirstStep) {
    Random random{18};
    const Picture to = random_picture(random);
    const Pixels first_step = pixels_of(frames_of("ideal", "trail", random_picture(random), to, {"speed=4f"})[1]);
    EXPECT_TRUE(std::equal(first_step.begin(), first_step.begin() + 640 * 100, pixels_of(to).begin()));
}

TEST(SharedPalette, TooManyColoursArePairedWithTheNearestAndMorph) {
    Random random{8};
    Picture from = random_picture(random);
    Picture to = random_picture(random);
    for (int index = 0; index < 16; ++index) {
        from.palette[index] = {low_byte(index % 4 * 5), low_byte(index / 4 * 5), 0};
        to.palette[(index * 5 + 3) % 16] = {from.palette[index].red, from.palette[index].green, 4};
    }
    const auto frames = frames_of("ideal", "crossfade", from, to, {"speed=4f"});
    for (int index = 0; index < 16; ++index) {
        EXPECT_EQ(frames[2].palettes()[0].palette[index],
                  (Rgb444{from.palette[index].red, from.palette[index].green, 2}));
    }
}

TEST(SharedPalette, MachinesWithFewerColoursHoldTheNearest) {
    const Picture picture{
        3, 1, std::array<std::uint8_t, 3>{15, 9, 2}, {{{}, {}, {7, 8, 15}, {}, {}, {}, {}, {}, {}, {12, 3, 0}}}};
    const Picture analog = as_held_by({.planes = 3}, picture);
    EXPECT_EQ(pixels_of(analog), pixels_of(picture));
    EXPECT_EQ(analog.plane(3)[0], 0);
}

TEST(SharedPalette, TheDigitalPaletteDithersEachGunByItsLevel) {
    const Picture held = as_held_by({.planes = 3, .analog_palette = false}, Picture::flat({15, 12, 4}));
    std::array<int, 3> sums{};
    for (int dot = 0; dot < 16; ++dot) {
        const Rgb444 colour = held.colour_at(100 + dot % 4, 8 + dot / 4);
        sums = {sums[0] + colour.red / 15, sums[1] + colour.green / 15, sums[2] + colour.blue / 15};
    }
    EXPECT_EQ(sums, (std::array{16, 13, 4}));
    EXPECT_EQ(as_held_by({.planes = 3, .analog_palette = false}, held), held);
}

TEST(SharedPalette, ARectangleWithTooManyColoursLeavesTheRestAloneUnlessTheNewPaletteRules) {
    Random random{19};
    const Picture from = random_picture(random);
    const Picture to = random_picture(random);
    const auto last = [&](const char* rule) {
        return frames_of("ideal", "crossfade", from, to, {"rect=0,0,640,100", "speed=2f", rule}).back();
    };
    const Frame kept = last("palette=auto");
    const Frame taken = last("palette=new");
    for (int x = 0; x < 640; ++x) {
        EXPECT_EQ(kept.at(x, 100), from.colour_at(x, 100));
        EXPECT_EQ(taken.at(x, 99), to.colour_at(x, 99));
        for (const Rgb444 other : from.palette)
            EXPECT_LE(distance(kept.at(x, 99), to.colour_at(x, 99)), distance(other, to.colour_at(x, 99)));
    }
}

}  // namespace
}  // namespace flip98::test
