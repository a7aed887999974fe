#include "flip98/media/video/montage.hpp"

#include "support/scratch.hpp"
#include "video/support.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

TEST(Montage, OneFrameWithoutACaptionIsThatFrame) {
    Random random{1};
    Montage montage;
    ASSERT_EQ(montage.size(), (Size{640, 400}));
    Frame frame = random_frame(random);
    for (int round = 0; round < 4; ++round) {
        const std::array panels{Panel{&frame}};
        EXPECT_TRUE(same(pixels_of(montage.draw(panels)), pixels_of(frame)));
        // Change only some dots, only some text, or only the palettes.
        const Frame other = random_frame(random);
        if (round == 0) frame.line(7) = other.line(7);
        if (round == 1) frame.line(9).has_fixed_colours = !frame.line(9).has_fixed_colours;
        if (round == 2) frame.use_palette(0, other.palettes().front().palette);
    }
}

TEST(Montage, PixelsAndCanvasShowEachFrameInItsPlaceAboveItsCaption) {
    Random random{2};
    const std::array frames{random_frame(random), random_frame(random)};
    for (const int count : {1, 2, 3, 5}) {
        std::vector<Panel> panels;
        panels.reserve(count);
        for (int panel = 0; panel < count; ++panel)
            panels.push_back({&frames[panel % 2], std::string(30 * panel, 'H')});
        Montage montage{count, true};
        const Canvas canvas = montage.draw(panels);

        Pixels pixels(montage.width() * montage.height());
        montage.to_rgba(panels, {reinterpret_cast<std::uint8_t*>(pixels.data()), 4 * pixels.size()},
                        4 * montage.width());
        EXPECT_TRUE(pixels == pixels_of(canvas)) << count;
        for (int panel = 0; panel < count; ++panel) {
            const Rect place = montage.place_of(panel);
            EXPECT_TRUE(same(pixels_of(canvas.cropped(place)), pixels_of(frames[panel % 2])));
            const Canvas caption = canvas.cropped({place.x, place.y + 400, 640, 24});
            EXPECT_EQ(std::ranges::count(caption.dots(), 0xFFF) > 0, panel > 0);
        }
    }
}

TEST(Montage, AShorterCaptionLeavesNothingOfTheLastOne) {
    const Frame frame;
    Montage used{1, true};
    used.draw(std::array{Panel{&frame, "PC-9801UV11  10.00 s"}});
    Montage fresh{1, true};
    const std::array panels{Panel{&frame, "PC-9801DA"}};
    EXPECT_TRUE(used.draw(panels) == fresh.draw(panels));
}

TEST(Montage, RefusesWhatDoesNotFit) {
    EXPECT_THAT(error_of([] { Montage{37, true}; }), HasSubstr("1 to 36 machines"));
    const Frame frame;
    Bytes pixels(Frame::rgba_bytes);
    const std::array panels{Panel{&frame}, Panel{&frame}};
    EXPECT_THAT(error_of([&] { Montage{2}.to_rgba(panels, pixels, Frame::rgba_pitch); }), HasSubstr("do not fit"));
}

}  // namespace
}  // namespace flip98::test
