#include <cmath>
#include <numbers>

#include "flip98/effects/easing.hpp"
#include "flip98/effects/palette_arithmetic.hpp"
#include "support/frames.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

TEST(Easing, EachHasExactEndsAndAllButTwoNeverGoBack) {
    for (const std::string_view name : ease_names) {
        const Ease ease = static_cast<Ease>(std::ranges::find(ease_names, name) - ease_names.begin());
        EXPECT_EQ(ramp(ease, -7, 900, 0, 77), -7);
        EXPECT_EQ(ramp(ease, -7, 900, 77, 77), 900);
        std::vector<int> values;
        for (int step = 0; step <= 77; ++step) values.push_back(ramp(ease, -7, 900, step, 77));
        EXPECT_EQ(std::ranges::is_sorted(values), ease < Ease::bounce) << name;
        EXPECT_EQ(std::ranges::max(values) > 900, ease == Ease::back) << name;
    }
    EXPECT_EQ(ramp(Ease::cubic_in, 0, 1000, 1, 2), 125);
    EXPECT_EQ(ramp(Ease::sine_out, 0, 1000, 1, 3), 500);
    EXPECT_EQ(ramp(Ease::bounce, 0, 1000, 6, 11), 750);
}

TEST(Easing, SinesAreRoundedRightAllTheWayRound) {
    for (int part = -400; part < 800; ++part) {
        const double angle = 2 * std::numbers::pi * part / 357;
        EXPECT_NEAR(sine(100'000, part, 357), 100'000 * std::sin(angle), 0.51);
        EXPECT_NEAR(cosine(100'000, part, 357), 100'000 * std::cos(angle), 0.51);
    }
}

TEST(PaletteArithmetic, ToneIsMasterLibs) {
    for (int tone = 0; tone <= 200; ++tone) {
        for (int level = 0; level < 16; ++level) {
            EXPECT_EQ(toned(Rgb444{low_byte(level)}, tone).red,
                      tone <= 100 ? level * tone / 100 : 15 - (15 - level) * (200 - tone) / 100);
        }
    }
}

TEST(PaletteArithmetic, StepsMorphsAndHuesGoWhereTheyShould) {
    const Palette from{{{15, 2, 8}, {1, 1, 1}}};
    const Palette to{{{0, 4, 8}, {9, 9, 9}}};
    EXPECT_EQ(stepped(from, to, 3)[0], (Rgb444{12, 4, 8}));
    EXPECT_EQ(morphed(from, to, 1, 2)[1], (Rgb444{5, 5, 5}));
    EXPECT_EQ(morphed(from, to, 1, 2, 0b10)[1], from[1]);
    EXPECT_EQ(adjusted({15, 0, 0}, {.degrees = 180}), (Rgb444{0, 15, 15}));
    EXPECT_EQ(adjusted({12, 6, 0}, {.saturation = 0, .brightness = 50}), (Rgb444{6, 6, 6}));
    for (int code = 0; code < 4096; ++code) {
        const Rgb444 colour{low_byte(code & 15), low_byte(code >> 4 & 15), low_byte(code >> 8)};
        ASSERT_EQ(adjusted(colour, {}), colour);
    }
}

}  // namespace
}  // namespace flip98::test
