#include <cmath>

#include "flip98/media/colours/perception.hpp"
#include "media/decoding.hpp"
#include "media/images.hpp"

namespace flip98::test {
namespace {

using reducing::lab_of;
using reducing::Vector;

/// The mean CIELAB distance between the means of 4x4 blocks.
double blurred_difference(const Image& image, const Picture& picture) {
    double sum = 0;
    for (int top = 0; top < image.height(); top += 4) {
        for (int left = 0; left < image.width(); left += 4) {
            Vector difference;
            for (int dot = 0; dot < 16; ++dot) {
                const Point at{left + dot % 4, top + dot / 4};
                difference = difference + lab_of(image.colour(at.y * image.width() + at.x)) -
                             lab_of(to_rgba(picture.colour_at(at.x, at.y)));
            }
            sum += std::sqrt(difference.squared());
        }
    }
    return sum / image.dot_count();
}

Image flat_image(int side, Rgba colour) {
    return true_colour_image(side, side, [=](int, int) { return colour; });
}

const std::vector<Rgb444> black_and_white{{0, 0, 0}, {15, 15, 15}};

TEST(Perception, LabOfKnownColours) {
    EXPECT_LT((lab_of({255, 0, 0}) - Vector{53.24F, 80.09F, 67.20F}).squared(), 0.01F);
    EXPECT_LT((lab_of({119, 119, 119}) - Vector{50.03F, 0, 0}).squared(), 0.01F);
}

TEST(Dither, IsTheDefaultAndHalvesTheErrorOfAGradient) {
    const Image image = gradient(96, 64);
    const Reduction dithered = reduce_colours(image);
    const Reduction plain = reduce_colours(image, {.dither = Dither::none});
    EXPECT_TRUE(dithered.dithered && dithered.lost_colours());
    EXPECT_TRUE(!plain.dithered && plain.lost_colours());
    EXPECT_LT(blurred_difference(image, dithered.picture), blurred_difference(image, plain.picture) / 2);
}

TEST(Dither, WithoutItEachDotTakesItsNearest) {
    Dice dice;
    const Image image = indexed_noise(400, 1, 200, dice);
    const Picture picture = reduce_colours(image, {.dither = Dither::none}).picture;
    EXPECT_EQ(std::ranges::count(picture.dot_counts(), 0), 0);
    for (int x = 0; x < 400; ++x) {
        const auto error = [&](Rgb444 colour) { return (lab_of(to_rgba(colour)) - lab_of(image.colour(x))).squared(); };
        ASSERT_EQ(picture.colour_at(x, 0), std::ranges::min(picture.palette, {}, error));
    }
}

TEST(Dither, FlatAreaIsOneTileAndGreysKeepTheirOrder) {
    std::vector<int> white_dots;
    for (int level = 0; level < 16; ++level) {
        const Image grey = flat_image(8, to_rgba({low_byte(level), low_byte(level), low_byte(level)}));
        const Picture picture = reduce_colours(grey, ColourRules::imposing(black_and_white)).picture;
        for (int dot = 0; dot < 64; ++dot)
            ASSERT_EQ(picture.index_at(dot % 8, dot / 8), picture.index_at(dot % 4, dot / 8 % 4));
        white_dots.push_back(picture.dot_counts()[1] / 4);
        EXPECT_NEAR(white_dots.back(), level, 3) << "of 16";
    }
    EXPECT_TRUE(std::ranges::is_sorted(white_dots));
    EXPECT_EQ(std::pair(white_dots.front(), white_dots.back()), std::pair(0, 16));
}

TEST(Dither, GreyPhotographIsDitheredUnlessRefused) {
    const Image ramp_of_greys =
        true_colour_image(256, 64, [](int x, int) { return Rgba{low_byte(x), low_byte(x), low_byte(x)}; });
    const Reduction smooth = reduce_colours(ramp_of_greys);
    const Reduction banded = reduce_colours(ramp_of_greys, {.dither = Dither::none});
    EXPECT_TRUE(smooth.lost_colours());
    EXPECT_LT(blurred_difference(ramp_of_greys, smooth.picture), blurred_difference(ramp_of_greys, banded.picture) / 3);
    for (int x = 0; x < 256; ++x) ASSERT_EQ(banded.picture.colour_at(x, 0), to_rgb444(ramp_of_greys.colour(x)));
}

TEST(Dither, NoiseInTheLowBitsLeavesArtExact) {
    Dice dice;
    const Image art = indexed_noise(160, 128, 16, dice);
    const Image noisy = true_colour_image(160, 128, [&](int x, int y) {
        Rgba colour = art.colour(y * 160 + x);
        colour.green = low_byte(colour.green ^ dice.below(16));
        return colour;
    });
    EXPECT_FALSE(reduce_colours(noisy).lost_colours());
}

TEST(ColourRules, AreKeptForAnyPicture) {
    Dice dice;
    for (int trial = 0; trial < 90; ++trial) {
        SCOPED_TRACE(trial);
        ColourRules rules{.dither = static_cast<Dither>(trial % 3), .keep_black = trial % 5 == 0};
        rules.reserved = dice.below(0xFFFF) & dice.below(0xFFFF);
        for (auto& entry : rules.fixed)
            entry = dice.below(4) < trial % 5 ? std::optional{to_rgb444(dice.colour())} : std::nullopt;
        const Image image = indexed_noise(12, 12, 1 + trial, dice);
        const Reduction result = reduce_colours(trial % 2 == 0 ? image : Image{12, 12, image.rgba()}, rules);
        for (int i = 0; i < 16; ++i) {
            ASSERT_EQ(result.picture.palette[i], rules.fixed[i].value_or(result.picture.palette[i]));
            ASSERT_FALSE(rules.reserved[i] && result.picture.dot_counts()[i] > 0);
        }
        bool changed = false;
        for (int dot = 0; dot < 144; ++dot)
            changed = changed || result.picture.colour_at(dot % 12, dot / 12) != to_rgb444(image.colour(dot));
        ASSERT_EQ(result.lost_colours(), changed);
    }
    EXPECT_THROW(reduce_colours(gradient(4, 4), {.reserved = 0xFFFF}), Error);
}

TEST(ColourRules, ImposedPaletteGivesItsIndices) {
    Dice dice;
    const Image image = indexed_noise(20, 20, 16, dice);
    const Picture own = reduce_colours(image).picture;
    Palette reversed = own.palette;
    std::ranges::reverse(reversed);
    const Reduction mapped = map_to_palette(image, reversed);
    EXPECT_FALSE(mapped.lost_colours());
    for (int x = 0; x < 20; ++x) EXPECT_EQ(mapped.picture.index_at(x, 3), 15 - own.index_at(x, 3));
}

TEST(SharedPalette, ServesEachPictureBetterThanTheOthersWould) {
    const std::vector images{gradient(64, 64), true_colour_image(64, 64, [](int x, int y) {
                                 return Rgba{10, low_byte(2 * x), low_byte(4 * y)};
                             })};
    const std::vector<Reduction> shared = reduce_together(images);
    EXPECT_EQ(shared[0].picture.palette, shared[1].picture.palette);
    for (int i = 0; i < 2; ++i) {
        const Picture borrowed = map_to_palette(images[i], reduce_colours(images[1 - i]).picture.palette).picture;
        EXPECT_LT(blurred_difference(images[i], shared[i].picture), blurred_difference(images[i], borrowed) / 2);
    }
}

TEST(SharedPalette, IsExactWhereThereIsRoom) {
    Dice dice;
    const std::vector images{indexed_noise(20, 20, 9, dice), indexed_noise(20, 20, 7, dice)};
    const std::vector<Reduction> shared = reduce_together(images);
    EXPECT_TRUE(std::ranges::equal(shared[0].picture.indices(), images[0].bytes()));
    for (int x = 0; x < 20; ++x) EXPECT_EQ(shared[1].picture.colour_at(x, 0), to_rgb444(images[1].colour(x)));
}

TEST(Screenshot, GraphicsKeepTheirColoursUnderText) {
    std::vector<Rgba> palette(24);
    for (int i = 0; i < 16; ++i) palette[i] = {low_byte(0x40 + i % 4 * 16), low_byte(0x60 + i / 4 * 16), 0x80};
    for (int i = 0; i < 8; ++i) palette[16 + i] = to_rgba(digital_colour(i));
    const Image image = indexed_image(640, 400, palette, [](int x, int y) { return y < 32 ? 16 + x / 80 : x / 40; });
    const Reduction result = reduce_colours(image);
    EXPECT_EQ(std::pair(result.source_colours, result.dithered), std::pair(24, false));
    for (int x = 0; x < 640; ++x) {
        ASSERT_EQ(result.picture.index_at(x, 99), x / 40);
        ASSERT_EQ(result.picture.colour_at(x, 99), to_rgb444(palette[x / 40]));
    }
}

TEST(Sprite, SixteenColoursAndHolesSurviveAPng) {
    Dice dice;
    const std::vector<Rgba> colours = dice.palette(16);
    for (const int count : {15, 16}) {
        const Image image =
            true_colour_image(21, 2, [&](int x, int) { return x < count ? colours[x] : Rgba{1, 2, 3, 100}; });
        const Sprite sprite = to_sprite(image);
        EXPECT_FALSE(sprite.lost_colours());
        const Image read = decoded(encode_png(sprite));
        EXPECT_EQ(std::ssize(read.palette()), count + 1);
        for (int x = 0; x < 21; ++x) {
            EXPECT_EQ(sprite.opaque_at(x, 1), x < count);
            EXPECT_EQ(read.colour(x).alpha, x < count ? 255 : 0);
            EXPECT_EQ(to_rgb444(read.colour(x)), x < count ? to_rgb444(colours[x]) : Rgb444{});
        }
    }
}

TEST(Sprite, ReducedOneLeavesEntryZeroToItsHoles) {
    const Image shaded = gradient(32, 32);
    const Sprite sprite = to_sprite(
        true_colour_image(32, 32, [&](int x, int y) { return x < 4 ? Rgba{0, 0, 0, 0} : shaded.colour(32 * y + x); }));
    EXPECT_EQ(sprite.picture.dot_counts()[0], 4 * 32);
    EXPECT_TRUE(to_sprite(shaded).mask.empty());
    EXPECT_EQ(to_sprite(flat_image(3, {9, 9, 9, 0})).mask, Bytes(6));
}

}  // namespace
}  // namespace flip98::test
