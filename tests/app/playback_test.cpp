#include "flip98/app/playback.hpp"

#include <sstream>

#include "flip98/app/banner.hpp"
#include "flip98/app/controls.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Sets the red level of colour 0, which is all that a blank screen shows.
std::string red(int level) { return fmt::format("#out 0xa8 0\n#out 0xac {}\n", level); }

class Playing : public testing::Test {
public:
    Playing() { setenv("XDG_STATE_HOME", state.path().c_str(), 1); }

    Playback& start(std::string_view script, const PlaybackOptions& options = {}) {
        const SourceOptions source{.script = {folder.write("a.scn", script).string()}, .machine = "ideal"};
        playback = std::make_unique<Playback>(source, options, lines, notes);
        return *playback;
    }

    void advance(int frames) const {
        for (; frames > 0; --frames) playback->advance();
    }

    void save(std::string_view script) {
        folder.write("a.scn", script);
        EXPECT_FALSE(playback->reload_if_saved(now += FileWatch::interval));
        EXPECT_TRUE(playback->reload_if_saved(now += FileWatch::interval));
    }

    int shown() const { return playback->performance().show().panels()[0].frame->at(0, 399).red; }
    std::int64_t frame() const { return playback->performance().frame(); }
    Input& input() const { return playback->performance().input(); }

    ScratchFolder folder;
    ScratchFolder state;
    std::ostringstream lines;
    std::ostringstream notes;
    FileWatch::Clock::time_point now = FileWatch::Clock::now();
    std::unique_ptr<Playback> playback;
};

TEST_F(Playing, ASavedScriptGoesOnFromTheSameFrameAndABadOneLeavesTheOldPlaying) {
    start(red(1) + "#in 0xa4\n#vsync 50\n");
    advance(10);
    save(red(12) + "#in 0xa4\n#vsync 50\n");
    EXPECT_EQ(std::pair(frame(), shown()), std::pair(10L, 12));
    EXPECT_EQ(lines.str(), "in 0x00a4 = 0x00\n");

    save("#vsink\n");
    EXPECT_THAT(playback->fault(), AllOf(HasSubstr("a.scn:1:1"), HasSubstr("#vsync")));
    advance(5);
    EXPECT_EQ(std::pair(frame(), shown()), std::pair(15L, 12));

    save(red(3) + "#vsync 500\n");
    EXPECT_EQ(playback->fault(), "");
    EXPECT_EQ(std::pair(frame(), shown()), std::pair(15L, 3));
}

TEST_F(Playing, AFaultAheadInAnEditedScriptWaitsForTheNextSave) {
    start("#vsync 50\n");
    save("#vsync 5\n#label spin\n#jump spin\n");
    advance(20);
    EXPECT_THAT(playback->fault(), HasSubstr("a.scn:"));
    EXPECT_FALSE(playback->done());
    save("#vsync 6\n");
    advance(20);
    EXPECT_TRUE(playback->done());
}

TEST_F(Playing, StartsAtALabelOrATime) {
    const std::string script = red(1) + "#vsync 100\n#wait\n#label Night\n" + red(2) + "#vsync 100\n";
    start(script, {.at = "NIGHT"}).advance();
    EXPECT_EQ(shown(), 2);
    start(script, {.at = "1"});
    EXPECT_EQ(frame(), 56);
    EXPECT_THAT(error_of([&] { start(script, {.at = "nigt"}); }), HasSubstr("did you mean 'night'"));
    EXPECT_THAT(error_of([&] { start(script, {.at = "60"}); }), HasSubstr("it ends after"));
}

TEST_F(Playing, SeekingBackKeepsTheKeysAndSkippingStopsAtAPrompt) {
    start(red(1) + "#vsync 300\n#wait\n" + red(2) + "#vsync 20\n#wait\n" + red(3) + "#vsync 5\n");
    while (!playback->skip_a_stretch(Playback::Skip::to_next_stop)) {
    }
    advance(30);
    ASSERT_TRUE(input().prompt());
    input().press(key::enter);
    advance(10);
    const std::int64_t there = frame();
    playback->seek(Frames{-20});
    EXPECT_EQ(std::pair(frame(), shown()), std::pair(there - 20, 1));
    advance(20);
    EXPECT_EQ(shown(), 2);
    EXPECT_TRUE(playback->skip_a_stretch(Playback::Skip::to_end));
    EXPECT_TRUE(playback->done());
    EXPECT_EQ(shown(), 3);
}

TEST_F(Playing, ResumesAtTheLastSavePointUnlessTheScriptHasChanged) {
    const std::string script = red(1) + "#wait\n" + red(2) + "#vsync 9\n#sp\n#wait\n";
    start(script, {.resume = true});
    EXPECT_THAT(notes.str(), HasSubstr("no save"));
    advance(40);
    input().press(key::enter);
    advance(100);

    start(script, {.resume = true});
    EXPECT_NEAR(static_cast<double>(frame()), 50, 2);
    EXPECT_EQ(shown(), 2);
    EXPECT_THAT(error_of([&] { start(script + "#vsync\n", {.resume = true}); }), HasSubstr("changed"));
    start(script, {.resume = true});
    EXPECT_EQ(shown(), 2);
}

TEST(Controls, APromptTakesTheKeysThatAnswerIt) {
    const auto pressing = [](SDL_Keycode code, std::optional<Prompt> prompt) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.sym = code;
        return request_for(event, prompt);
    };
    EXPECT_EQ(pressing(SDLK_RETURN, {}).action, Action::skip);
    EXPECT_EQ(pressing(SDLK_RETURN, Prompt{}).keys, "\r");
    EXPECT_EQ(pressing(SDLK_2, Prompt{Prompt::Kind::choice}).keys, "2");
    EXPECT_EQ(pressing(SDLK_q, Prompt{}).action, Action::quit);
    EXPECT_EQ(pressing(SDLK_q, Prompt{Prompt::Kind::text}).action, Action::none);
    EXPECT_EQ(pressing(SDLK_ESCAPE, Prompt{Prompt::Kind::text}).action, Action::quit);
}

TEST(Banner, CoversOnlyTheTopAndShowsAnyMessage) {
    Banner banner{"a.scn:1:1: the font has no '\U0001F600' \xFF"};
    const Frame& frame = banner.over(Frame{});
    EXPECT_EQ(frame.at(0, 0), Rgb444{.red = 15});
    EXPECT_EQ(frame.at(0, 32), Rgb444{});
    int white = 0;
    for (int x = 0; x < 640; ++x) white += frame.at(x, 16).green / 15;
    EXPECT_GT(white, 20);
}

}  // namespace
}  // namespace flip98::test
