#include "flip98/media/video/clip.hpp"

#include <numeric>

#include "flip98/media/picture_file.hpp"
#include "video/decoding.hpp"
#include "video/support.hpp"

namespace flip98::test {
namespace {

using testing::ElementsAre;

constexpr double frame_seconds = 0.0177232;
constexpr std::size_t png_colour_type = 25;

using Clip = std::vector<Canvas>;

std::string rgba_text(const Clip& clip) {
    std::string text;
    for (const Canvas& picture : clip) {
        const Pixels pixels = pixels_of(picture);
        text.append(reinterpret_cast<const char*>(pixels.data()), 4 * pixels.size());
    }
    return text;
}

/// Every frame differs from the last. The first has each of the colours, none of which is black.
Clip random_clip(Random& random, int colours, Size size = {123, 77}) {
    const auto colour = [](int number) { return low_word(1 + number * 13 % 4095); };
    Clip clip{Canvas{size}};
    for (int dot = 0; dot < size.width * size.height; ++dot) {
        clip[0].dots()[dot] = colour(dot < colours ? dot : random.between(0, colours - 1));
    }
    while (clip.size() < 9) {
        Canvas next = clip.back();
        const Point corner{random.between(0, size.width - 1), random.between(0, size.height - 1)};
        const int percent = random.one_of({2, 50, 100});
        for (int y = corner.y, bottom = random.between(y, size.height - 1); y <= bottom; ++y) {
            for (ColourCode& dot : next.row(y).subspan(corner.x, random.between(1, size.width - corner.x))) {
                if (random.chance(percent)) dot = colour(random.between(0, colours - 1));
            }
        }
        if (next != clip.back()) clip.push_back(next);
    }
    return clip;
}

Canvas plain(ColourCode colour) {
    Canvas picture{{16, 16}};
    std::ranges::fill(picture.dots(), colour);
    return picture;
}

class Clips : public testing::Test {
public:
    /// Each picture lasts `frames`.
    std::filesystem::path write(std::string_view name, const Clip& clip, int frames,
                                const ClipOptions& options = {}) const {
        const auto play = [&](const FrameSink& add) {
            for (std::size_t frame = 0; frame < clip.size() * frames; ++frame) add(clip[frame / frames]);
        };
        write_clip(folder / name, play, options);
        return folder / name;
    }

    ScratchFolder folder;
    Random random{5};
};

TEST_F(Clips, ApngIsExactAndIndexedUpTo256Colours) {
    for (const int colours : {2, 16, 255, 256, 257, 3000}) {
        const Clip clip = random_clip(random, colours);
        const auto file = write("a.apng", clip, 3);
        EXPECT_TRUE(decoded(file) == rgba_text(clip)) << colours;
        EXPECT_EQ(read_file(file, mebibyte)[png_colour_type], colours <= 256 ? 3 : 2) << colours;
    }
}

TEST_F(Clips, GifIsExactUpTo256Colours) {
    for (const int colours : {2, 4, 5, 16, 255, 256}) {
        const Clip clip = random_clip(random, colours);
        EXPECT_TRUE(decoded(write("a.gif", clip, 2)) == rgba_text(clip)) << colours;
    }
}

/// Some of these lengths end just as the codes widen or the dictionary fills. giflib is strict about both.
TEST_F(Clips, GifCodesAreRightAtEveryLength) {
    for (const int first_width : {1, 4030}) {
        for (int width = first_width; width < first_width + 90; ++width) {
            const Clip clip{random_clip(random, width < 100 ? 3 : 200, {width, 1}).front()};
            EXPECT_TRUE(as_text(read_image(write("a.gif", clip, 1)).rgba()) == rgba_text(clip)) << width;
        }
    }
}

TEST_F(Clips, AGifFrameOfTooManyColoursIsCloseAndTheNextIsExactAgain) {
    Clip clip(2, random_clip(random, 300).front());
    for (ColourCode& dot : clip[1].dots()) dot = std::max<ColourCode>(dot, 1000);
    const std::string expected = rgba_text(clip);
    const std::string shown = decoded(write("a.gif", clip, 2));
    ASSERT_EQ(shown.size(), expected.size());
    EXPECT_TRUE(shown.ends_with(expected.substr(expected.size() / 2)));
    for (std::size_t at = 0; at < shown.size(); ++at) ASSERT_NEAR(low_byte(shown[at]), low_byte(expected[at]), 3 * 17);
}

TEST_F(Clips, ScaleAndBordersKeepEveryDot) {
    const Clip clip = random_clip(random, 16, {21, 10});
    Clip expected(clip.size(), Canvas{{72, 38}});
    for (std::size_t frame = 0; frame < clip.size(); ++frame) {
        for (int y = 0; y < 30; ++y) {
            for (int x = 0; x < 63; ++x) expected[frame].row(4 + y)[4 + x] = clip[frame].row(y / 3)[x / 3];
        }
    }
    for (const auto* name : {"a.gif", "a.apng"}) {
        EXPECT_TRUE(decoded(write(name, clip, 2, {.sizing = {.size = Size{72, 38}}})) == rgba_text(expected)) << name;
    }
}

TEST_F(Clips, OnlyWhatChangesIsStored) {
    Clip clip(9, random_clip(random, 16).front());
    for (int frame = 1; frame < 9; ++frame) clip[frame].row(40)[50 + frame] = 0;
    for (const auto* name : {"a.gif", "a.apng"}) {
        const auto first_alone = file_size(write(name, {clip[0]}, 1));
        EXPECT_LT(file_size(write(name, clip, 20)), first_alone + 8 * 80) << name;
    }
}

TEST_F(Clips, NeitherGifNorApngDriftsInTenMinutes) {
    constexpr int frames = 33'854;
    for (const auto* name : {"a.gif", "a.apng"}) {
        // A change on every frame at first, and then one every 1000.
        write_clip(folder / name, [](const FrameSink& add) {
            for (int frame = 0; frame < frames; ++frame) add(plain(low_word(frame < 200 ? frame : frame / 1000)));
        });
        const std::vector<double> delays = delays_of(folder / name);
        const bool is_gif = clip_format_of(name) == ClipFormat::gif;
        const double half_a_tick = is_gif ? 0.01 : 0.0005;
        EXPECT_EQ(delays.size(), (is_gif ? 177 : 200) + 34);
        EXPECT_GE(std::ranges::min(delays), is_gif ? 0.02 : 0.017);
        EXPECT_NEAR(std::accumulate(delays.begin(), delays.end() - 1, 0.0), 33'000 * frame_seconds, half_a_tick);
        EXPECT_NEAR(std::accumulate(delays.begin(), delays.end(), 0.0), frames * frame_seconds, half_a_tick);
    }
}

TEST_F(Clips, AGifEndsOnTheLastFrameEvenIfThatFallsBetweenTicks) {
    const Clip clip{plain(1), plain(2), plain(3), plain(4), plain(5)};  // 4 and 5 frames both round to 4 ticks.
    EXPECT_TRUE(decoded(write("a.gif", clip, 1)) == rgba_text(clip));
}

TEST_F(Clips, AStillTooLongForOneDelayIsSplit) {
    const Clip clip{plain(0x123), plain(0x456)};
    for (const auto* name : {"a.gif", "a.apng"}) {
        const auto file = write(name, clip, 40'000, {.sizing = {.size = Size{20, 20}}});
        const std::vector<double> delays = delays_of(file);
        EXPECT_NEAR(std::accumulate(delays.begin(), delays.end(), 0.0), 80'000 * frame_seconds, 0.01);
        Clip expected(delays.size(), Canvas{{20, 20}});
        for (std::size_t at = 0; at < delays.size(); ++at) expected[at].draw(clip[2 * at / delays.size()], {2, 2});
        EXPECT_TRUE(decoded(file) == rgba_text(expected)) << name;
    }
}

TEST_F(Clips, Mp4KeepsTheColoursOfOneDotDithersInAFormThatBrowsersPlay) {
    constexpr std::array<std::array<ColourCode, 2>, 4> pairs{
        {{0xF00, 0x00F}, {0x0F0, 0xF0F}, {0xFF0, 0x00F}, {0xF00, 0x0FF}}};
    Clip clip(3, Canvas{{128, 32}});
    for (int dot = 0; dot < 3 * 128 * 32; ++dot) {
        const int frame = dot / (128 * 32);
        clip[frame].dots()[dot % (128 * 32)] = pairs[dot % 128 / 32][(dot + dot / 128 + frame) % 2];
    }
    const auto file = write("a.mp4", clip, 1);
    EXPECT_THAT(probed(file, "stream=codec_name,profile,width,height,pix_fmt,color_space,r_frame_rate,nb_frames"),
                ElementsAre("h264", "High", "256", "64", "yuv420p", "bt709", "625000/11077", "3"));
    const std::string bytes{as_text(read_file(file, mebibyte))};
    EXPECT_LT(bytes.find("moov"), bytes.find("mdat"));

    const std::string expected = rgba_text(clip);
    const std::string shown = decoded(file, "scale=128:32:flags=neighbor+full_chroma_int+accurate_rnd");
    ASSERT_EQ(shown.size(), expected.size());
    for (std::size_t at = 0; at < shown.size(); ++at)
        ASSERT_NEAR(low_byte(shown[at]), low_byte(expected[at]), 17) << at;
}

TEST_F(Clips, Mp4FillsOrShrinksSmoothlyAndKeepsItsShape) {
    for (const int side : {40, 8}) {
        const auto file =
            write("a.mp4", {plain(0xFFF)}, 1, {.sizing = {.size = Size{3 * side, side}}, .fill = side > 16});
        const std::string shown = decoded(file);
        ASSERT_EQ(shown.size(), 4 * 3 * side * side);
        for (int dot = 0; dot < 3 * side * side; ++dot) {
            ASSERT_NEAR(low_byte(shown[4 * dot]), dot / side % 3 == 1 ? 255 : 0, 17) << side << ' ' << dot;
        }
    }
}

TEST_F(Clips, AStillIsExactAndIndexedWhereItCanBe) {
    for (const int colours : {2, 256, 257}) {
        const Clip clip{random_clip(random, colours).front()};
        const Bytes png = encode_still(clip[0]);
        EXPECT_EQ(png[png_colour_type], colours <= 256 ? 3 : 2);
        EXPECT_TRUE(as_text(decode_image(png, "still").rgba()) == rgba_text(clip));
    }
}

TEST_F(Clips, ShrinkingTakesTheMeanOfADither) {
    Canvas dither{{4, 2}};
    std::ranges::copy(std::array<ColourCode, 8>{0xE00, 0x00A, 0x123, 0x123, 0x00A, 0xE00, 0x123, 0x123},
                      dither.dots().begin());
    const Canvas small = dither.shrunk(2);
    EXPECT_THAT(std::vector(small.dots().begin(), small.dots().end()), ElementsAre(0x705, 0x123));
}

TEST_F(Clips, AFaultLeavesNoFile) {
    EXPECT_THAT(error_of([&] { write("a.gif", {}, 1); }), testing::HasSubstr("at least one frame"));
    for (const auto* name : {"a.gif", "a.apng", "a.mp4"}) {
        EXPECT_THAT(error_of([&] { write(name, {plain(1), Canvas{{8, 8}}}, 2); }), testing::HasSubstr("8x8"));
    }
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST(Apng, RefusesAColourThatItWasNotToldOf) {
    const ScratchFolder folder;
    Canvas picture{{4, 4}};
    const auto writer = open_apng(folder / "a.apng", picture.size(), {}, ColourSet{picture});
    picture.dots()[0] = 0xF00;
    EXPECT_THAT(error_of([&] { writer->add(picture), writer->finish(); }), testing::HasSubstr("colour"));
}

}  // namespace
}  // namespace flip98::test
