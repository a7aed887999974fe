#include "sound/support.hpp"
#include "support/program.hpp"
#include "video/decoding.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class SoundInVideo : public CommandLine {
public:
    std::string streams_of(std::string_view name) const {
        return output_of(
            fmt::format("ffprobe -v error -show_entries stream=codec_name -of csv=p=0 '{}'", (folder / name).string()));
    }
};

TEST_F(SoundInVideo, AScriptsClickComesWithItsFlashAndNeedsNoAudioDevice) {
    folder.write("click.wav", wav_of(click_at(0, 44'100)));
    folder.write("a.scn", "#delay 20f\n#out 0xa8 0\n#out 0xac 15\n#play_wav click.wav\n#delay 5f\n");
    ASSERT_EQ(run("render a.scn --machine ideal --size 64x40 -o a.mp4", "SDL_AUDIODRIVER=none-such"), 0) << err;
    EXPECT_EQ(err, "");
    EXPECT_EQ(streams_of("a.mp4"), "h264\naac\n");

    const std::string shown = decoded(folder / "a.mp4");
    int flash = 0;
    while (low_byte(shown.at(flash * 64 * 40 * 4)) < 128) ++flash;
    const auto heard =
        samples_in(output_of(fmt::format("ffmpeg -v error -i '{}' -f s16le -", (folder / "a.mp4").string())));
    EXPECT_GE(flash, 20);
    EXPECT_NEAR(static_cast<double>(first_loud(heard)) / 44'100, flash * 0.0177232, 0.0177);
    EXPECT_LT(heard.size(), 0.6 * 44'100) << "the sound outlasts the picture";

    ASSERT_EQ(run("render a.scn --frames 5 --size 64x40 -o a.mp4"), 0) << err;
    EXPECT_EQ(streams_of("a.mp4"), "h264\n");
}

TEST_F(SoundInVideo, FmMusicSaysWhatToDoAndKeepsTheOldOutput) {
    folder.write("op.m", "music");
    folder.write("a.scn", "#play_mp3 op.m\n");
    folder.write("a.mp4", "old");
    EXPECT_EQ(run("render a.scn -o a.mp4"), 1);
    EXPECT_THAT(err, AllOf(HasSubstr("op.m: this is PMD"), HasSubstr("record it as a WAV")));
    EXPECT_EQ(text_of(folder / "a.mp4"), "old");
}

TEST_F(SoundInVideo, AnOutputNeverReplacesASound) {
    folder.write("click.mp4", wav_of(click_at(0, 64)));
    folder.write("a.scn", "#play_wav click.mp4\n");
    EXPECT_EQ(run("render a.scn -o click.mp4"), 1);
    EXPECT_THAT(err, HasSubstr("input"));
}

}  // namespace
}  // namespace flip98::test
