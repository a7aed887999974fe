#pragma once

#include <memory>
#include <string>
#include <vector>

#include "flip98/app/source.hpp"
#include "flip98/effects/calm.hpp"
#include "flip98/media/video/montage.hpp"

namespace flip98 {

/// A source running on each of its machines, in step. One that has finished stands still until all have.
class Show {
public:
    /// Only the first machine's script is heard by the host.
    Show(const Source& source, const Host& host);

    void next_frame();
    bool done() const;
    std::int64_t frames_taken() const { return lead().frames_taken(); }

    /// The latest frame of each machine and, if there are several, its name and its clock. They stay valid until the
    /// next frames are taken.
    std::vector<Panel> panels() const;
    /// What lays them out.
    Montage montage() const { return Montage{static_cast<int>(runs_.size()), runs_.size() > 1}; }
    /// A line for each machine that has not kept the speed asked for.
    std::vector<std::string> remarks() const;

    Stage& lead() const { return *runs_.front().stage; }

private:
    struct Run {
        explicit Run(std::unique_ptr<Stage> queued) : stage{std::move(queued)} {}

        std::unique_ptr<Stage> stage;
        std::optional<Duration> duration;  ///< Once it has ended.
        std::unique_ptr<Calm> calm;
        const Frame* frame = &stage->frame();
    };

    std::string caption_of(const Run& run) const;

    std::optional<Duration> speed_;
    std::vector<Run> runs_;
};

}  // namespace flip98
