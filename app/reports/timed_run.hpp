#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "flip98/app/source.hpp"
#include "flip98/timing/timing.hpp"

namespace flip98 {

/// A source on one machine, with one value of the parameter that varies.
struct TimedRun {
    std::shared_ptr<const Source> source;
    Profile machine;
    std::string setting;  ///< Such as "method=egc", or nothing if no parameter varies.
    Timing timing;
    std::vector<std::string> warnings;  ///< The script's, such as of a late cue.

    std::string label() const { return setting.empty() ? machine.name : machine.name + ' ' + setting; }
};

struct Comparison {
    std::string title;
    int reserved_percent = 0;
    std::vector<TimedRun> runs;
    /// Why each of the others could not run.
    std::vector<std::string> refusals;

    Duration budget() const { return frame_budget(reserved_percent); }
    Verdict verdict(const TimedRun& run) const { return run.timing.verdict(budget(), run.machine.uncertainty); }
    Duration headroom(const TimedRun& run) const { return budget() - run.timing.worst_load(); }
};

/// Times the source on each of its machines. One parameter may have a list of values, with commas. Throws an Error if
/// it runs on none.
Comparison compare(const SourceOptions& options, int reserved_percent);

}  // namespace flip98
