#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>

#include "flip98/app/sound/queue_feeder.hpp"
#include "flip98/app/sound/sound_library.hpp"
#include "flip98/app/sound/speaker.hpp"

namespace flip98 {

/// It has no clock and no thread. A fault never stops the play: it is told once, and what it touches stays silent.
/// A source without sound opens no device.
class LiveSound {
public:
    using Warn = std::function<void(std::string_view message)>;
    using OpenSpeaker = std::function<std::unique_ptr<Speaker>()>;

    explicit LiveSound(Warn warn, OpenSpeaker open = open_speaker) : warn_{std::move(warn)}, open_{std::move(open)} {}

    /// Decodes these, and forgets all others. A cue for another file decodes it then, and the play stalls meanwhile.
    void prepare(SoundFiles files);
    /// Forgets the cues.
    void restart();
    void add(const SoundCue& cue);

    /// `end` is when the frame just shown ends. It may jump either way.
    void play_until(Time end);
    void pause();

private:
    void load(SoundFiles files);
    void keep_speaker_open();
    void send(const QueueFeeder::Feed& feed);
    void warn_once(const std::string& message);

    Warn warn_;
    OpenSpeaker open_;
    std::set<std::string> warnings_;
    SoundLibrary library_;
    Mixer mixer_;
    QueueFeeder feeder_;
    std::unique_ptr<Speaker> speaker_;
    /// Nothing while no device is wanted, or none was ever there.
    std::optional<int> frames_until_opening_;
    bool had_speaker_ = false;
};

}  // namespace flip98
