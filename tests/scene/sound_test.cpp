#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

using namespace std::chrono_literals;

class Sounds : public Scripts {
public:
    Sounds() { folder.write("s.wav", "RIFF"); }
};

TEST_F(Sounds, CuesCarryTheirTimeAndSettings) {
    output(
        "#vsync 7\n#play_mp3 s.wav\n#start\n#delay 500\n#play_wav S.WAV channel=3 volume=40 fade=250ms from=1.5 "
        "loop_start=2 loop_end=4\n"
        "#play_ogg s.wav loop\n#play_midi s.wav\n#play_wav s.wav");
    ASSERT_EQ(cues.size(), 5U);
    EXPECT_EQ(cues[0].time, Time{});
    EXPECT_EQ(cues[0].channel, 0);
    EXPECT_EQ(cues[0].volume, 100);
    EXPECT_FALSE(cues[0].loop_start);

    const SoundCue& cue = cues[1];
    EXPECT_LT(abs(cue.time - Time{500ms}), Lines{1});
    EXPECT_EQ(cue.file, cues[0].file);
    EXPECT_EQ(as_text(cue.file->bytes), "RIFF");
    EXPECT_EQ(cue.channel, 3);
    EXPECT_EQ(cue.volume, 40);
    EXPECT_EQ(cue.fade, 250ms);
    EXPECT_EQ(cue.offset, 1500ms);
    EXPECT_EQ(cue.loop_start, 2s);
    EXPECT_EQ(cue.loop_end, 4s);
    EXPECT_EQ(cues[2].loop_start, 0s);
    EXPECT_FALSE(cues[2].loop_end);
    EXPECT_EQ(cues[3].channel, 0);
    EXPECT_EQ(cues[4].channel, 1);
}

TEST_F(Sounds, StopsNameTheirChannels) {
    output("#stop_mp3 fade=2\n#stop_ogg\n#stop_midi\n#stop_wav channel=5\n#stop_wav");
    std::vector<int> channels;
    channels.reserve(cues.size());
    for (const SoundCue& cue : cues) channels.push_back(cue.action == SoundCue::Action::stop ? cue.channel : -1);
    EXPECT_THAT(channels, ElementsAre(0, 0, 0, 5, 1, 2, 3, 4, 5, 6, 7, 8));
    EXPECT_EQ(cues[0].fade, 2s);
}

TEST_F(Sounds, TheMusicIsWaitedForInVirtualTime) {
    EXPECT_EQ(
        output(
            "#delay 1s\n#play_mp3 s.wav from=10\n#play_wav s.wav\n#wait_music 11\n#print {frame()}\n#wait_music 10.5"),
        "112");
    EXPECT_THAT(warnings, ElementsAre(error("6:1", "0.500 s ago")));
    EXPECT_THAT(failure("#wait_music 1"), error("1:1", "no music"));
    EXPECT_THAT(read("#play_mp3 s.wav loop_start=3 loop_end=2\n#play_mp3 t.wav")->errors(),
                ElementsAre(error("1:1", "loop_end"), error("2:11", "did you mean 's.wav'")));
}

}  // namespace
}  // namespace flip98::test
