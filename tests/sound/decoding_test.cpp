#include <cmath>
#include <cstdlib>

#include "flip98/app/sound/sound_library.hpp"
#include "sound/support.hpp"
#include "video/decoding.hpp"

namespace flip98::test {
namespace {

using namespace std::string_view_literals;
using testing::AllOf;
using testing::HasSubstr;

/// 96 ticks a beat. A beat of 0.5 s rests, then one of 0.25 s holds a note.
constexpr auto two_beats =
    "MThd\0\0\0\6\0\1\0\2\0\x60"
    "MTrk\0\0\0\x0B\x60\xFF\x51\3\x03\xD0\x90\0\xFF\x2F\0"
    "MTrk\0\0\0\x0E\0\xC0\0\x60\x90\x3C\x7F\x60\x3C\0\0\xFF\x2F\0"sv;

Sound loaded(const std::shared_ptr<const SoundFile>& file) {
    SoundLibrary library;
    EXPECT_THAT(library.load({&file, 1}), testing::IsEmpty());
    EXPECT_FALSE(sound_checker()(*file));
    return library[file];
}

std::string problem_with(const std::string& name, std::string_view bytes) {
    return sound_checker()(*sound_file(name, bytes)).value_or("none");
}

TEST(SoundFiles, EveryFormatKeepsItsTimeWhateverItsNameAndRate) {
    const ScratchFolder folder;
    const auto wav = folder.write("click.wav", wav_of(click_at(9 * 44'100, 10 * 44'100)));
    for (const auto* format : {"-f wav", "-c:a pcm_u8 -ar 11025 -f wav", "-c:a pcm_s24le -ar 48000 -f wav", "-f mp3",
                               "-ar 48000 -f mp3", "-ar 48000 -f ogg -c:a libvorbis", "-ar 32000 -f flac"}) {
        const Sound sound =
            loaded(sound_file("music.m", output_of(fmt::format("(ffmpeg -v error -y -i '{0}' {1} '{2}' && cat '{2}')",
                                                               wav.string(), format, (folder / "out").string()))));
        EXPECT_NEAR(static_cast<double>(first_loud(sound.samples)), 9 * 44'100, 8) << format;
        EXPECT_NEAR(static_cast<double>(sound.end.count()), 10 * 44'100, 44) << format;
    }
}

TEST(SoundFiles, ResamplingLeavesNoSeams) {
    Levels tone(20 * 8000);
    const auto level = [](double seconds) { return 10'000 * std::sin(2001 * seconds); };
    for (int at = 0; at < std::ssize(tone); ++at) tone[at] = static_cast<std::int16_t>(level(at / 8000.0));
    const Sound sound = loaded(sound_file("a.wav", wav_of(tone, 8000)));
    ASSERT_EQ(sound.samples.size(), 20 * 44'100);
    for (int at = 100; at < 20 * 44'100 - 100; ++at)
        ASSERT_NEAR(sound.samples[at].right, level(at / 44'100.0), 100) << at;
}

TEST(SoundFiles, MidiIsPlayedInTimeAndLoopsAtTheEndOfItsScore) {
    const auto file = sound_file("a.mid", two_beats);
    const Sound sound = loaded(file);
    EXPECT_NEAR(static_cast<double>(first_loud(sound.samples, 200)), 22'050, 441);
    EXPECT_EQ(sound.end, Samples{33'075});
    EXPECT_TRUE(std::ranges::equal(sound.samples, loaded(file).samples));
}

TEST(SoundFiles, MidiWithoutASoundfontSaysHowToGetOne) {
    setenv("SDL_SOUNDFONTS", FLIP98_SOURCE_DIR "/LICENSE", 1);
    EXPECT_THAT(problem_with("a.mid", two_beats), AllOf(HasSubstr("a.mid: "), HasSubstr("apt install timgm6mb")));
    unsetenv("SDL_SOUNDFONTS");
}

TEST(SoundFiles, AMidiFileCutAnywhereIsAnError) {
    for (std::size_t size = 4; size < two_beats.size(); ++size) {
        EXPECT_THAT(problem_with("a.mid", two_beats.substr(0, size)), HasSubstr("cut short")) << size;
    }
}

TEST(SoundFiles, OtherFilesSayWhatToDo) {
    EXPECT_THAT(problem_with("OP.M2", "\0\x1A\0"sv), AllOf(HasSubstr("OP.M2: this is PMD"), HasSubstr("as a WAV")));
    EXPECT_THAT(problem_with("op.mp3", "S983"), AllOf(HasSubstr("S98 music"), HasSubstr("as a WAV")));
    EXPECT_THAT(problem_with("op.rcp", "RCM-PC98V2.0"), HasSubstr("standard MIDI"));
    EXPECT_THAT(problem_with("op.wav", ""), HasSubstr("not a WAV, MP3"));
    EXPECT_THAT(problem_with("op.wav", wav_of({})), HasSubstr("op.wav: "));
    for (const auto start : {"OggS\0\2"sv, "ID3\3\0\0\0\0\0\0"sv, "RIFF\4\0\0\0WAVE"sv}) {
        EXPECT_THAT(problem_with("op.ogg", start), HasSubstr("save it again"));
    }
}

TEST(SoundFiles, ASmallFileThatLastsTooLongIsRefusedUndecoded) {
    EXPECT_THAT(problem_with("a.wav", wav_of(Levels(1201 * 2000), 2000)), HasSubstr("limit is 20"));
    EXPECT_THAT(problem_with("a.wav", wav_of(Levels(100), 1)), HasSubstr("sample rate"));
    EXPECT_EQ(problem_with("a.wav", wav_of(Levels(1200 * 2000), 2000)), "none");
    EXPECT_THAT(problem_with("a.mid", "MThd\0\0\0\6\0\0\0\1\0\1MTrk\0\0\0\7\xFF\xFF\xFF\x7F\xFF\x2F\0"sv),
                HasSubstr("limit is 20"));
}

TEST(SoundFiles, TheSameBytesAreDecodedOnce) {
    const std::array files{sound_file("a.wav", wav_of({1, 2})), sound_file("a.wav", wav_of({1, 2})),
                           sound_file("a.wav", wav_of({1, 3}))};
    SoundLibrary library;
    library.load(std::span{files}.first(1));
    EXPECT_TRUE(library.has(files[1]));
    EXPECT_FALSE(library.has(files[2]));
    library.keep_only(std::span{files}.last(1));
    EXPECT_FALSE(library.has(files[0]));
}

}  // namespace
}  // namespace flip98::test
