#pragma once

#include <deque>
#include <memory>
#include <memory_resource>
#include <string>
#include <vector>

#include "flip98/app/inspector/history/playhead.hpp"
#include "flip98/app/inspector/history/run.hpp"
#include "flip98/base/files.hpp"

namespace flip98::inspector {

/// The latest stretch of a run, as snapshots and the events after each. Events are numbered from time 0.
class Recording final : private BusLog {
public:
    static constexpr std::size_t usual_budget = 224 * mebibyte;
    static constexpr std::int64_t most_events_in_frame = 1'000'000;

    /// The oldest snapshots and events are dropped to stay within `budget` bytes.
    explicit Recording(Subject subject, std::size_t budget = usual_budget);
    Recording(Recording&&) = delete;
    ~Recording() override;

    /// Forgets all, and runs the subject again.
    void restart();
    /// Goes on by a frame. What it takes to replay from `needed` on is not dropped.
    void record_frame(Time needed);

    /// All events before this have been recorded.
    Time recorded_until() const { return run_->stage().machine().now(); }
    /// Replay can start here or later.
    Time earliest() const { return reels_.front().start.machine.now(); }
    /// The latest one that is not after this time.
    const Playhead& snapshot_before(Time time) const;

    std::int64_t first_event() const { return reels_.front().start.next; }
    std::int64_t end_event() const { return events_; }
    const Event& event(std::int64_t number) const;
    /// How many begin at this time or before.
    std::int64_t events_until(Time time) const;

    const Run& run() const { return *run_; }
    /// A script's file, or an effect with its settings. It holds across restarts.
    const std::string& name_of(Author author) const { return names_[author.name]; }
    std::size_t bytes() const;

private:
    /// A seek replays one of these at most, so their size bounds its time.
    struct Reel {
        explicit Reel(Playhead snapshot) : start{std::move(snapshot)} {}

        bool full(std::int64_t pictures) const;
        std::span<const std::uint8_t> keep(std::span<const std::uint8_t> data);

        Playhead start;
        std::deque<Event> events;
        std::pmr::monotonic_buffer_resource memory;
        std::size_t bytes = Playhead::bytes;
        std::int64_t words = 0;
    };

    void record(const BusEvent& logged) override;
    Author running_author();
    Playhead snapshot();

    Subject subject_;
    std::size_t budget_;
    std::vector<std::string> names_{""};
    std::size_t latest_name_ = 0;
    Notes notes_;
    std::deque<Reel> reels_;
    std::int64_t events_ = 0;
    std::int64_t events_in_frame_ = 0;
    std::unique_ptr<Run> run_;
};

}  // namespace flip98::inspector
