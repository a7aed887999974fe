#include "flip98/scene/starter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "flip98/base/bits.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

constexpr std::string_view starter_text =
    R"(## A scene to start from. `flip98 list commands` lists what else it could do.
##
##   flip98 play opening.scn --loop        plays it, and again whenever you save
##   flip98 render opening.scn -o out.mp4  makes a video with its sound

#set_text_area 32 336 576 40 panel=75
#set_font_size 16 weight=bold
#play_wav tune.wav channel=0 loop

#g_load first.png
#fade_in
The sun goes down behind the hills.
Lines without a command are typed like this.#page

## Any name from `flip98 list effects` or `flip98 list presets` will do here.
#label harbour
#g_load second.png
#g_change blocks x=8 y=8 speed=1.5s
港に着いた。
#delay 1s
#shake
What was that?#w

#stop_wav channel=0 fade=0.75s
#fade_out
)";

/// Two bars of square-wave arpeggios, as an 8-bit mono WAV file.
Bytes starter_tune() {
    constexpr int rate = 22050;
    constexpr int note_length = rate / 4;
    constexpr std::array semitones_from_a{0, 3, 7, 12, 7, 3, 0, 3, -4, 0, 3, 8, -2, 2, 5, 10};
    constexpr int samples = note_length * semitones_from_a.size();

    Bytes file;
    const auto chunk = [&](std::string_view name, std::initializer_list<std::uint32_t> fields) {
        for (const char letter : name) file.push_back(letter);
        for (const std::uint32_t field : fields) {
            for (int shift = 0; shift < 32; shift += 8) file.push_back(low_byte(field >> shift));
        }
    };
    chunk("RIFF", {36 + samples});
    chunk("WAVEfmt ", {16, 1 | 1 << 16, rate, rate, 1 | 8 << 16});
    chunk("data", {samples});
    for (const int semitones : semitones_from_a) {
        const auto hertz = static_cast<int>(std::lround(440 * std::exp2(semitones / 12.0)));
        for (int sample = 0; sample < note_length; ++sample) {
            const int level = 20 * (note_length - sample) / note_length;
            file.push_back(low_byte(128 + (2 * hertz * sample / rate % 2 == 0 ? level : -level)));
        }
    }
    return file;
}

Bytes built_in_picture_file(std::string_view name) {
    const auto bytes = std::ranges::find(built_in_pictures(), name, &BuiltInFile::name)->bytes;
    return {bytes.begin(), bytes.end()};
}

}  // namespace

FolderContent starter_scene() {
    return {{std::string{starter_script}, {starter_text.begin(), starter_text.end()}},
            {"first.png", built_in_picture_file("dusk")},
            {"second.png", built_in_picture_file("harbour")},
            {"tune.wav", starter_tune()}};
}

}  // namespace flip98
