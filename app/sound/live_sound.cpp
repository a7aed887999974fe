#include "flip98/app/sound/live_sound.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

constexpr int frames_between_tries = 2 * 56;

}  // namespace

void LiveSound::prepare(SoundFiles files) {
    warnings_.clear();
    library_.keep_only(files);
    load(files);
    keep_speaker_open();  // It can be slow, and no frame is waiting yet.
}

void LiveSound::restart() {
    pause();
    mixer_ = {};
}

void LiveSound::add(const SoundCue& cue) {
    if (cue.file) load({&cue.file, 1});
    const Sound sound = cue.file ? library_[cue.file] : Sound{};
    if (const auto problem = cue_problem(cue, sound)) warn_once(*problem);
    mixer_.add(cue, sound);
}

void LiveSound::play_until(Time end) {
    keep_speaker_open();
    if (speaker_) send(feeder_.feed(mixer_, in_samples(end.time_since_epoch()), speaker_->queued()));
}

void LiveSound::pause() { send(feeder_.pause(mixer_)); }

void LiveSound::load(SoundFiles files) {
    if (std::ranges::all_of(files, [&](const auto& file) { return library_.has(file); })) return;
    speaker_.reset();
    frames_until_opening_ = 0;
    for (const std::string& problem : library_.load(files)) warn_once(problem);
}

void LiveSound::keep_speaker_open() {
    if (speaker_ && speaker_->lost()) {
        speaker_.reset();
        frames_until_opening_ = 0;
    }
    if (!frames_until_opening_ || (*frames_until_opening_)-- > 0) return;
    frames_until_opening_.reset();
    try {
        speaker_ = open_();
        had_speaker_ = true;
        feeder_.forget();
    } catch (const Error& error) {
        warn_once(fmt::format("playing without sound, as no audio device will open ({})", error.what()));
        if (had_speaker_) frames_until_opening_ = frames_between_tries;
    }
}

void LiveSound::send(const QueueFeeder::Feed& feed) {
    if (!speaker_) return;
    if (feed.drops_queue) speaker_->drop_queue();
    if (!feed.samples.empty()) speaker_->queue(feed.samples);
}

void LiveSound::warn_once(const std::string& message) {
    if (warnings_.insert(message).second) warn_(message);
}

}  // namespace flip98
