#include "flip98/app/sound/mixer.hpp"

#include "sound/support.hpp"
#include "support/hardware.hpp"

namespace flip98::test {
namespace {

using testing::ElementsAre;

Sound sound_of(const Levels& levels) {
    const auto samples = std::make_shared<std::vector<StereoSample>>();
    for (const std::int16_t level : levels) samples->push_back({level, static_cast<std::int16_t>(-level)});
    return {*samples, Samples{std::ssize(levels)}, samples};
}

Levels heard(const Mixer& mixer, std::int64_t start, int count) {
    std::vector<StereoSample> samples(count);
    mixer.mix(Samples{start}, samples);
    Levels left;
    for (const StereoSample sample : samples) left.push_back(sample.left);
    return left;
}

constexpr Time at_sample(std::int64_t sample) { return Time{lasting(sample)}; }

SoundCue stop_at(int sample, int fade) { return {SoundCue::Action::stop, at_sample(sample), 0, lasting(fade)}; }

TEST(Mixer, ASoundStartsOnItsSampleFromItsOffsetAndEnds) {
    Mixer mixer;
    mixer.add({.time = at_sample(2), .offset = lasting(1)}, sound_of({1, 2, 3}));
    EXPECT_THAT(heard(mixer, 0, 6), ElementsAre(0, 0, 2, 3, 0, 0));
    std::array<StereoSample, 1> one;
    mixer.mix(Samples{2}, one);
    EXPECT_EQ(one[0], (StereoSample{2, -2}));
}

TEST(Mixer, ALoopPlaysItsIntroductionOnceAndKeepsCountForAThousandHours) {
    Mixer mixer;
    mixer.add({.loop_start = lasting(2), .loop_end = lasting(5)}, sound_of({1, 2, 3, 4, 5, 6}));
    EXPECT_THAT(heard(mixer, 0, 9), ElementsAre(1, 2, 3, 4, 5, 3, 4, 5, 3));
    EXPECT_THAT(heard(mixer, in_samples(std::chrono::hours{1000}).count(), 3), ElementsAre(4, 5, 3));
}

TEST(Mixer, PointsBeyondTheEndAreHarmlessAndToldOf) {
    const Sound sound = sound_of({1, 2, 3});
    const auto file = sound_file("a.wav", "");
    Mixer mixer;
    mixer.add({.loop_start = lasting(1), .loop_end = lasting(99)}, sound);
    mixer.add({.time = at_sample(5), .loop_start = lasting(3)}, sound);
    mixer.add({.time = at_sample(9), .offset = lasting(3)}, sound);
    EXPECT_THAT(heard(mixer, 0, 11), ElementsAre(1, 2, 3, 2, 3, 1, 2, 3, 0, 0, 0));
    EXPECT_FALSE(cue_problem({.file = file, .offset = lasting(2)}, sound));
    EXPECT_THAT(cue_problem({.file = file, .offset = lasting(3)}, sound).value_or(""), testing::HasSubstr("a.wav"));
}

TEST(Mixer, FadesAreStraightAndASecondStopOnlyHastensTheEnd) {
    Mixer mixer;
    mixer.add({.fade = lasting(4), .loop_start = Duration{}, .volume = 50}, sound_of({1600}));
    mixer.add(stop_at(5, 8));
    mixer.add(stop_at(6, 100));
    mixer.add(stop_at(9, 2));
    EXPECT_THAT(heard(mixer, 0, 13), ElementsAre(0, 200, 400, 600, 800, 800, 700, 600, 500, 400, 200, 0, 0));
}

TEST(Mixer, ChannelsAddUpAndClipWhileASoundCutsItsOwnChannel) {
    Mixer mixer;
    mixer.add(stop_at(0, 0));
    mixer.add({}, sound_of({10, 10, 30'000, 10, 10}));
    mixer.add({.time = at_sample(1), .channel = 8}, sound_of({5, 30'000, 5, 5}));
    mixer.add({.time = at_sample(3)}, sound_of({100}));
    EXPECT_THAT(heard(mixer, 0, 5), ElementsAre(10, 15, 32'767, 105, 5));
}

TEST(Mixer, AnyStretchIsTheSameHoweverItIsReached) {
    Random random{7};
    Levels noise(300);
    for (std::int16_t& level : noise) level = static_cast<std::int16_t>(random.between(-9000, 9000));
    const Sound sound = sound_of(noise);
    Mixer mixer;
    for (int now = 0; now < 5000; now += random.between(0, 90)) {
        SoundCue cue{random.chance(60) ? SoundCue::Action::play : SoundCue::Action::stop, at_sample(now),
                     random.between(0, 2), lasting(random.one_of({0, 50, 400}))};
        cue.offset = lasting(random.between(0, 350));
        if (random.chance(50)) cue.loop_start = lasting(random.between(0, 350));
        if (random.chance(50)) cue.loop_end = lasting(random.between(0, 350));
        mixer.add(cue, sound);
    }
    const Levels whole = heard(mixer, 0, 5200);
    for (int round = 0; round < 300; ++round) {
        const int start = random.between(0, 5000);
        ASSERT_EQ(heard(mixer, start, 200), Levels(whole.begin() + start, whole.begin() + start + 200)) << start;
    }
}

}  // namespace
}  // namespace flip98::test
