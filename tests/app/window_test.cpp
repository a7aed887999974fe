#include "flip98/app/window.hpp"

#include "flip98/app/pacer.hpp"
#include "flip98/app/viewport.hpp"
#include "support/frames.hpp"

namespace flip98::test {
namespace {

/// The player's loop against a monitor whose presenting blocks until its next refresh, on a host that wakes late by
/// up to half a millisecond. Gives the refresh at which each frame appears, or -1 if it is dropped.
std::vector<int> refresh_of_each_frame(double hertz, int frames) {
    using Seconds = std::chrono::duration<double>;
    using Clock = Pacer::Clock;
    Random random{14};
    Clock::time_point now{};
    Pacer pacer{now};
    std::vector<int> refreshes;
    while (std::ssize(refreshes) < frames) {
        now = std::max(now, pacer.due()) + std::chrono::microseconds{random.between(1, 500)};
        refreshes.resize(refreshes.size() + pacer.frames_to_advance(now), -1);
        refreshes.back() = static_cast<int>(Seconds{now.time_since_epoch()}.count() * hertz) + 1;
        now = Clock::time_point{std::chrono::ceil<Clock::duration>(Seconds{refreshes.back() / hertz})};
    }
    return refreshes;
}

TEST(Pace, AWaitOf564FramesIsTenSecondsOnAnyMonitor) {
    for (const double hertz : {30.0, 50.0, 60.0, 144.0}) {
        EXPECT_NEAR(refresh_of_each_frame(hertz, 565).back() / hertz, 10.0, hertz < 56 ? 0.1 : 0.02) << hertz;
    }
}

TEST(Pace, At60HertzNoFrameIsDroppedAndTheRepeatsAreEvenlySpaced) {
    const std::vector<int> refreshes = refresh_of_each_frame(60, 60 * 56);
    std::vector<int> repeated;
    for (int frame = 1; frame < std::ssize(refreshes); ++frame) {
        const int shown_for = refreshes[frame] - refreshes[frame - 1];
        ASSERT_TRUE(shown_for == 1 || shown_for == 2) << frame;
        if (shown_for == 2) repeated.push_back(frame);
    }
    ASSERT_NEAR(static_cast<double>(repeated.size()), 213, 1);
    for (std::size_t at = 1; at < repeated.size(); ++at) EXPECT_NEAR(repeated[at] - repeated[at - 1], 16, 1);
}

TEST(Pace, AfterALongStallPlayingGoesOnFromWhereItWas) {
    Pacer pacer{Pacer::Clock::time_point{}};
    EXPECT_EQ(pacer.frames_to_advance(Pacer::Clock::time_point{std::chrono::seconds{5}}), 1);
}

std::tuple<int, int, int, int, int> layout(int width, int height, bool fill) {
    const Viewport view = viewport_for({640, 400}, {width, height}, fill);
    return {view.area.x, view.area.y, view.area.width, view.area.height, view.factor};
}

TEST(Viewport, DotsAreSquareAndAllTheSameSize) {
    EXPECT_EQ(layout(1920, 1080, false), std::tuple(320, 140, 1280, 800, 2));
    EXPECT_EQ(layout(1000, 700, false), std::tuple(180, 150, 640, 400, 1));
    EXPECT_FALSE(viewport_for({640, 400}, {1000, 700}, false).smoothed);
}

TEST(Viewport, FillingEnlargesByAWholeFactorAndThenSmoothsDown) {
    EXPECT_EQ(layout(1920, 1080, true), std::tuple(96, 0, 1728, 1080, 3));
    EXPECT_EQ(layout(1000, 700, true), std::tuple(0, 37, 1000, 625, 2));
    EXPECT_EQ(layout(320, 300, false), std::tuple(0, 50, 320, 200, 1));
    EXPECT_TRUE(viewport_for({640, 400}, {1000, 700}, true).smoothed);
}

TEST(Window, TakesKeysAndAControllerWithTextInputOff) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Window window{{.full_screen = true, .fill = true}};
    const Frame frame;
    window.present(std::array{Panel{&frame}});
    EXPECT_FALSE(SDL_IsTextInputActive());
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    const auto next_request = [&] {
        Action action = Action::redraw;
        while (action == Action::redraw) action = window.poll().action;
        return action;
    };

    const int pad = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, SDL_CONTROLLER_BUTTON_MAX, 0);
    EXPECT_EQ(next_request(), Action::none);
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad)),
                                 SDL_CONTROLLER_BUTTON_START, 1);
    EXPECT_EQ(next_request(), Action::pause);
    EXPECT_EQ(next_request(), Action::none);

    SDL_Event lost{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&lost);
    EXPECT_EQ(window.poll().action, Action::redraw);
    window.present(std::array{Panel{&frame}});
    EXPECT_EQ(next_request(), Action::none);

    SDL_Event escape{};
    escape.type = SDL_KEYDOWN;
    escape.key.keysym.sym = SDLK_ESCAPE;
    SDL_PushEvent(&escape);
    EXPECT_EQ(next_request(), Action::quit);
}

}  // namespace
}  // namespace flip98::test
