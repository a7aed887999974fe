#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

#include "flip98/app/inspector/history/frame_study.hpp"
#include "flip98/app/inspector/history/survey.hpp"

namespace flip98::inspector {

/// Goes to any moment of a run, forward or back. A move is asked for, and then made by `work` or `arrive`; until then
/// the moment before it stays in view. What the recording no longer holds is run again from the start.
class Timeline {
public:
    using Clock = std::chrono::steady_clock;
    using Filter = std::function<bool(const Event& event)>;

    /// At the end of frame 0. Throws an Error if the subject cannot be queued.
    explicit Timeline(const Subject& subject, std::size_t budget = Recording::usual_budget);

    /// Times past the end give the end.
    void go_to(Time time);
    /// To just after an operation, which begins at that time.
    void go_to_operation(std::int64_t number, Time begins);
    /// The same, but it stops after the first operation on the way that the filter takes.
    void run_to(Time time, Filter stop);
    /// These go to the end of a frame or line, first of all to that of the present one.
    void step_frames(std::int64_t count);
    void step_lines(std::int64_t count);
    /// To just after the nearest operation on the bus that the filter takes. If there is none, it stays.
    void find(Direction direction, Filter wanted);
    void step_operation(Direction direction);
    void show_text(bool shown);

    /// Goes on with the move until about the deadline. Gives true if it has been made.
    bool work(Clock::time_point deadline);
    void arrive() { work(Clock::time_point::max()); }
    void cancel() { goal_ = {}; }
    bool moving() const { return goal_.index() != 0; }
    /// Of the move, from 0 to 1.
    double progress() const;
    /// Whether the latest `find` or `run_to` has met with an operation.
    bool found() const { return found_; }
    /// Lets the survey go ahead until about the deadline. Gives true if it has any more to do.
    bool survey_ahead(Clock::time_point deadline);

    Moment moment() const { return moment_; }
    /// The same, or that of a move that is still to be made.
    Time target() const;
    std::int64_t frame() const { return study_->frame; }
    /// As far as it is known.
    std::int64_t last_frame() const;
    bool length_known() const { return last_frame_.has_value(); }
    bool at_end() const { return last_frame_ && moment_.time >= end_of_frame(*last_frame_); }
    /// What ends the run too soon, if anything is known to.
    const std::string& error() const { return error_; }

    const Playhead& state() const { return *state_; }
    const FrameStudy& study() const { return *study_; }
    const Recording& recording() const { return recording_; }
    const Survey& survey() const { return survey_; }
    /// Changes whenever the state or the study does.
    std::int64_t revision() const { return revision_; }

private:
    struct Seek {
        Time time;
        std::optional<std::int64_t> after_operation;
        bool time_is_its_end = false;
    };
    struct Search {
        std::int64_t next;
        Direction direction;
        Filter wanted;
        Time until = never;
    };

    void pursue(Seek seek);
    void pursue(Search& search);
    void record_frame(Time needed);
    void study_frame(std::int64_t number);
    bool just_after_operation() const;

    Recording recording_;
    Survey survey_;
    std::optional<std::int64_t> last_frame_;
    std::string error_;
    bool shows_text_ = true;

    std::variant<std::monostate, Seek, Search> goal_;
    bool found_ = false;

    Moment moment_;
    std::unique_ptr<FrameStudy> study_;
    std::unique_ptr<Playhead> state_;
    std::int64_t revision_ = 0;
};

}  // namespace flip98::inspector
