#pragma once

#include <functional>
#include <memory>

#include "flip98/effects/stage.hpp"
#include "flip98/timing/timing.hpp"

namespace flip98 {

/// Works out a run's timing from its bus log. An operation ends where the next one's waiting begins.
class Meter final : public BusLog {
public:
    explicit Meter(const Costs& costs) : costs_{costs} {}

    void record(const BusEvent& event) override;
    /// Ends the run at the bus's present time.
    void stop(Bus bus);

    const Timing& timing() const { return timing_; }

private:
    /// What is known of the operation in progress.
    struct Operating {
        Time began;
        Duration waited_before{};
        Duration Usage::* spends = &Usage::cpu;
        Duration declared_work{};  ///< The part of it that is the CPU's in any case.
        bool waits_for_gdc = false;
    };

    void begin(const Operation& operation);
    void finish_operation(Time now, Duration waited);
    /// `part_of_step` is false for a wait by choice.
    void spend(Duration Usage::* kind, Duration duration, bool part_of_step);
    void end_step();

    Costs costs_;
    Timing timing_{.frames = {{}}};
    Operating operating_;
    Time counted_to_;
    Time next_sync_ = vsync_start.next_after(Time{});
    Duration step_{};
    std::size_t step_began_in_ = 0;
    int late_waits_ = 0;
    bool stopped_ = false;
};

/// Makes a stage for this machine, with this log, and queues what is to be timed.
using StageMaker = std::function<std::unique_ptr<Stage>(const Profile& machine, BusLog* log)>;

/// Runs it to its end without drawing any frame.
Timing time_stage(Profile machine, const StageMaker& make);

/// Queues a note of the time at which all that is queued so far has ended.
void when_ended(Stage& stage, std::function<void(Bus bus)> note);

}  // namespace flip98
