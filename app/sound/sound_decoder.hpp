#pragma once

#include <chrono>

#include "flip98/app/sound/sound.hpp"
#include "flip98/app/sound/sound_format.hpp"

namespace flip98 {

constexpr std::chrono::minutes longest_sound{20};

/// SDL2_mixer, which decodes only while it has a device. It gets one from the driver that needs no hardware, and SDL
/// runs one audio driver at a time, so no other audio device may be open while this lives.
class SoundDecoder {
public:
    struct Outline {
        SoundFormat format;
        int rate;
        std::chrono::duration<double> length;
    };

    SoundDecoder() = default;
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    ~SoundDecoder() { close(); }

    /// Throws an Error that says what to do if the file will not play. A small one can stand for hours of sound, so
    /// the limits are checked here, before decoding.
    Outline examine(const SoundFile& file);
    Sound decode(const SoundFile& file, const Outline& outline);

private:
    Outline read_outline(const SoundFile& file);
    void open_at(int rate);
    void close();

    int open_rate_ = 0;
};

}  // namespace flip98
