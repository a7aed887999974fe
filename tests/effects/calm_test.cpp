#include "flip98/effects/calm.hpp"

#include "support/stages.hpp"

namespace flip98::test {
namespace {

/// The colour of one dot in each frame, as it is shown.
std::vector<Rgb444> calmed(Stage& stage) {
    Calm calm;
    std::vector<Rgb444> colours;
    while (!stage.done() || calm.holding()) colours.push_back(calm.pass(stage.next_frame()).at(50, 50));
    return colours;
}

int most_changes_in_a_second(const std::vector<Rgb444>& colours) {
    int most = 0;
    for (std::size_t first = 0; first < colours.size(); ++first) {
        int changes = 0;
        for (std::size_t at = first + 1; at < std::min(first + 58, colours.size()); ++at)
            changes += colours[at] != colours[at - 1] ? 1 : 0;
        most = std::max(most, changes);
    }
    return most;
}

TEST(Calm, LeavesThreeFlashesASecondOfBrightDimRedAndSmallStrobes) {
    struct Strobe {
        Rgb444 first;
        Rgb444 second;
        const char* area;
    };
    for (const Strobe strobe :
         {Strobe{{}, {15, 15, 15}, "rect=0,0,640,400"}, Strobe{{}, {2, 2, 2}, "rect=0,0,640,400"},
          Strobe{{15, 0, 0}, {0, 8, 3}, "rect=0,0,160,160"}, Strobe{{}, {15, 15, 15}, "rect=20,20,90,90"}}) {
        Stage stage{find_profile("ideal")};
        stage.show(Picture::flat(strobe.first));
        for (int flash = 0; flash < 81; ++flash) {
            stage.queue("swap", Picture::flat(flash % 2 == 0 ? strobe.second : strobe.first),
                        {"speed=1f", strobe.area});
        }
        const std::vector<Rgb444> colours = calmed(stage);
        EXPECT_EQ(most_changes_in_a_second(colours), 6) << strobe.area;
        EXPECT_EQ(colours.back(), strobe.second);
    }
}

TEST(Calm, PassesWhatDoesNotFlashUnchanged) {
    Random random{20};
    Stage stage{find_profile("xe10")};
    stage.show(random_picture(random));
    for (const char* const effect : {"fade", "scroll", "barn_door"})
        stage.queue(effect, random_picture(random), {"speed=30f"});
    Calm calm;
    while (!stage.done()) {
        const Frame& frame = stage.next_frame();
        ASSERT_EQ(digest_of(calm.pass(frame)), digest_of(frame));
    }
}

}  // namespace
}  // namespace flip98::test
