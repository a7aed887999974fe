#include "flip98/app/sound/sound_track.hpp"

#include "sound/support.hpp"
#include "video/decoding.hpp"

namespace flip98::test {
namespace {

/// The picture is tiny, because the encoder's work on full frames would take minutes and has no bearing on time.
TEST(SoundTrack, AfterTenMinutesAClickAndAFlashStillCoincide) {
    constexpr int frames = 33'854;
    constexpr int flash = frames - 3;
    const ScratchFolder folder;
    const std::array cues{SoundCue{.time = Time{Frames{flash}}, .file = sound_file("a.wav", wav_of(click_at(0, 64)))}};
    const auto play = [](const FrameSink& add) {
        Canvas picture{{2, 2}};
        for (int frame = 0; frame < frames; ++frame) {
            std::ranges::fill(picture.dots(), frame == flash ? 0xFFF : 0);
            add(picture);
        }
    };
    write_clip(folder / "a.mp4", play, {.sound = sound_track(cues, {}, Time{Frames{frames}}, {})});

    const std::string shown = decoded(folder / "a.mp4");
    constexpr std::size_t bytes_a_frame = 4 * 4 * 4;
    ASSERT_EQ(shown.size(), frames * bytes_a_frame);
    for (int frame = 0; frame < frames; ++frame)
        ASSERT_EQ(low_byte(shown[frame * bytes_a_frame]) > 128, frame == flash);
    EXPECT_NEAR(std::stod(probed(folder / "a.mp4", "stream=duration").at(0)), frames * 0.0177232, 0.001);

    const auto from_599_seconds = samples_in(output_of(fmt::format(
        "ffmpeg -v error -i '{}' -af atrim=start_sample={} -f s16le -", (folder / "a.mp4").string(), 599 * 44'100)));
    EXPECT_NEAR(599 + static_cast<double>(first_loud(from_599_seconds)) / 44'100, flash * 0.0177232, 0.001);
}

}  // namespace
}  // namespace flip98::test
