#include "flip98/app/sound/sound_decoder.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

using SoundSeconds = std::chrono::duration<double>;

Error undecodable() { return Error{"cannot decode it ({}); save it again, or convert it with ffmpeg", SDL_GetError()}; }

SDL_RWops* stream_of(const SoundFile& file) {
    return SDL_RWFromConstMem(file.bytes.data(), static_cast<int>(file.bytes.size()));
}

int checked_rate(int rate) {
    constexpr int lowest = 2000;
    constexpr int highest = 192'000;
    if (rate >= lowest && rate <= highest) return rate;
    throw Error{"its sample rate of {} Hz is not from {} to {}; save it again at 44100", rate, lowest, highest};
}

SoundDecoder::Outline wav_outline(const SoundFile& file) {
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 bytes = 0;
    if (SDL_LoadWAV_RW(stream_of(file), 1, &format, &samples, &bytes) == nullptr) throw undecodable();
    SDL_FreeWAV(samples);
    const double count = 8.0 * bytes / SDL_AUDIO_BITSIZE(format.format) / format.channels;
    return {SoundFormat::wav, checked_rate(format.freq), SoundSeconds{count / format.freq}};
}

/// The synthesiser leaves far more headroom than recorded music has.
void amplify(std::span<StereoSample> samples) {
    int peak = 1;
    for (const StereoSample sample : samples) peak = std::max({peak, std::abs(sample.left), std::abs(sample.right)});
    const int sixteenths = std::clamp(16 * 29'000 / peak, 16, 4 * 16);
    const auto louder = [&](int level) { return static_cast<std::int16_t>(level * sixteenths / 16); };
    for (StereoSample& sample : samples) sample = {louder(sample.left), louder(sample.right)};
}

/// SDL's streams, through which SDL2_mixer would do this, lose a part of a sample from every block: a 48 kHz MP3 comes
/// out 0.2 s short in three minutes. Pieces of whole seconds lose nothing, and a second on each side hides the seams.
Sound resampled(std::span<const StereoSample> samples, std::int64_t rate) {
    constexpr std::int64_t piece_seconds = 8;
    SDL_AudioCVT job{};
    if (SDL_BuildAudioCVT(&job, AUDIO_S16SYS, 2, static_cast<int>(rate), AUDIO_S16SYS, 2, sample_rate) < 0) {
        throw undecodable();
    }
    const auto result = std::make_shared<std::vector<StereoSample>>(std::ssize(samples) * sample_rate / rate);
    std::vector<StereoSample> room((piece_seconds + 2) * rate * job.len_mult);
    for (std::int64_t second = 0; second * sample_rate < std::ssize(*result); second += piece_seconds) {
        const std::int64_t lead = second == 0 ? 0 : 1;
        const auto rest = samples.subspan((second - lead) * rate);
        const auto piece = rest.first(std::min((lead + piece_seconds + 1) * rate, std::ssize(rest)));
        std::ranges::copy(piece, room.begin());
        job.buf = reinterpret_cast<Uint8*>(room.data());
        job.len = static_cast<int>(piece.size_bytes());
        if (SDL_ConvertAudio(&job) < 0) throw undecodable();

        const std::int64_t count = std::min(piece_seconds * sample_rate, std::ssize(*result) - second * sample_rate);
        std::copy_n(&room[lead * sample_rate], count, &(*result)[second * sample_rate]);
    }
    return {*result, Samples{std::ssize(*result)}, result};
}

}  // namespace

SoundDecoder::Outline SoundDecoder::examine(const SoundFile& file) {
    const Outline outline = read_outline(file);
    if (outline.length <= SoundSeconds::zero()) throw Error{"it holds no sound; save it again"};
    if (outline.length > longest_sound) {
        throw Error{"it lasts {:.1f} minutes, and the limit is {}; cut it, or loop a part",
                    std::ceil(outline.length.count() / 6) / 10, longest_sound.count()};
    }
    return outline;
}

SoundDecoder::Outline SoundDecoder::read_outline(const SoundFile& file) {
    const SoundFormat format = format_of(file);
    if (format == SoundFormat::wav) return wav_outline(file);
    if (format == SoundFormat::midi) {
        Mix_SetSoundFonts(find_soundfonts().c_str());
        return {format, sample_rate, midi_length(file.bytes)};
    }
    const int rate = checked_rate(stored_sample_rate(file.bytes));
    open_at(rate);
    const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music{Mix_LoadMUS_RW(stream_of(file), 1), Mix_FreeMusic};
    if (!music) throw undecodable();
    const SoundSeconds length{Mix_MusicDuration(music.get())};
    if (length <= SoundSeconds::zero())
        throw Error{"its header gives no length; write it again, as with 'ffmpeg -i FILE music.ogg'"};
    return {format, rate, length};
}

Sound SoundDecoder::decode(const SoundFile& file, const Outline& outline) {
    open_at(outline.rate);
    const std::shared_ptr<Mix_Chunk> chunk{Mix_LoadWAV_RW(stream_of(file), 1), Mix_FreeChunk};
    if (!chunk) throw undecodable();

    const std::span samples{reinterpret_cast<StereoSample*>(chunk->abuf), chunk->alen / sizeof(StereoSample)};
    if (outline.rate != sample_rate) return resampled(samples, outline.rate);
    const Samples all{std::ssize(samples)};
    if (outline.format != SoundFormat::midi) return {samples, all, chunk};
    amplify(samples);
    return {samples, std::min(all, round<Samples>(outline.length)), chunk};
}

void SoundDecoder::open_at(int rate) {
    if (rate == open_rate_) return;
    close();
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    constexpr int buffer = 256;  // Closing waits for a few of them.
    if (!started || Mix_OpenAudioDevice(rate, AUDIO_S16SYS, 2, buffer, nullptr, 0) != 0) {
        if (started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        throw Error{"cannot start SDL2_mixer: {}", SDL_GetError()};
    }
    open_rate_ = rate;
}

void SoundDecoder::close() {
    if (std::exchange(open_rate_, 0) == 0) return;
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace flip98
