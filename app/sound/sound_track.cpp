#include "flip98/app/sound/sound_track.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "flip98/app/sound/mixer.hpp"
#include "flip98/app/sound/sound_library.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

/// Hands a mix out a piece at a time.
struct MixReader {
    Mixer mixer;
    Samples next;
    Samples end;
    std::vector<StereoSample> piece;

    std::span<const std::int16_t> operator()() {
        piece.resize(std::min(end - next, Samples{8192}).count());
        mixer.mix(next, piece);
        next += Samples{std::ssize(piece)};
        return {reinterpret_cast<const std::int16_t*>(piece.data()), 2 * piece.size()};
    }
};

}  // namespace

std::optional<SoundTrack> sound_track(std::span<const SoundCue> cues, Time start, Time end,
                                      const std::function<void(std::string_view message)>& warn) {
    cues = cues.first(std::ranges::lower_bound(cues, end, {}, &SoundCue::time) - cues.begin());
    std::vector<std::shared_ptr<const SoundFile>> files;
    for (const SoundCue& cue : cues) {
        if (cue.file) files.push_back(cue.file);
    }
    if (files.empty()) return std::nullopt;

    SoundLibrary library;
    const std::vector<std::string> problems = library.load(files);
    if (!problems.empty()) throw Error{"{}", fmt::join(problems, "\n")};

    MixReader reader{.next = in_samples(start.time_since_epoch()), .end = in_samples(end.time_since_epoch())};
    std::set<std::string> warnings;
    for (const SoundCue& cue : cues) {
        const Sound sound = cue.file ? library[cue.file] : Sound{};
        if (const auto problem = cue_problem(cue, sound); problem && warnings.insert(*problem).second) warn(*problem);
        reader.mixer.add(cue, sound);
    }
    return SoundTrack{sample_rate, std::move(reader)};
}

}  // namespace flip98
