#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>

#include "flip98/scene/sound_cue.hpp"

namespace flip98 {

/// MP3, Ogg and FLAC are `compressed`.
enum class SoundFormat : std::uint8_t { wav, compressed, midi };

/// By content. Throws an Error that says what to do with any other file, such as an FM driver's.
SoundFormat format_of(const SoundFile& file);

/// Of a `compressed` file, from its header. Throws an Error if that is missing.
int stored_sample_rate(std::span<const std::uint8_t> bytes);

/// How long a Standard MIDI File's score lasts. Throws an Error if it is cut short or inconsistent.
std::chrono::duration<double> midi_length(std::span<const std::uint8_t> bytes);

/// What SDL_SOUNDFONTS names, or else the system's. Throws an Error that says how to get one.
std::string find_soundfonts();

}  // namespace flip98
