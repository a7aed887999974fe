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
    /// Once it is done: a line for each machine that could not keep the speed asked for.
    std::vector<std::string> remarks() const;

    Stage& lead() const { return *stages_.front(); }

private:
    std::vector<std::unique_ptr<Stage>> stages_;
    std::vector<const Frame*> frames_;
    std::vector<std::int64_t> frames_run_;
};

}  // namespace flip98
