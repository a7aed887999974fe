// The showcase keeps to its music on the default machine, and is safe to watch.
#include <gmock/gmock.h>

#include "flip98/effects/calm.hpp"
#include "flip98/scene/runner.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::IsEmpty;

constexpr int frames_in_bar = 96;
constexpr int bars = 38;
constexpr int title_frame = 30 * frames_in_bar;

using Showcase = CommandLine;

struct ShowcaseRun {
    int frames = 0;
    std::vector<std::string> warnings;
};

/// Gives `watch` each frame with its number.
template <typename Watch>
ShowcaseRun run_showcase(std::string_view model, Watch watch) {
    const Profile machine = find_profile(model);
    ShowcaseRun result;
    Stage stage{machine};
    queue_script(stage, Script::built_in("showcase", machine),
                 Host{.warn = [&](std::string_view warning) { result.warnings.emplace_back(warning); }});
    while (!stage.done() && result.frames < 2 * bars * frames_in_bar) watch(result.frames++, stage.next_frame());
    return result;
}

/// Drawing that runs into the next frame leaves the top of the sky in the colours of the horizon.
bool sky_is_late(int number, const Frame& frame) {
    const bool is_dawn = number >= 27 * frames_in_bar && number < 33 * frames_in_bar;
    const bool is_flash = number >= title_frame && number < title_frame + frames_in_bar / 4;
    return is_dawn && !is_flash && frame.at(320, 0).green >= frame.at(320, 190).green;
}

/// The dot is in the stem of the title's first letter. Entries 1 to 4 are the sky's.
bool shows_title(int number, const Frame& frame) {
    const int entry = frame.index_at(84, 80);
    return number >= 27 * frames_in_bar && number < 34 * frames_in_bar && (entry < 1 || entry > 4);
}

TEST_F(Showcase, ChecksClean) {
    EXPECT_EQ(run("check showcase"), 0);
    EXPECT_EQ(err, "");
}

TEST_F(Showcase, KeepsToItsMusicAndCalmHoldsNoFrameBack) {
    Calm calm;
    std::vector<int> held_back;
    std::vector<int> titled;
    const ShowcaseRun result = run_showcase(default_machine, [&](int number, const Frame& frame) {
        calm.pass(frame);
        if (calm.holding()) held_back.push_back(number);
        if (shows_title(number, frame)) titled.push_back(number);
        EXPECT_FALSE(sky_is_late(number, frame)) << number;
    });
    EXPECT_EQ(result.frames, bars * frames_in_bar + 2);
    EXPECT_THAT(result.warnings, IsEmpty());
    EXPECT_THAT(held_back, IsEmpty());
    ASSERT_FALSE(titled.empty());
    EXPECT_EQ(titled.front(), title_frame);
}

TEST_F(Showcase, ASlowMachineHasASteadySkyAndTheTitle) {
    bool titled = false;
    const ShowcaseRun result = run_showcase("da", [&](int number, const Frame& frame) {
        titled = titled || shows_title(number, frame);
        EXPECT_FALSE(sky_is_late(number, frame)) << number;
    });
    EXPECT_EQ(result.frames, bars * frames_in_bar + 2);
    EXPECT_TRUE(titled);
}

}  // namespace
}  // namespace flip98::test
