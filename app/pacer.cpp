#include "flip98/app/pacer.hpp"

#include <algorithm>

#include "flip98/gdc/raster.hpp"

namespace flip98 {
namespace {

/// Presenting can block for a whole refresh, so this much lateness is normal, and is made up without loss.
constexpr Frames tolerated{2};

/// After a longer stall, such as a window being dragged, playing goes on from where it was.
constexpr std::chrono::milliseconds longest_catch_up{500};

}  // namespace

int Pacer::frames_to_advance(Clock::time_point now) {
    if (now - due_ > longest_catch_up) due_ = now;
    const Frames frames = Frames{1} + std::max(Frames{}, std::chrono::ceil<Frames>(now - due_) - tolerated);
    due_ += frames;
    return static_cast<int>(frames.count());
}

}  // namespace flip98
