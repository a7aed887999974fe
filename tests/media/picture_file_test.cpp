#include "flip98/media/picture_file.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "media/decoding.hpp"
#include "media/period_builders.hpp"

namespace flip98::test {
namespace {

using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::StartsWith;

Image without_palette(const Image& image) { return {image.width(), image.height(), image.rgba()}; }

TEST(Png, IndexedAtEveryDepthInterlacedOrNot) {
    Dice dice;
    for (int trial = 0; trial < 80; ++trial) {
        SCOPED_TRACE(trial);
        const int depth = 1 << trial % 4;
        const int width = 1 + dice.below(20);
        const Image image = indexed_noise(width, 1 + dice.below(20), 1 << depth, dice);
        expect_same(decoded(indexed_png(image, depth, trial % 8 >= 4).bytes()), image);
    }
}

void expect_direct_colour_png_is_read(PngFile png) {
    SCOPED_TRACE(fmt::format("type {}, {} bits", png.colour_type, png.depth));
    const bool coloured = bit(png.colour_type, 1);
    const bool has_alpha = bit(png.colour_type, 2);
    Dice dice;
    const Image expected = true_colour_image(png.width, png.height, [&](int, int) {
        std::vector<int>& samples = png.samples.emplace_back();
        const auto level = [&] {
            const int sample = samples.emplace_back(dice.below(1 << png.depth));
            return low_byte(png.depth == 16 ? sample >> 8 : sample * 255 / ((1 << png.depth) - 1));
        };
        const std::uint8_t first = level();
        return Rgba{first, coloured ? level() : first, coloured ? level() : first, low_byte(has_alpha ? level() : 255)};
    });
    expect_same(decoded(png.bytes()), expected);
}

TEST(Png, GreyAndTrueColourAtEveryDepthInterlacedOrNot) {
    for (const bool interlaced : {false, true}) {
        for (const int depth : {1, 2, 4}) expect_direct_colour_png_is_read({13, 9, depth, 0, interlaced});
        for (const int type : {0, 2, 4, 6}) {
            for (const int depth : {8, 16}) expect_direct_colour_png_is_read({13, 9, depth, type, interlaced});
        }
    }
}

TEST(Png, TransparentEntriesAndColourKey) {
    PngFile png = indexed_png(Image{3, 1, Bytes{0, 1, 2}, {{9, 9, 9}, {8, 8, 8}, {7, 7, 7}}}, 2);
    png.transparency = {0, 100};
    expect_same(decoded(png.bytes()), Image{3, 1, Bytes{0, 1, 2}, {{9, 9, 9, 0}, {8, 8, 8, 100}, {7, 7, 7}}});

    const PngFile keyed{2, 1, 8, 2, false, {{1, 2, 3}, {1, 2, 4}}, {}, {0, 1, 0, 2, 0, 3}};
    EXPECT_EQ(decoded(keyed.bytes()).rgba(), (Bytes{1, 2, 3, 0, 1, 2, 4, 255}));
}

TEST(Png, InconsistentFilesAreRefused) {
    Dice dice;
    PngFile png = indexed_png(indexed_noise(9, 9, 16, dice), 4);
    Bytes flipped = png.bytes();
    flipped[45] ^= 1;  // In the palette.
    EXPECT_THAT(refusal_of(flipped), names_the_file_and("checksum"));
    png.palette.resize(15);
    EXPECT_THAT(refusal_of(png.bytes()), names_the_file_and("index 15"));
    png.palette.clear();
    EXPECT_THAT(refusal_of(png.bytes()), names_the_file_and("not a valid PNG"));
    EXPECT_THAT(refusal_of(PngFile{4, 4}.bytes()), names_the_file_and("not a valid PNG"));
}

TEST(Png, EncoderWritesOpaqueRgb) {
    Dice dice;
    const Image image = without_palette(indexed_noise(31, 7, 200, dice));
    Bytes rgba = image.rgba();
    rgba[3] = 0;
    const Bytes file = encode_png(31, 7, rgba);
    EXPECT_EQ(std::pair(int{file[24]}, int{file[25]}), std::pair(8, 2));
    expect_same(decoded(file), image);
    EXPECT_THROW(encode_png(31, 8, rgba), Error);
}

TEST(Bmp, EveryDepthHeaderAndRowOrder) {
    Dice dice;
    for (const int depth : {1, 4, 8, 24, 32}) {
        for (const auto& [header_size, top_down] :
             {std::pair{12, false}, {40, false}, {40, true}, {108, false}, {124, true}}) {
            SCOPED_TRACE(fmt::format("{} bits, header of {}", depth, header_size));
            const Image image = indexed_noise(1 + dice.below(40), 5, 1 << std::min(depth, 8), dice);
            expect_same(decoded(plain_bmp(image, depth, header_size, top_down).bytes()),
                        depth <= 8 ? image : without_palette(image));
        }
    }
}

TEST(Bmp, ShortPalette) {
    Dice dice;
    const Image image = indexed_noise(9, 9, 5, dice);
    for (const int depth : {4, 8}) {
        BmpFile bmp = plain_bmp(image, depth);
        expect_same(decoded(bmp.bytes()), image);
        bmp.palette.pop_back();
        EXPECT_THAT(refusal_of(bmp.bytes()), names_the_file_and("palette"));
    }
}

TEST(Bmp, SixteenBitsAndMasks) {
    const auto colour_of = [](const BmpFile& bmp) { return decode_picture(bmp.bytes(), "").colour_at(0, 0); };
    EXPECT_EQ(colour_of({1, 1, 16, 40, 0, {}, {}, {0x04, 0x7E, 0, 0}}), (Rgb444{15, 8, 2}));
    for (const int header_size : {40, 108, 124}) {
        EXPECT_EQ(colour_of({1, 1, 16, header_size, 3, {0xF800, 0x07E0, 0x001F}, {}, {0x04, 0xFC, 0, 0}}),
                  (Rgb444{15, 8, 2}));
    }
    const BmpFile with_alpha{1, 1, 32, 124, 3, {0xFF00'0000, 0xFF'0000, 0xFF00, 0xFF}, {}, {4, 3, 2, 1}};
    EXPECT_EQ(decoded(with_alpha.bytes()).rgba(), (Bytes{1, 2, 3, 4}));
}

/// A run, literal dots, the end of a row, a jump and the end, from the bottom row up.
BmpFile run_length_bmp(int depth) {
    const Bytes rle8{2, 7, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 3, 1, 2, 5, 0, 1};
    const Bytes rle4{2, 0x77, 0, 3, 0x12, 0x30, 0, 0, 0, 2, 3, 1, 2, 0x55, 0, 1};
    return {5, 3, depth, 40, depth == 8 ? 1 : 2, {}, Dice{}.palette(8), depth == 8 ? rle8 : rle4};
}

TEST(Bmp, RunLengths) {
    for (const int depth : {4, 8}) {
        const BmpFile bmp = run_length_bmp(depth);
        expect_same(decoded(bmp.bytes()), Image{5, 3, Bytes{0, 0, 0, 5, 5, 0, 0, 0, 0, 0, 7, 7, 1, 2, 3}, bmp.palette});
    }
}

TEST(Bmp, RunsMayCoverThePaddingButNoMore) {
    BmpFile bmp = run_length_bmp(8);
    bmp.dots = {8, 1, 0, 0, 8, 2, 0, 0, 8, 3, 0, 0, 0, 1};
    EXPECT_THAT(decoded(bmp.bytes()).bytes(), ElementsAreArray({3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1}));
    for (const Bytes& runs : {Bytes{9, 1, 0, 1}, Bytes{0, 2, 0, 3, 1, 1, 0, 1}}) {
        bmp.dots = runs;
        EXPECT_THAT(refusal_of(bmp.bytes()), names_the_file_and("a run leaves the picture"));
    }
}

TEST(Bmp, InconsistentHeadersAreRefused) {
    const Bytes dots{1, 0, 0, 1};
    for (const BmpFile& bmp : std::vector<BmpFile>{{1, 1, 24, 40, 1, {}, {}, dots},
                                                   {1, 1, 24, 40, 4, {}, {}, dots},
                                                   {1, 1, 24, 20, 0, {}, {}, dots},
                                                   {1, 1, 8, 40, 0, {}, {}, dots},
                                                   {1, 1, 0, 40, 0, {}, {Rgba{}}, dots},
                                                   {1, 1, 12, 40, 0, {}, {}, dots}}) {
        EXPECT_THAT(refusal_of(bmp.bytes()), names_the_file_and("not a valid BMP"));
    }
}

TEST(Gif, EveryPaletteSizeGlobalOrLocalInterlacedOrNot) {
    Dice dice;
    for (int trial = 0; trial < 32; ++trial) {
        SCOPED_TRACE(trial);
        const Image image = indexed_noise(1 + dice.below(40), 1 + trial, 2 << trial % 8, dice);
        GifFile gif = plain_gif(image);
        gif.frames[0].interlaced = bit(trial, 3);
        gif.frames[0].local_palette = bit(trial, 4);
        if (gif.frames[0].local_palette) gif.palette = dice.palette(trial % 2 * 4);
        expect_same(decoded(gif.bytes()), image);
    }
}

GifFile animation(const Image& first) {
    Dice dice{2};
    GifFile gif = plain_gif(first);
    gif.frames.push_back({.image = indexed_noise(first.width(), first.height(), 4, dice), .transparent = 1});
    return gif;
}

TEST(Gif, AnimationGivesItsFirstFrame) {
    Dice dice;
    const Image first = indexed_noise(9, 9, 4, dice);
    expect_same(decoded(animation(first).bytes()), first);
}

TEST(Gif, SmallFrameLiesOnTheBackground) {
    std::vector<Rgba> global = Dice{1}.palette(4);
    std::vector<Rgba> local = Dice{2}.palette(2);
    GifFile gif{3, 2, global, 3, {{.image = {1, 1, Bytes{1}, local}, .at = {2, 1}}}};
    expect_same(decoded(gif.bytes()), Image{3, 2, Bytes{3, 3, 3, 3, 3, 1}, global});

    gif.frames[0].local_palette = true;
    local.push_back(global[3]);
    expect_same(decoded(gif.bytes()), Image{3, 2, Bytes{2, 2, 2, 2, 2, 1}, local});

    gif.frames[0].local_palette = false;
    gif.frames[0].transparent = 2;
    global[2].alpha = 0;
    expect_same(decoded(gif.bytes()), Image{3, 2, Bytes{2, 2, 2, 2, 2, 1}, global});

    gif.width = 2;
    EXPECT_THAT(refusal_of(gif.bytes()), names_the_file_and("outside the picture"));
    gif.frames.clear();
    EXPECT_THAT(refusal_of(gif.bytes()), names_the_file_and("no picture"));
}

std::vector<Bytes> one_of_each_kind() {
    Dice dice;
    const Image image = indexed_noise(7, 5, 4, dice);
    const Image art = period_art(21, 9, 16, dice);
    const Image deep_art = period_art(21, 9, 256, dice);
    const Image screen = indexed_image(640, 400, art.palette(), [](int x, int y) { return x < 9 && y > 390 ? x : 0; });
    return {encode_mag(reduce_colours(art).picture),
            plain_mag(deep_art, {3, 1}),
            with_mac_binary(plain_mag(art)),
            pi_file(art, {.extension = {1, 0, 8, 0, 8}}),
            pi_file(deep_art),
            gta_file(art),
            maki_file(screen, 'A'),
            jpeg_file(art),
            jpeg_file(art, {.progressive = true}),
            encode_png(Sprite{reduce_colours(art), {}, Point{1, 2}}, true),
            indexed_png(image, 2, true).bytes(),
            encode_png(7, 5, image.rgba()),
            plain_bmp(image, 4).bytes(),
            plain_bmp(image, 24, 124).bytes(),
            run_length_bmp(4).bytes(),
            run_length_bmp(8).bytes(),
            animation(image).bytes()};
}

TEST(PictureFile, CutAtAnyByteIsRefused) {
    for (Bytes file : one_of_each_kind()) {
        ASSERT_EQ(refusal_of(file), "no error");
        while (!file.empty()) {
            file.pop_back();
            const bool has_signature = file.size() >= (!file.empty() && file[0] == 0 ? 138 : 10);
            ASSERT_THAT(refusal_of(file), names_the_file_and(has_signature ? "cut short" : "")) << file.size();
        }
    }
}

TEST(PictureFile, ChangedByteGivesAPictureOrANamedError) {
    Dice dice;
    for (const Bytes& sound : one_of_each_kind()) {
        for (std::size_t at = 0; at < sound.size(); at += at < 100 ? 1 : 1 + dice.below(40)) {
            Bytes file = sound;
            file[at] ^= low_byte(1 << dice.below(8));
            ASSERT_THAT(error_of([&] { decoded(file); }), testing::AnyOf("no error", StartsWith("art.dat: ")));
        }
    }
}

TEST(PictureFile, SizesAreCheckedBeforeAllocating) {
    Dice dice;
    GifFile gif = plain_gif(indexed_noise(1, 1, 2, dice));
    gif.width = gif.height = 65'535;
    Bytes mag = plain_mag(period_art(8, 8, 16, dice));
    mag[41] = mag[43] = 0xF0;
    Bytes pi = pi_file(period_art(8, 8, 16, dice));
    pi[31] = pi[33] = 0xF0;
    for (const Bytes& file :
         {gif.bytes(), PngFile{2'000'000'000, 9}.bytes(), BmpFile{20'000, -20'000}.bytes(), mag, pi}) {
        EXPECT_THAT(refusal_of(file), names_the_file_and("past the limit"));
    }
    for (const Bytes& file : {PngFile{11'000, 11'000}.bytes(), BmpFile{11'000, 11'000}.bytes()}) {
        EXPECT_THAT(refusal_of(file), names_the_file_and("cut short"));
    }
    EXPECT_THAT(refusal_of(encode_png(20'000, 1, Bytes(80'000))), names_the_file_and("20000"));
}

TEST(PictureFile, OtherFormatsAreNamed) {
    const auto refusal = [](std::string_view start) { return refusal_of({start.begin(), start.end()}); };
    EXPECT_THAT(refusal("RIFF....WEBP"), HasSubstr("WebP"));
    EXPECT_THAT(refusal("Pictures to draw"), HasSubstr("not a Pi picture"));
    EXPECT_THAT(refusal("hello"), names_the_file_and("not a PNG, BMP, GIF, JPEG, MAG, MAKI01 or Pi picture"));
    EXPECT_EQ(refusal(""), "art.dat: the file is empty");
}

TEST(PictureFile, IsReadByContentNotByName) {
    Dice dice;
    const ScratchFolder folder;
    const Image image = indexed_noise(8, 8, 16, dice);
    const auto path = folder.write("art.png", as_text(plain_gif(image).bytes()));
    EXPECT_EQ(read_picture(path), reduce_colours(image).picture);
    EXPECT_EQ(read_screen_picture(path, Fit::crop), fit_to_screen(image, Fit::crop).picture);
    EXPECT_THAT(error_of([&] { read_picture(folder / "absent.png"); }), HasSubstr("absent.png"));
}

}  // namespace
}  // namespace flip98::test
