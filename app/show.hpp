#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "flip98/app/source.hpp"

namespace flip98 {

/// A source running on each of its machines, in step. One that has finished stands still until all have.
class Show {
public:
    /// Only the first machine's script is heard by the host.
    Show(const Source& source, const Host& host);

    void next_frame();
    bool done() const;
    std::int64_t frames_taken() const { return lead().frames_taken(); }

    /// The latest of each machine. They stay valid until the next are taken.
    std::span<const Frame* const> frames() const { return frames_; }
    /// For each of several machines, its name and its clock, in ASCII. One machine alone has none.
    std::vector<std::string> captions() const;
    /// A line for each machine that has not kept the speed asked for.
    std::vector<std::string> remarks() const;

    Stage& lead() const { return *runs_.front().stage; }

private:
    struct Run {
        explicit Run(std::unique_ptr<Stage> queued) : stage{std::move(queued)} {}

        std::unique_ptr<Stage> stage;
        std::optional<Duration> duration;  ///< Once it has ended.
    };

    std::optional<Duration> speed_;
    std::vector<Run> runs_;
    std::vector<const Frame*> frames_;
};

}  // namespace flip98
