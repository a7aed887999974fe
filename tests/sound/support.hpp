// Making sound files and cues, and finding things in sound.
#pragma once

#include <algorithm>
#include <ostream>

#include "flip98/app/sound/sound.hpp"
#include "flip98/scene/sound_cue.hpp"
#include "support/scratch.hpp"

namespace flip98 {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const StereoSample& sample, std::ostream* out) { *out << sample.left << '/' << sample.right; }

namespace test {

using Levels = std::vector<std::int16_t>;

inline std::shared_ptr<const SoundFile> sound_file(std::string name, std::string_view bytes) {
    return std::make_shared<const SoundFile>(SoundFile{std::move(name), {bytes.begin(), bytes.end()}});
}

/// A mono file of 16 bits.
inline std::string wav_of(const Levels& levels, std::uint32_t rate = 44'100) {
    const auto words = [](std::initializer_list<std::size_t> numbers) {
        std::string bytes;
        for (const std::size_t number : numbers) {
            for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(number >> shift);
        }
        return bytes;
    };
    const std::size_t size = 2 * levels.size();
    return fmt::format("RIFF{}WAVEfmt {}data{}{}", words({36 + size}), words({16, 0x1'0001, rate, 2 * rate, 0x10'0002}),
                       words({size}), std::string_view{reinterpret_cast<const char*>(levels.data()), size});
}

/// Silence but for 64 loud samples from `at` on.
inline Levels click_at(int at, int length) {
    Levels levels(length);
    std::fill_n(&levels[at], 64, std::int16_t{20'000});
    return levels;
}

inline std::int64_t first_loud(std::span<const StereoSample> samples, int level = 8000) {
    return std::ranges::find_if(samples, [&](StereoSample sample) { return std::abs(sample.left) > level; }) -
           samples.begin();
}

inline std::vector<StereoSample> samples_in(std::string_view bytes) {
    std::vector<StereoSample> samples(bytes.size() / 4);
    std::copy_n(bytes.begin(), 4 * samples.size(), reinterpret_cast<char*>(samples.data()));
    return samples;
}

constexpr Duration lasting(std::int64_t samples) { return duration_cast<Duration>(Samples{samples}); }

}  // namespace test
}  // namespace flip98
