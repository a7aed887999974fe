#include "flip98/app/sound/live_sound.hpp"

#include <cstdlib>
#include <deque>
#include <thread>

#include "sound/support.hpp"

namespace flip98::test {
namespace {

/// A sound card with a clock of its own, which takes 1024 samples at a time.
struct Card {
    bool plugged_in = true;
    int openings = 0;
    double speed = 1;
    double owed = 0;
    std::deque<StereoSample> queue;
    std::vector<StereoSample> played;

    void run_for_a_frame() {
        for (owed += speed * 0.0177232 * 44'100; owed >= 1024; owed -= 1024) {
            const auto end = queue.begin() + std::min<std::ptrdiff_t>(std::ssize(queue), 1024);
            played.insert(played.end(), queue.begin(), end);
            played.resize(played.size() + 1024 - (end - queue.begin()));
            queue.erase(queue.begin(), end);
        }
    }
};

class CardSpeaker final : public Speaker {
public:
    explicit CardSpeaker(Card& card) : card_{card} {
        ++card.openings;
        if (!card.plugged_in) throw Error{"unplugged"};
    }
    bool lost() const override { return !card_.plugged_in; }
    Samples queued() const override { return Samples{std::ssize(card_.queue)}; }
    void queue(std::span<const StereoSample> samples) override {
        card_.queue.insert(card_.queue.end(), samples.begin(), samples.end());
    }
    void drop_queue() override { card_.queue.clear(); }

private:
    Card& card_;
};

/// Its level tells the place in it: 1000, and one more for each 10 ms.
std::shared_ptr<const SoundFile> talking_clock(int seconds) {
    Levels levels(44'100 * seconds);
    for (int at = 0; at < std::ssize(levels); ++at) levels[at] = static_cast<std::int16_t>(1000 + at / 441);
    return sound_file("clock.wav", wav_of(levels));
}

class Live : public testing::Test {
public:
    void play(int frames) {
        for (const int end = frame + frames; frame < end; card.run_for_a_frame())
            sound.play_until(Time{Frames{++frame}});
    }
    /// How far the sound is behind the picture, in seconds.
    double lag() const { return in_seconds(Frames{frame}) - (card.played.back().left - 1000) / 100.0; }

    Card card;
    std::vector<std::string> warnings;
    LiveSound sound{[this](std::string_view message) { warnings.emplace_back(message); },
                    [this] { return std::make_unique<CardSpeaker>(card); }};
    int frame = 0;
};

const auto in_step = testing::AllOf(testing::Gt(0.01), testing::Lt(0.1));

TEST_F(Live, ACardThatRunsFastOrSlowStaysInStepWithoutAGap) {
    const auto file = talking_clock(40);
    for (const double speed : {0.995, 1.0, 1.003}) {
        sound.restart();
        sound.add({.file = file});
        card.speed = speed;
        frame = 0;
        play(10);
        card.played.clear();
        play(2200);
        EXPECT_THAT(lag(), in_step) << speed;
        const auto breaks = [](StereoSample a, StereoSample b) { return std::abs(b.left - a.left) > 1; };
        EXPECT_TRUE(std::ranges::adjacent_find(card.played, breaks) == card.played.end()) << speed;
    }
}

TEST_F(Live, ItFollowsSeeksPausesAndStalls) {
    sound.add({.file = talking_clock(10)});
    for (const int target : {400, 30, 45}) {
        frame = target;
        play(8);
        EXPECT_THAT(lag(), in_step) << target;
    }
    for (const bool told : {true, false}) {
        if (told) sound.pause();
        for (int count = 0; count < 50; ++count) card.run_for_a_frame();
        EXPECT_EQ(card.played.back().left, 0);
        play(8);
        EXPECT_THAT(lag(), in_step);
    }
    sound.restart();
    play(8);
    EXPECT_EQ(card.played.back().left, 0);
}

TEST_F(Live, ACueThatComesWithItsFrameIsHeardFromItsStart) {
    const auto file = sound_file("a.wav", wav_of(click_at(0, 64)));
    sound.prepare({&file, 1});
    play(20);
    sound.add({.time = Time{Frames{frame}}, .file = file});
    play(10);
    const auto loud = std::ranges::count_if(card.played, [](StereoSample sample) { return sample.left > 10'000; });
    EXPECT_NEAR(static_cast<double>(loud), 64, 1);
    EXPECT_EQ(card.openings, 1);
}

TEST_F(Live, SilenceOpensNoDeviceAndAMissingOneIsToldOfOnce) {
    card.plugged_in = false;
    sound.prepare({});
    play(10);
    EXPECT_EQ(card.openings, 0);
    sound.add({.file = talking_clock(1)});
    play(500);
    EXPECT_EQ(card.openings, 1);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("without sound")));
}

TEST_F(Live, ALostDeviceIsTakenUpAgainInStep) {
    sound.add({.file = talking_clock(10)});
    play(10);
    card.plugged_in = false;
    play(300);
    EXPECT_EQ(warnings.size(), 1);
    card.plugged_in = true;
    play(130);
    EXPECT_THAT(lag(), in_step);
}

TEST_F(Live, AFileThatWillNotPlayIsToldOfOnceAndTheRestPlays) {
    sound.add({.file = talking_clock(1)});
    for (const int channel : {1, 2}) sound.add({.channel = channel, .file = sound_file("op.s98", "S98")});
    play(20);
    EXPECT_THAT(lag(), in_step);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("op.s98")));
}

TEST(SdlSpeaker, PlaysThroughTheDriverThatTheUserNames) {
    const ScratchFolder folder;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", (folder / "heard").c_str(), 1);
    Speaker* speaker = nullptr;
    const auto open = [&] {
        auto opened = open_speaker();
        speaker = opened.get();
        return opened;
    };
    {
        LiveSound sound{[](std::string_view message) { FAIL() << message; }, open};
        sound.add({.file = sound_file("a.wav", wav_of(click_at(100, 200)))});
        sound.play_until(Time{Frames{1}});
        ASSERT_NE(speaker, nullptr);
        while (speaker->queued() > Samples::zero()) std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    const auto heard = samples_in(as_text(read_file(folder / "heard", 64 * mebibyte)));
    EXPECT_EQ(std::ranges::count_if(heard, [](StereoSample sample) { return sample.left > 19'990; }), 64);

    setenv("SDL_AUDIODRIVER", "none-such", 1);
    EXPECT_THAT(error_of(open_speaker), testing::HasSubstr("none-such"));
    unsetenv("SDL_AUDIODRIVER");
}

}  // namespace
}  // namespace flip98::test
