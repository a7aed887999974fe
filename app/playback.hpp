#pragma once

#include <memory>
#include <optional>
#include <ostream>
#include <string>

#include "flip98/app/file_watch.hpp"
#include "flip98/app/performance.hpp"
#include "flip98/app/sound/live_sound.hpp"

namespace flip98 {

struct PlaybackOptions {
    std::string at;
    bool resume = false;
};

/// All that the player does but the window and the clock: it moves through a source, plays its sound, keeps its save
/// and reads it again when it is edited.
class Playback {
public:
    /// What a script prints goes to `lines`, and all else that there is to say to `notes`.
    Playback(const SourceOptions& source, const PlaybackOptions& options, std::ostream& lines, std::ostream& notes);

    const Performance& performance() const { return *performance_; }
    /// What is wrong with the files as they were last saved, or nothing.
    const std::string& fault() const { return fault_; }
    /// No frame is left, and no fault is waiting to be mended.
    bool done() const { return !broken_ && performance_->show().done(); }

    /// One frame, with its sound.
    void advance();
    /// For as long as the picture stands still.
    void fall_silent() { sound_.pause(); }

    void restart() { replace(std::make_unique<Performance>(performance_->source())); }
    /// Either way. Going back keeps the keys that were pressed, and they happen again until another is.
    void seek(Frames by);

    enum class Skip : std::uint8_t {
        to_next_stop,  ///< The next effect, label, save point or prompt.
        to_end,        ///< Or to a prompt that needs an answer.
    };
    /// A long skip is made in stretches, so that the keys still answer. Gives whether it has arrived.
    bool skip_a_stretch(Skip how_far);

    /// Gives whether the files had been saved. If they will not play as far as this frame, the old version goes on.
    bool reload_if_saved(FileWatch::Clock::time_point now = FileWatch::Clock::now());

private:
    void replace(std::unique_ptr<Performance> performance);
    /// Gives false if there is none to be had.
    bool take_frame();
    void pass_on_news();
    void keep(const Save& save);
    void note(std::string_view text) const;

    std::ostream* lines_;
    std::ostream* notes_;
    LiveSound sound_;
    std::unique_ptr<Performance> performance_;
    FileWatch watch_;
    std::string fault_;
    /// While someone is editing, a fault in mid-run waits for the next save rather than ending the program.
    bool edited_ = false;
    bool broken_ = false;
    bool saves_ = true;
    bool remarked_ = false;
};

}  // namespace flip98
