#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "flip98/effects/stage.hpp"
#include "flip98/scene/host.hpp"

namespace flip98::inspector {

/// All that a run depends on, so that each one made from it is the same.
struct Subject {
    /// Makes a stage with everything queued. It may throw an Error.
    std::function<std::unique_ptr<Stage>(const Profile& machine, const Host& host, BusLog* log)> stage;
    Profile machine;
    /// If a person has been at the keys: an input that replays them. Up to that frame nothing else answers a prompt.
    std::function<std::shared_ptr<Input>()> attended_input;
    std::int64_t attended_until = 0;
};

/// One run of a subject. An error ends it, and the picture then stands still.
class Run {
public:
    Run(const Subject& subject, BusLog* log);

    void next_frame();

    Stage& stage() const { return *stage_; }
    /// The script's command that is running. Its line is 0 if there is none.
    const Place& place() const { return *host_.running; }
    /// Once the run has got there.
    std::optional<std::int64_t> last_frame() const { return last_frame_; }
    const std::string& error() const { return error_; }

private:
    void stand_in_for_person() const;

    std::int64_t attended_until_;
    Host host_;
    std::unique_ptr<Stage> stage_;
    std::optional<std::int64_t> last_frame_;
    std::string error_;
};

}  // namespace flip98::inspector
