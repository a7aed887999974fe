#include <gmock/gmock.h>

#include <algorithm>

#include "flip98/media/fit.hpp"
#include "flip98/media/screenshot.hpp"
#include "media/images.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

constexpr Rgb444 black{};

/// Different colours, none of them black, of which the first is the darkest.
std::vector<Rgba> ramp(int size) {
    std::vector<Rgba> colours(size);
    for (int i = 0; i < size; ++i) colours[i] = to_rgba({low_byte(i % 16), low_byte(1 + i / 16), 2});
    return colours;
}

Image row_of(const std::vector<Rgba>& colours) {
    return true_colour_image(static_cast<int>(colours.size()), 1, [&](int x, int) { return colours[x]; });
}

Image row_of(const Bytes& indices, const std::vector<Rgba>& palette) {
    return {static_cast<int>(indices.size()), 1, indices, palette};
}

Bytes indices_of(const Picture& picture) {
    Bytes indices;
    for (int x = 0; x < picture.width(); ++x) indices.push_back(picture.index_at(x, 0));
    return indices;
}

TEST(Image, RefusesPartsThatDisagree) {
    EXPECT_EQ(error_of([] { Image(2, 2, Bytes(15)); }), "2x2 dots need 16 bytes, not 15");
    EXPECT_EQ(error_of([] { Image(0, 2, Bytes{}); }), "a picture cannot be 0x2 dots");
    EXPECT_THAT(error_of([] { Image(1, 1, Bytes{3}, ramp(3)); }), HasSubstr("index 3"));
    EXPECT_THAT(error_of([] { Image(1, 1, Bytes{0}, std::vector<Rgba>(257)); }), HasSubstr("at most 256"));
}

TEST(Image, LimitsAdmitLargePhotographs) {
    EXPECT_NO_THROW(check_image_size(12'000, 9'000));
    EXPECT_NO_THROW(check_image_size(65'535, 1));
    EXPECT_THROW(check_image_size(65'536, 1), Error);
    EXPECT_THROW(check_image_size(16'000, 8'001), Error);
}

TEST(Reduce, LevelIsTheTopFourBits) {
    const Reduction result = reduce_colours(row_of({{0xF0, 0x0F, 0x7F}, {0xFF, 0x00, 0x70}}));
    EXPECT_EQ(result.picture.colour_at(0, 0), (Rgb444{15, 0, 7}));
    EXPECT_EQ(result.source_colours, 1);
}

TEST(Reduce, TrueColoursAreNumberedDarkestFirst) {
    const Picture picture = reduce_colours(row_of({{255, 255, 255}, {0, 0, 0}, {0, 0, 255}})).picture;
    EXPECT_EQ(indices_of(picture), (Bytes{2, 0, 1}));
}

TEST(Reduce, TransparencyShowsBlackAndKeepsIndices) {
    const std::vector<Rgba> colours{{255, 0, 255, 0}, {255, 255, 0, 128}, {0, 0, 0}};
    const Picture indexed = reduce_colours(row_of({0, 1, 2}, colours)).picture;
    EXPECT_EQ(indices_of(indexed), (Bytes{0, 1, 2}));
    for (const Picture& picture : {indexed, reduce_colours(row_of(colours)).picture}) {
        EXPECT_EQ(picture.colour_at(0, 0), black);
        EXPECT_EQ(picture.colour_at(1, 0), (Rgb444{8, 8, 0}));
    }
}

TEST(Reduce, KeepsDuplicateAndUnusedEntriesOfALongPalette) {
    std::vector<Rgba> palette = ramp(200);
    palette[9] = palette[2];
    const Picture picture = reduce_colours(row_of({9, 2, 15}, palette)).picture;
    EXPECT_EQ(indices_of(picture), (Bytes{9, 2, 15}));
    for (int i = 0; i < 16; ++i) EXPECT_EQ(picture.palette[i], to_rgb444(palette[i])) << i;
}

TEST(Reduce, HighIndicesMoveIntoUnusedEntries) {
    EXPECT_EQ(indices_of(reduce_colours(row_of({0, 2, 20, 40}, ramp(41))).picture), (Bytes{0, 2, 1, 3}));
}

TEST(Reduce, RarerDuplicateGivesWayWhenNoEntryIsFree) {
    std::vector<Rgba> palette = ramp(17);
    palette[9] = palette[2];
    const Image image = row_of({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10, 11, 12, 13, 14, 15, 16}, palette);
    EXPECT_EQ(indices_of(reduce_colours(image).picture),
              (Bytes{0, 1, 9, 3, 4, 5, 6, 7, 8, 9, 9, 10, 11, 12, 13, 14, 15, 2}));
}

TEST(Reduce, RareSeventeenthColourLeavesTheOthersAlone) {
    const Image image = indexed_image(161, 1, ramp(17), [](int x, int) { return x / 10; });
    const Reduction result = reduce_colours(image);
    EXPECT_EQ(result.source_colours, 17);
    EXPECT_TRUE(result.lost_colours());
    for (int x = 0; x < 160; ++x) {
        ASSERT_EQ(result.picture.index_at(x, 0), x / 10);
        ASSERT_EQ(result.picture.colour_at(x, 0), to_rgb444(image.colour(x)));
    }
}

TEST(Reduce, SixteenColoursOrFewerAreExactWhereverTheyAreStored) {
    Dice dice;
    for (int trial = 0; trial < 200; ++trial) {
        const std::vector<Rgba> colours = dice.palette(1 + trial % 16);
        std::vector<Rgba> palette(1 + dice.below(40));
        for (Rgba& entry : palette) entry = colours[dice.below(1 + trial % 16)];
        const Image image =
            indexed_image(37, 1, palette, [&](int, int) { return dice.below(static_cast<int>(palette.size())); });
        for (const Reduction& result : {reduce_colours(image), reduce_colours(Image{37, 1, image.rgba()})}) {
            ASSERT_FALSE(result.lost_colours());
            for (int x = 0; x < 37; ++x) ASSERT_EQ(result.picture.colour_at(x, 0), to_rgb444(image.colour(x)));
        }
    }
}

TEST(Reduce, FindsSixteenClusters) {
    const auto centre = [](int x) {
        const auto level = [&](int gun) { return low_byte(x < 8 ? 1 + 13 * (x >> gun & 1) : 5 + 5 * (x >> gun & 1)); };
        return Rgb444{level(0), level(1), level(2)};
    };
    const Image image = true_colour_image(16, 9, [&](int x, int y) {
        const Rgba middle = to_rgba(centre(x));
        return Rgba{middle.red, middle.green, low_byte(middle.blue + 3 * (y - 4))};
    });
    const Picture picture = reduce_colours(image, {.dither = Dither::none}).picture;
    for (int x = 0; x < 16; ++x) EXPECT_EQ(picture.colour_at(x, 0), centre(x));
}

/// Never index 0, and unlike itself when shifted.
int pattern(int x, int y) { return 1 + (x + x / 15 + 3 * y + y / 5) % 15; }

Image patterned(int width, int height) { return indexed_image(width, height, ramp(16), pattern); }

testing::AssertionResult shows(const Picture& picture, const std::function<int(int, int)>& index_at) {
    if (picture.width() != 640 || picture.height() != 400) return testing::AssertionFailure() << "not 640x400";
    for (int dot = 0; dot < 640 * 400; dot += 7) {
        const int x = dot % 640;
        const int y = dot / 640;
        if (picture.index_at(x, y) != index_at(x, y)) return testing::AssertionFailure() << "at " << x << ',' << y;
    }
    return testing::AssertionSuccess();
}

Picture fitted(const Image& image, Fit fit = Fit::automatic) { return fit_to_screen(image, fit).picture; }

/// The size of what is not black, measured through the middle of the screen.
std::pair<int, int> lit_size(const Picture& picture) {
    std::pair<int, int> size;
    for (int x = 0; x < 640; ++x) size.first += picture.colour_at(x, 199) == black ? 0 : 1;
    for (int y = 0; y < 400; ++y) size.second += picture.colour_at(319, y) == black ? 0 : 1;
    return size;
}

TEST(Fit, WholeFactorsEnlarge) {
    EXPECT_TRUE(shows(fitted(patterned(320, 200)), [](int x, int y) { return pattern(x / 2, y / 2); }));
    EXPECT_TRUE(shows(fitted(patterned(160, 100)), [](int x, int y) { return pattern(x / 4, y / 4); }));
    EXPECT_TRUE(shows(fitted(patterned(640, 200)), [](int x, int y) { return pattern(x, y / 2); }));
}

TEST(Fit, DoubledScreenshotIsHalvedWithItsIndices) {
    const auto with_text = [](int x, int y) { return y == 0 && x < 4 ? 16 + x : pattern(x, y); };
    const Image doubled = indexed_image(1280, 800, ramp(20), [&](int x, int y) { return with_text(x / 2, y / 2); });
    EXPECT_EQ(fitted(doubled), fitted(indexed_image(640, 400, ramp(20), with_text)));
}

TEST(Fit, SmallPictureIsCentredOnAnUnusedEntryMadeBlack) {
    const Picture small = reduce_colours(patterned(320, 240)).picture;
    const Picture picture = fit_to_screen(small);
    EXPECT_TRUE(shows(picture, [](int x, int y) {
        return x >= 160 && x < 480 && y >= 80 && y < 320 ? pattern(x - 160, y - 80) : 0;
    }));
    Palette expected = small.palette;
    expected[0] = black;
    EXPECT_EQ(picture.palette, expected);
}

TEST(Fit, BorderTakesTheDarkestEntryOfAFullPalette) {
    std::vector<Rgba> palette = ramp(16);
    std::swap(palette[0], palette[5]);
    const Image image = indexed_image(16, 1, palette, [](int x, int) { return x; });
    EXPECT_EQ(fitted(image).index_at(0, 0), 5);
    EXPECT_EQ(fitted(image).palette, reduce_colours(image).picture.palette);
}

TEST(Fit, BorderSharesABlackEntry) {
    std::vector<Rgba> palette = ramp(16);
    palette[7] = Rgba{};
    EXPECT_EQ(fitted(row_of({1, 7}, palette)).index_at(0, 0), 7);
}

TEST(Fit, VgaScreenshotLosesOnlyItsBorder) {
    for (const int top : {0, 13, 40, 80}) {
        const Image image = indexed_image(
            640, 480, ramp(16), [&](int x, int y) { return y >= top && y < top + 400 ? pattern(x, y - top) : 0; });
        EXPECT_TRUE(shows(fitted(image), pattern)) << top;
    }
}

TEST(Fit, EnlargedScreenshotLosesItsBorderOnEverySide) {
    for (const auto& [size, factor] : {std::pair{Point{656, 420}, 1}, {{1291, 960}, 2}}) {
        const Image image = indexed_image(size.x, size.y, ramp(16), [scale = factor](int x, int y) {
            const bool inside = x >= 3 && y >= 7 && x < 3 + 640 * scale && y < 7 + 400 * scale;
            return inside ? pattern((x - 3) / scale, (y - 7) / scale) : 0;
        });
        EXPECT_TRUE(fits_exactly(image));
        EXPECT_TRUE(shows(fitted(image), pattern)) << factor;
    }
    EXPECT_FALSE(fits_exactly(patterned(1280, 800)));
}

TEST(Fit, StoredPlaceAndDoubleHeightAreFollowed) {
    Image image = patterned(320, 100);
    const auto lies_at = [](int left, int top) {
        return [=](int x, int y) {
            return x >= left && x < left + 320 && y >= top && y < top + 200 ? pattern(x - left, (y - top) / 2) : 0;
        };
    };
    image.placing = {Point{13, 20}, true};
    EXPECT_TRUE(shows(fitted(image), lies_at(13, 40)));
    EXPECT_TRUE(shows(fitted(image, Fit::centre), lies_at(160, 100)));
    image.placing.place = Point{600, 0};
    EXPECT_TRUE(shows(fitted(image), lies_at(320, 0))) << "moved in rather than cut";
}

TEST(Fit, BorderKeepsOutOfReservedEntriesAndSharesThePalette) {
    const std::vector images{gradient(64, 48), gradient(48, 64)};
    const auto pair = fit_together(images, Fit::centre, {.reserved = 0b11});
    EXPECT_EQ(pair[0].picture.palette, pair[1].picture.palette);
    EXPECT_EQ(pair[1].picture.index_at(0, 0), 2);
    EXPECT_EQ(pair[1].picture.colour_at(0, 0), black);
}

TEST(Lines, DoubledOrPartedRowsAreHalvedExactly) {
    std::vector<Rgba> palette = ramp(16);
    palette[0] = {};
    for (const bool parted : {false, true}) {
        const Image halved = in_200_lines(
            indexed_image(9, 8, palette, [=](int x, int y) { return parted && y % 2 == 1 ? 0 : pattern(x, y / 2); }));
        const Image expected = patterned(9, 4);
        EXPECT_TRUE(halved.placing.double_height);
        EXPECT_TRUE(std::ranges::equal(halved.bytes(), expected.bytes()));
    }
}

TEST(Fit, VgaPictureIsShrunkIfOneDotWouldBeLost) {
    const auto bordered = [](int stray_row, int lower_border) {
        return indexed_image(640, 480, ramp(16), [=](int x, int y) {
            if (x == 300 && y == stray_row) return 9;
            if (y >= 440) return lower_border;
            return y < 40 ? 1 : pattern(x, y);
        });
    };
    EXPECT_EQ(lit_size(fitted(bordered(40, 1))), std::pair(640, 400));
    EXPECT_EQ(lit_size(fitted(bordered(39, 1))), std::pair(533, 400));
    EXPECT_EQ(lit_size(fitted(bordered(40, 2))), std::pair(533, 400));
}

TEST(Fit, PhotographIsShrunkOntoTrueBlack) {
    const Reduction result = fit_to_screen(gradient(1000, 500));
    EXPECT_TRUE(result.lost_colours());
    EXPECT_EQ(lit_size(result.picture), std::pair(640, 320));
    EXPECT_EQ(lit_size(fitted(gradient(300, 800))), std::pair(150, 400));
    EXPECT_EQ(lit_size(fitted(gradient(65'535, 1))), std::pair(640, 1));
}

TEST(Fit, PhotographIsAveragedButPixelArtIsNot) {
    const auto stripes = [](int shades) {
        return true_colour_image(1280, 800, [=](int x, int y) {
            return x % 2 == 0 ? Rgba{255, 255, 255} : Rgba{low_byte(2 + y % shades), 2, 2};
        });
    };
    EXPECT_EQ(fit_to_screen(stripes(16), Fit::automatic, {.dither = Dither::none}).picture.colour_at(9, 9),
              (Rgb444{8, 8, 8}));
    EXPECT_NE(fitted(stripes(15)).colour_at(9, 9), (Rgb444{8, 8, 8}));
}

TEST(Fit, ChosenRulesOverrideTheAutomaticOne) {
    EXPECT_TRUE(shows(fitted(patterned(700, 480), Fit::centre), [](int x, int y) { return pattern(x + 30, y + 40); }));
    EXPECT_TRUE(shows(fitted(patterned(320, 240), Fit::crop), [](int x, int y) { return pattern(x / 2, 20 + y / 2); }));
    EXPECT_TRUE(shows(fitted(patterned(64, 100), Fit::stretch), [](int x, int y) { return pattern(x / 10, y / 4); }));
    EXPECT_EQ(lit_size(fitted(patterned(320, 240), Fit::contain)), std::pair(533, 400));
    EXPECT_EQ(lit_size(fitted(patterned(320, 200), Fit::centre)), std::pair(320, 200));
}

TEST(Fit, AnySizeGivesAScreenWithTheSameIndexAndColour) {
    Dice dice;
    for (int trial = 0; trial < 15; ++trial) {
        const int width = trial % 3 == 0 ? 1 : 1 + dice.below(900);
        const int height = trial % 3 == 1 ? 1 : 1 + dice.below(600);
        const Image image = indexed_image(width, height, ramp(16), [](int, int) { return 6; });
        const Picture picture = fitted(image, parse_fit(fit_names()[trial % 5]));
        ASSERT_EQ(std::pair(picture.width(), picture.height()), std::pair(640, 400));
        ASSERT_EQ(picture.index_at(319, 199), 6) << width << 'x' << height;
        ASSERT_EQ(picture.palette[6], to_rgb444(image.colour(0)));
    }
}

TEST(Fit, NamesAreForgiving) {
    EXPECT_EQ(parse_fit("auto"), Fit::automatic);
    EXPECT_EQ(parse_fit(" Center"), Fit::centre);
    EXPECT_EQ(parse_fit("CROP"), Fit::crop);
    EXPECT_THAT(error_of([] { parse_fit("strech"); }), HasSubstr("did you mean 'stretch'?"));
}

}  // namespace
}  // namespace flip98::test
