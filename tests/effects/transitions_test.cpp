// What must hold for every effect, over random pictures, palettes and parameters.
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

std::vector<Profile> every_machine() {
    std::vector<Profile> machines = built_in_machines();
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

template <typename Predicate>
testing::AssertionResult shows_only(const Frame& frame, Predicate allowed) {
    for (const auto& change : frame.palettes()) {
        const std::uint16_t wrong = indices_where([&](int index) { return !allowed(change.palette[index]); });
        const int end = &change == &frame.palettes().back() ? 400 : (&change)[1].first_line;
        for (int y = change.first_line; y < end; ++y) {
            const auto& planes = frame.line(y).planes;
            DotRow found{};
            find_dots({planes[0].data(), planes[1].data(), planes[2].data(), planes[3].data()}, wrong, found);
            if (found != DotRow{}) return testing::AssertionFailure() << "a false colour on line " << y;
        }
    }
    return testing::AssertionSuccess();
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
    for (int trial = 0; trial < 2; ++trial) {
        for (const Profile& machine : every_machine()) {
            if (effect.needs_back_page && machine.equipment.pages == 1) continue;
            const Picture from = random_picture(random, random.between(1, 16));
            const Picture to = random_picture(random, random.between(1, 16));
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

            const Chips& chips = stage.machine().chips();
            EXPECT_EQ(chips.graphics_gdc.partition(0).start().value, 0);
            EXPECT_EQ(chips.graphics.route(), GraphicsMemory::Route::plain);
            EXPECT_EQ(chips.graphics.accessed_page(), chips.graphics.shown_page());
        }
    }
}

TEST_P(EveryEffect, ShowsNoFalseColourWhenBothPicturesFitThePalette) {
    if (effect.name == "veil") return;  // Colours in between are its purpose.
    for (const char* const model : {"xe10", "xe10", "xe10", "da", "da", "uv11", "uv11"}) {
        Picture from = random_picture(random, 16);
        for (int index = 0; index < 16; ++index) from.palette[index] = from.palette[index % 7];  // No entry is free.
        const bool leaves_entries_free = random.chance(70);  // A dot that is caught half drawn then lands on one.
        if (leaves_entries_free) from = random_picture(random, 5);
        const Picture to = random_picture(random, leaves_entries_free ? 5 : 9);
        Stage stage{find_profile(model)};
        const Settings settings = settings_for(stage.machine().profile(), 8);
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
                << fmt::format("{} {}", model, fmt::join(settings, " "));
    }
}

TEST_P(EveryEffect, GivesTheSameFramesByEveryMethodInExactlyItsTimeOnIdeal) {
    for (int trial = 0; trial < 3; ++trial) {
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
    const Picture digital = as_held_by({.planes = 3, .analog_palette = false}, picture);
    EXPECT_EQ(digital.colour_at(1, 0), Rgb444{.red = 15});
    EXPECT_EQ(digital.colour_at(2, 0), (Rgb444{.green = 15, .blue = 15}));
    const Picture analog = as_held_by({.planes = 3}, picture);
    EXPECT_EQ(pixels_of(analog), pixels_of(picture));
    EXPECT_EQ(analog.plane(3)[0], 0);
}

}  // namespace
}  // namespace flip98::test
