#include "media/decoding.hpp"
#include "media/period_builders.hpp"

namespace flip98::test {
namespace {

TEST(Mag, EdgesAnywhereInSixteenAnd256Colours) {
    Dice dice;
    for (int trial = 0; trial < 40; ++trial) {
        SCOPED_TRACE(trial);
        const Image image = period_art(1 + trial, 3, trial % 2 == 0 ? 16 : 256, dice);
        const Point at{dice.below(20), dice.below(20)};
        const Image read = decoded(plain_mag(image, at, 0, 0xFF));
        expect_same(read, image);
        EXPECT_EQ(read.placing, (Placing{at, false}));
    }
}

TEST(Mag, EachCodeCopiesFromItsPlace) {
    constexpr std::array units_left{0, 1, 2, 4, 0, 1, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0};
    constexpr std::array rows_up{0, 0, 0, 0, 1, 1, 2, 2, 2, 4, 4, 4, 8, 8, 8, 16};
    Dice dice;
    const Image image = indexed_noise(24, 17, 16, dice);
    for (int code = 1; code < 16; ++code) {
        Bytes file = plain_mag(image);
        const int last_pair = 3 * 17 - 1;
        file[32 + 80 + last_pair / 8] |= 0x80 >> last_pair % 8;
        store(&file[32 + 16], static_cast<std::uint32_t>(file.size() - 32));  // One change byte, after the units.
        file[32 + 20] = 1;
        file.push_back(low_byte(code));
        const Image read = decoded(file);
        const auto copied = image.bytes().subspan((16 - rows_up[code]) * 24 + 20 - 4 * units_left[code], 4);
        EXPECT_TRUE(std::ranges::equal(read.bytes().last(4), copied)) << code;
    }
}

TEST(Mag, WhatIsWrittenIsReadBack) {
    Dice dice;
    for (int trial = 0; trial < 60; ++trial) {
        SCOPED_TRACE(trial);
        const Image image = period_art(1 + 2 * trial, 1 + dice.below(40), 16, dice);
        const Placing placing{Point{dice.below(30), dice.below(30)}, trial % 3 == 0};
        const Image read = decoded(encode_mag(reduce_colours(image).picture, placing));
        expect_same(read, image);
        EXPECT_EQ(read.placing, placing);
    }
    EXPECT_LT(encode_mag(Picture{}).size(), 4400U) << "little more than the change bits";
    EXPECT_THROW(encode_mag(Picture{}, {Point{65'000, 0}}), Error);
}

TEST(Mag, EveryWayOfStoringALevelGivesTheSameColour) {
    const Image image{1, 1, Bytes{0}, std::vector<Rgba>(16, {0xF0, 0x0F, 0x74})};
    EXPECT_EQ(decoded(plain_mag(image)).colour(0), (Rgba{0xFF, 0x00, 0x77}));
}

TEST(Mag, InconsistentFilesAndMsxModesAreRefused) {
    Dice dice;
    const Image image = period_art(16, 4, 16, dice);
    const auto changed = [&](int offset, std::uint8_t value) {
        Bytes file = plain_mag(image);
        file[32 + offset] = value;
        return refusal_of(file);
    };
    EXPECT_THAT(changed(4, 99), names_the_file_and("left of where it starts"));
    EXPECT_THAT(changed(24, 40), names_the_file_and("overlap"));
    EXPECT_THAT(changed(28, 30), names_the_file_and("dots run out"));
    EXPECT_THAT(changed(80, 0x80), names_the_file_and("codes run out"));
    EXPECT_THAT(refusal_of(plain_mag(image, {}, 0, 3, 0x44)), names_the_file_and("MSX pictures in YJK"));
    EXPECT_THAT(refusal_of(plain_mag(image, {}, 0, 3, 0x60)), names_the_file_and("MSX pictures in 2-bit"));
}

TEST(Pi, AnyWidthInSixteenAnd256Colours) {
    Dice dice;
    for (int trial = 0; trial < 80; ++trial) {
        SCOPED_TRACE(trial);
        const Image image = period_art(1 + trial / 2, 1 + dice.below(30), trial % 2 == 0 ? 16 : 256, dice);
        expect_same(decoded(pi_file(image)), image);
    }
}

TEST(Pi, GameVariants) {
    Dice dice;
    const Image image = period_art(24, 9, 16, dice);
    expect_same(decode_image(headerless_pi(image), "E004.G"), image);
    expect_same(decoded(headerless_pi(image), {.format = "g"}), image);
    EXPECT_THAT(refusal_of(headerless_pi(image)), names_the_file_and("not a PNG"));
    expect_same(decoded(gta_file(image)), image);

    std::vector<Rgba> low_nibbles = image.palette();
    for (Rgba& entry : low_nibbles)
        entry = {low_byte(entry.red / 17), low_byte(entry.green / 17), low_byte(entry.blue / 17)};
    const Image grp{24, 9, {image.bytes().begin(), image.bytes().end()}, low_nibbles};
    expect_same(decoded(pi_file(grp, {.signature = "ZN"})), image);
}

TEST(Pi, WithoutAPaletteTakesTheUsualOneOrThatGiven) {
    Dice dice;
    const Bytes file = pi_file(period_art(8, 8, 16, dice), {.with_palette = false});
    EXPECT_EQ(decoded(file).palette()[1], (Rgba{0, 0, 0x77}));
    EXPECT_EQ(decoded(file).palette()[14], (Rgba{0xFF, 0xFF, 0}));
    EXPECT_EQ(decoded(file, {.palette = Palette{Rgb444{1, 2, 3}}}).palette()[0], (Rgba{0x11, 0x22, 0x33}));
}

TEST(Pi, ExtensionGivesPlaceAndTransparency) {
    Dice dice;
    const Image image = period_art(24, 9, 16, dice);
    const int clear = image.bytes()[0];
    const Bytes extension{3, 0, 0, 0, 4, 1, 1, 8, 0, 30, 2, 0, 0, 0, low_byte(clear), 'x', 2, 0, 0, 0, 0};
    const Sprite sprite = decode_sprite(pi_file(image, {.dot_shape = {2, 1}, .extension = extension}), "");
    EXPECT_EQ(sprite.place, (Point{264, 60}));
    ASSERT_EQ(sprite.picture.height(), 18);
    EXPECT_EQ(sprite.picture.palette[clear], to_rgb444(image.colour(0)));
    for (int dot = 0; dot < 24 * 18; ++dot) {
        const int index = image.bytes()[dot / 48 * 24 + dot % 24];
        ASSERT_EQ(sprite.picture.index_at(dot % 24, dot / 24), index);
        ASSERT_EQ(sprite.opaque_at(dot % 24, dot / 24), index != clear);
    }
}

TEST(MacBinary, IsSkipped) {
    Dice dice;
    const Image image = period_art(24, 9, 16, dice);
    for (const Bytes& file : {pi_file(image), plain_mag(image)}) expect_same(decoded(with_mac_binary(file)), image);
}

TEST(Maki, BothKinds) {
    Dice dice;
    const Image image = period_art(640, 400, 16, dice);
    for (const char kind : {'A', 'B'}) expect_same(decoded(maki_file(image, kind)), image);
}

TEST(Planes, AnyOrderPaddedOrNot) {
    Dice dice;
    const Image image = period_art(640, 400, 16, dice);
    const Palette palette = reduce_colours(image).picture.palette;
    expect_same(decoded(plane_dump(image, {0, 1, 2, 3}, 32'000), {.palette = palette}), image);
    const Bytes padded = plane_dump(image, {2, 1, 0, 3}, 32'768);
    expect_same(decoded(padded, {.plane_order = "GRBI", .palette = palette}), image);
    EXPECT_THAT(error_of([&] { decoded(padded, {.plane_bytes = 32'000}); }),
                names_the_file_and("131072 bytes are not"));
    EXPECT_THAT(error_of([&] { decoded(padded, {.plane_order = "brg"}); }), names_the_file_and("not 3 planes"));
    EXPECT_THAT(error_of([&] { decoded(padded, {.plane_order = "brgg"}); }), names_the_file_and("each once"));
    EXPECT_THAT(error_of([&] { decode_image(padded, "spoilt.png"); }), testing::HasSubstr("not a PNG"));
}

TEST(Planes, ThreeOf200LinesAreDigital) {
    const Image image = indexed_image(640, 200, std::vector<Rgba>(8), [](int x, int) { return x % 8; });
    const Image read = decoded(plane_dump(image, {0, 1, 2}, 16'000), {.format = "planes", .plane_bytes = 16'000});
    EXPECT_TRUE(read.placing.double_height);
    EXPECT_EQ(read.colour(6), (Rgba{255, 255, 0}));
}

TEST(PaletteFile, IsFortyEightLevels) {
    Palette palette{};
    palette[1] = {1, 2, 15};
    Bytes file = encode_palette(palette);
    EXPECT_EQ(Bytes(file.begin() + 3, file.begin() + 6), (Bytes{1, 2, 15}));
    EXPECT_EQ(decode_palette(file, "any.name"), palette);
    EXPECT_EQ(decode_palette(encode_mag(Picture{8, 8, palette}), "a.rgb"), palette);
    EXPECT_THAT(refusal_of(file), names_the_file_and("a palette, not a picture"));
    file.pop_back();
    EXPECT_THAT(error_of([&] { decode_palette(file, "A.RGB"); }), testing::HasSubstr("this has 47 bytes"));
}

TEST(PaletteFile, SwatchGivesOnlyItsOwnColours) {
    const Bytes swatch = encode_png(2, 1, Bytes{255, 255, 255, 255, 255, 0, 0, 255});
    EXPECT_EQ(decode_colours(swatch, ""), (std::vector<Rgb444>{{15, 0, 0}, {15, 15, 15}}));
}

/// 32x16, with a red top left quarter and a green top right one.
Image flag() {
    return true_colour_image(32, 16, [](int x, int y) {
        return y >= 8 ? Rgba{40, 40, 40} : Rgba{low_byte(x < 16 ? 200 : 40), low_byte(x < 16 ? 40 : 200), 40};
    });
}

TEST(Jpeg, ColourGreyAndInksProgressiveOrNot) {
    for (const bool progressive : {false, true}) {
        for (const J_COLOR_SPACE colours : {JCS_YCbCr, JCS_CMYK}) {
            EXPECT_EQ(to_rgb444(decoded(jpeg_file(flag(), {colours, progressive})).colour(0)), (Rgb444{12, 2, 2}));
        }
        EXPECT_EQ(to_rgb444(decoded(jpeg_file(flag(), {JCS_GRAYSCALE, progressive})).colour(0)), (Rgb444{5, 5, 5}));
    }
}

TEST(Jpeg, IsTurnedUpright) {
    // The corners, in reading order, that the red and the green one come to.
    constexpr std::array<std::pair<int, int>, 8> corners{
        {{0, 1}, {1, 0}, {3, 2}, {2, 3}, {0, 2}, {1, 3}, {3, 1}, {2, 0}}};
    for (std::uint8_t orientation = 1; orientation <= 8; ++orientation) {
        const Image image = decoded(jpeg_file(flag(), {.orientation = orientation}));
        EXPECT_EQ(image.width(), orientation < 5 ? 32 : 16);
        const std::array dots{0, image.width() - 1, image.dot_count() - image.width(), image.dot_count() - 1};
        EXPECT_GT(image.colour(dots[corners[orientation - 1].first]).red, 150) << int{orientation};
        EXPECT_GT(image.colour(dots[corners[orientation - 1].second]).green, 150) << int{orientation};
    }
}

}  // namespace
}  // namespace flip98::test
