#include "flip98/app/sound/sound_format.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <ranges>

#include "flip98/base/byte_reader.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

/// Most drivers' files have no signature.
struct FmFormat {
    std::string_view name;
    std::string_view signature;
    std::string_view extensions;
    std::string_view player;
};

constexpr std::array<FmFormat, 6> fm_formats{{
    {"S98", "S98", ".s98", "vgm2wav from libvgm"},
    {"VGM", "Vgm ", ".vgm .vgz", "vgm2wav from libvgm"},
    {"PMD", "", ".m .m2 .mz .mp .ms .m26 .m86", "98fmplayer or an emulator"},
    {"FMP", "", ".opi .ovi .ozi", "98fmplayer or an emulator"},
    {"MUCOM88", "MUB8", ".mub .muc", "MUCOM88"},
    {"MXDRV", "", ".mdx", "an MDX player"},
}};

void refuse_fm_music(const SoundFile& file) {
    const std::string extension = folded(std::filesystem::path{file.name}.extension().string());
    for (const FmFormat& format : fm_formats) {
        const bool signed_so = !format.signature.empty() && as_text(file.bytes).starts_with(format.signature);
        if (!signed_so && std::ranges::count(pieces_of(format.extensions, " "), extension) == 0) continue;
        throw Error{
            "this is {} music for an FM sound chip, which flip98 does not emulate; record it as a WAV file, "
            "with {}, and play that",
            format.name, format.player};
    }
}

/// Microseconds a beat, by the tick from which they hold.
using Tempos = std::map<std::int64_t, std::int64_t>;

std::int64_t big_endian_number(std::span<const std::uint8_t> bytes) {
    std::int64_t number = 0;
    for (const std::uint8_t byte : bytes) number = number << 8 | byte;
    return number;
}

std::int64_t variable_length_number(ByteReader& track) {
    std::int64_t number = 0;
    for (int count = 0; count < 4; ++count) {
        const std::uint8_t byte = track.byte();
        number = number << 7 | (byte & 0x7F);
        if (byte < 0x80) return number;
    }
    throw Error{"not a valid MIDI file (a number of over four bytes); save it again"};
}

/// Gives the tick at which it ends.
std::int64_t read_midi_track(ByteReader track, Tempos& tempos) {
    constexpr std::uint8_t meta_event = 0xFF;
    constexpr std::uint8_t end_of_track = 0x2F;
    constexpr std::uint8_t set_tempo = 0x51;
    std::int64_t tick = 0;
    std::uint8_t running_status = 0;
    while (!track.rest().empty()) {
        tick += variable_length_number(track);
        const std::uint8_t first = track.byte();
        if (first >= 0xF0) {
            const std::uint8_t type = first == meta_event ? track.byte() : 0;
            const auto data = track.take(variable_length_number(track));
            if (type == end_of_track) break;
            if (type == set_tempo && data.size() == 3) tempos[tick] = big_endian_number(data);
            continue;
        }
        if (first >= 0x80) running_status = first;
        const int data_bytes = (running_status & 0xE0) == 0xC0 ? 1 : 2;  // Program and pressure changes have one.
        track.skip(first >= 0x80 ? data_bytes : data_bytes - 1);
    }
    return tick;
}

/// MPEG audio, layer 3.
bool starts_mp3_frame(std::span<const std::uint8_t> bytes) {
    return bytes.size() > 2 && bytes[0] == 0xFF && (bytes[1] & 0xE6) == 0xE2 && bits<4, 3>(bytes[1]) != 1 &&
           bits<3, 2>(bytes[2]) != 3;
}

int mp3_sample_rate(ByteReader file) {
    while (as_text(file.rest()).starts_with("ID3")) {
        file.skip(6);
        std::size_t tag_size = 0;
        for (const std::uint8_t byte : file.take(4)) tag_size = tag_size << 7 | (byte & 0x7F);
        file.skip(tag_size);
    }
    while (!starts_mp3_frame(file.rest())) file.skip(1);
    constexpr std::array rates{44'100, 48'000, 32'000};
    constexpr std::array divisor_by_version{4, 1, 2, 1};
    return rates[bits<3, 2>(file.rest()[2])] / divisor_by_version[bits<4, 3>(file.rest()[1])];
}

bool is_soundfont(const std::string& path) {
    std::array<char, 12> header{};
    std::ifstream{path, std::ios::binary}.read(header.data(), header.size());
    return std::string_view{header.data(), header.size()}.ends_with("sfbk");
}

}  // namespace

SoundFormat format_of(const SoundFile& file) {
    const std::string_view text = as_text(file.bytes);
    if (text.starts_with("MThd")) return SoundFormat::midi;
    if (text.starts_with("RIFF") && text.substr(0, 12).ends_with("WAVE")) return SoundFormat::wav;
    if (text.starts_with("OggS") || text.starts_with("fLaC") || text.starts_with("ID3")) return SoundFormat::compressed;
    if (starts_mp3_frame(file.bytes)) return SoundFormat::compressed;

    refuse_fm_music(file);
    if (text.starts_with("RCM-PC98") || text.starts_with("COME ON MUSIC")) {
        throw Error{"this is a Recomposer score; convert it to a standard MIDI file, as with rcp2mid, and play that"};
    }
    throw Error{
        "not a WAV, MP3, Ogg, FLAC or MIDI file; convert it, as with 'ffmpeg -i FILE music.ogg'. "
        "If it is for an FM driver, record it as a WAV file"};
}

int stored_sample_rate(std::span<const std::uint8_t> bytes) {
    const std::string_view start = as_text(bytes).substr(0, 64);
    if (!start.starts_with("OggS") && !start.starts_with("fLaC")) return mp3_sample_rate(ByteReader{bytes});
    if (const auto at = start.find("fLaC"); at != std::string_view::npos) {
        return static_cast<int>(big_endian_number(ByteReader{bytes, at + 18}.take(3)) >> 4);
    }
    if (const auto at = start.find("\1vorbis"); at != std::string_view::npos) {
        return static_cast<int>(ByteReader{bytes, at + 12}.dword());
    }
    return 48'000;  // Opus.
}

std::chrono::duration<double> midi_length(std::span<const std::uint8_t> bytes) {
    ByteReader file{bytes, 4};
    const auto chunk = [&] { return ByteReader{file.take(big_endian_number(file.take(4)))}; };
    ByteReader header = chunk();
    header.skip(2);
    const int tracks = header.big_endian_word();
    const int ticks_a_beat = header.big_endian_word();
    if (ticks_a_beat == 0 || ticks_a_beat >= 0x8000) {
        throw Error{"this MIDI file is not timed in beats; save it again with ticks per quarter note"};
    }

    Tempos tempos{{0, 500'000}};
    std::int64_t end = 0;
    for (int track = 0; track < tracks;) {
        const bool is_track = as_text(file.take(4)) == "MTrk";
        const ByteReader content = chunk();
        if (!is_track) continue;
        end = std::max(end, read_midi_track(content, tempos));
        ++track;
    }
    double seconds = 0;
    for (const auto& [tick, beat_length] : std::views::reverse(tempos)) {
        const double beats = static_cast<double>(end - tick) / ticks_a_beat;
        seconds += beats * static_cast<double>(beat_length) / 1e6;
        end = tick;
    }
    return std::chrono::duration<double>{seconds};
}

std::string find_soundfonts() {
    constexpr std::string_view mend =
        "Install one, as with 'sudo apt install timgm6mb-soundfont', or set SDL_SOUNDFONTS to a .sf2 file; or "
        "record the music as Ogg";
    if (const char* const named = std::getenv("SDL_SOUNDFONTS"); named != nullptr && *named != 0) {
        for (const std::string_view path : pieces_of(named, ":;")) {
            if (is_soundfont(std::string{path})) continue;
            throw Error{"MIDI needs a soundfont, and '{}' in SDL_SOUNDFONTS is none. {}", path, mend};
        }
        return named;
    }
    for (const char* const path : {"/usr/share/sounds/sf2/default-GM.sf2", "/usr/share/sounds/sf3/default-GM.sf3",
                                   "/usr/share/soundfonts/default.sf2", "/usr/share/soundfonts/FluidR3_GM.sf2"}) {
        if (is_soundfont(path)) return path;
    }
    throw Error{"MIDI needs a soundfont, and none is installed. {}", mend};
}

}  // namespace flip98
