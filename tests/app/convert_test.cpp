#include <algorithm>

#include "flip98/app/pictures.hpp"
#include "flip98/media/picture_file.hpp"
#include "media/images.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

class Convert : public CommandLine {
public:
    Convert() {
        folder.write("art.mag", as_text(encode_mag(art, {Point{13, 20}, true})));
        for (const auto& [name, image] : {std::pair{"a.png", gradient(40, 30)}, {"b.png", gradient(9, 50)}}) {
            folder.write(name, as_text(encode_png(image.width(), image.height(), image.rgba())));
        }
    }

    Picture picture(std::string_view name) const { return read_picture(folder / name); }

    void expect_refusal(std::string_view arguments, int status, const std::string& message) {
        EXPECT_EQ(run(fmt::format("convert {}", arguments)), status) << arguments;
        EXPECT_THAT(err, HasSubstr(message));
    }

    Dice dice;
    Picture art = reduce_colours(indexed_noise(21, 10, 16, dice)).picture;
};

TEST_F(Convert, MagGoesToPngAndBackUnchanged) {
    ASSERT_EQ(run("convert art.mag -o art.PNG -o art.rgb"), 0) << err;
    EXPECT_EQ(err, "");
    EXPECT_EQ(picture("art.PNG"), art);
    EXPECT_EQ(read_palette(folder / "art.rgb"), art.palette);
    ASSERT_EQ(run("convert art.PNG -o back.mag"), 0) << err;
    EXPECT_EQ(text_of(folder / "back.mag"), text_of(folder / "art.mag"));
}

TEST_F(Convert, SizeChangesOnlyWhenAsked) {
    ASSERT_EQ(run("convert art.mag --crop 2,1,8,4 --lines 400 --transparent " + std::to_string(art.index_at(2, 1)) +
                  " -o x.png"),
              0)
        << err;
    const Sprite part = read_sprite(folder / "x.png");
    EXPECT_EQ(std::pair(part.picture.width(), part.picture.height()), std::pair(8, 8));
    EXPECT_EQ(part.place, (Point{15, 42}));
    EXPECT_EQ(part.picture.index_at(7, 7), art.index_at(9, 4));
    EXPECT_FALSE(part.opaque_at(0, 0));

    ASSERT_EQ(run("convert art.mag --fit auto --lines 200 -o screen.mag"), 0) << err;
    EXPECT_EQ(picture("screen.mag").height(), 200);
    EXPECT_EQ(picture("screen.mag").index_at(13 + 5, 20 + 9), art.index_at(5, 9));
}

TEST_F(Convert, SaysWhenColoursAreLostAndKeepsToTheEntriesGiven) {
    ASSERT_EQ(run("convert a.png --reserve-entries '12-14，15=#F80' --fix 0=white -o x.png"), 0) << err;
    EXPECT_THAT(err, testing::MatchesRegex("flip98: note: a.png has [0-9]+ colours, reduced to 1[12] and dithered\n"));
    const Picture result = picture("x.png");
    EXPECT_EQ(result.palette[0], (Rgb444{15, 15, 15}));
    EXPECT_EQ(result.palette[15], (Rgb444{15, 8, 0}));
    EXPECT_LT(std::ranges::max(result.indices()), 12);
}

TEST_F(Convert, PaletteIsImposedOrShared) {
    ASSERT_EQ(run("convert a.png --palette art.mag -o x.png"), 0) << err;
    EXPECT_EQ(picture("x.png").palette, art.palette);
    ASSERT_EQ(run("convert a.png --palette 'black, #fff' -o x.png"), 0) << err;
    EXPECT_EQ(std::ranges::max(picture("x.png").indices()), 1);

    ASSERT_EQ(run("convert a.png art.mag --shared-palette -o '{}-16.mag' -o all.rgb"), 0) << err;
    EXPECT_EQ(picture("a-16.mag").palette, read_palette(folder / "all.rgb"));
    EXPECT_EQ(picture("art-16.mag").palette, read_palette(folder / "all.rgb"));
    ASSERT_EQ(run("convert a.png art.mag -o 1.png -o 2.png"), 0) << err;
    EXPECT_EQ(picture("2.png"), art) << "each has its own palette by default";
}

TEST_F(Convert, DumpOfPlanesKeepsItsIndicesUnderAPalette) {
    folder.write("vram.bin", std::string(32'768, '\xFF') + std::string(3 * 32'768, '\0'));
    ASSERT_EQ(run("convert vram.bin --plane-order grbe --palette art.mag -o x.png"), 0) << err;
    EXPECT_EQ(picture("x.png").index_at(639, 399), 4);
    EXPECT_EQ(picture("x.png").palette, art.palette);
}

TEST_F(Convert, NeverReplacesAnInputNorWritesAfterAFault) {
    const std::string before = text_of(folder / "a.png");
    std::filesystem::create_hard_link(folder / "a.png", folder / "link.png");
    folder.write("cut.mag", text_of(folder / "art.mag").substr(0, 150));
    for (const auto* arguments :
         {"a.png -o ./a.png", "a.png -o link.png", "b.png a.png -o '{}.png'", "b.png --palette a.png -o a.png"}) {
        expect_refusal(arguments, 1, "also an input");
    }
    expect_refusal("b.png cut.mag -o a.png -o x.png", 1, "cut.mag: the file is cut short");
    EXPECT_EQ(text_of(folder / "a.png"), before);
}

TEST_F(Convert, FaultsNameTheirMend) {
    expect_refusal("a.png -o x.jpg", 1, "must be a .png, .mag or .rgb");
    expect_refusal("a.png b.png -o x.png", 2, "an -o for each");
    expect_refusal("a.png b.png -o x.png -o ./x.png", 1, "two outputs");
    expect_refusal("a.png -o x.png --dither orderd", 2, "did you mean 'ordered'");
    expect_refusal("a.png -o x.png --reserve-entries 16", 2, "from 0 to 15");
    expect_refusal("a.png -o x.png --reserve-entries 0-15", 2, "no entry");
    expect_refusal("a.png -o x.png --fix 3", 2, "needs a colour");
    expect_refusal("a.png -o x.png --at 3", 2, "as X,Y");
    expect_refusal("a.png -o x.png --crop 30,0,11,5", 1, "a.png: --crop must lie within its 40x30");
    expect_refusal("a.png -o x.png --transparent 3", 1, "a.png: it has no entry 3");
}

TEST_F(Convert, ManualHasItsHelp) {
    ASSERT_EQ(run("convert --help"), 0);
    const std::string manual = text_of(FLIP98_SOURCE_DIR "/docs/pictures.md");
    int options = 0;
    for (std::size_t at = out.find("\n  --"); at != std::string::npos; at = out.find("\n  --", at + 1), ++options) {
        EXPECT_THAT(manual, HasSubstr("| `" + out.substr(at + 3, out.find(' ', at + 3) - at - 3)));
    }
    EXPECT_GT(options, 0);
}

TEST_F(Convert, PicturesOfATransitionCanShareAPalette) {
    PictureOptions options{.from = folder / "a.png", .to = folder / "art.mag"};
    const PicturePair apart = load_pictures(options);
    EXPECT_EQ(apart.to.index_at(13 + 5, 40 + 19), art.index_at(5, 9));
    EXPECT_NE(apart.from.palette, apart.to.palette);
    options.colours.shared_palette = true;
    const PicturePair together = load_pictures(options);
    EXPECT_EQ(together.from.palette, together.to.palette);
}

/// Published pictures, which are not ours to ship. Beside each NAME lies NAME.png with the expected colours.
TEST_F(Convert, PublishedSamples) {
    const char* samples = std::getenv("FLIP98_SAMPLE_PICTURES");
    if (!samples) GTEST_SKIP() << "FLIP98_SAMPLE_PICTURES names no folder of samples";
    int count = 0;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator{samples}) {
        if (!std::filesystem::exists(path.string() + ".png")) continue;
        SCOPED_TRACE(path);
        ++count;
        ASSERT_EQ(run(fmt::format("convert '{}' -o x.png", absolute(path).string())), 0) << err;
        const Image result = read_image(folder / "x.png");
        const Image expected = read_image(path.string() + ".png");
        ASSERT_TRUE(result.indexed());
        ASSERT_EQ(std::pair(result.width(), result.height()), std::pair(expected.width(), expected.height()));
        int changed = 0;
        for (int dot = 0; dot < result.dot_count(); ++dot)
            changed += result.colour(dot) == expected.colour(dot) ? 0 : 1;
        const bool has_too_many = to_sprite(expected).source_colours > palette_size;
        EXPECT_LE(changed, has_too_many ? result.dot_count() / 100 : 0);
        EXPECT_EQ(err.find("reduced to 16") != std::string::npos, has_too_many) << err;
    }
    EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace flip98::test
