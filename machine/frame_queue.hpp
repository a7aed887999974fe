#pragma once

#include <deque>
#include <utility>

#include "flip98/machine/frame.hpp"

namespace flip98 {

/// The frame being drawn, and the finished ones that the host has not taken yet. Their memory is used again.
class FrameQueue {
public:
    /// More than the slowest instruction lasts. A host that never takes frames loses the oldest.
    static constexpr std::size_t longest = 256;

    /// Chosen as late as possible: a host that takes each frame in time then keeps only two in the cache.
    Frame& drawing() {
        if (spare_.empty()) spare_.emplace_back();
        return spare_.front();
    }

    bool empty() const { return finished_.empty(); }

    void finish_drawing() {
        finished_.push_back(std::move(drawing()));
        spare_.pop_front();
        if (finished_.size() <= longest) return;
        spare_.push_back(std::move(finished_.front()));
        finished_.pop_front();
    }

    /// The oldest finished frame. It stays as it is until the next one is taken.
    const Frame& take() {
        spare_.push_back(std::exchange(taken_, std::move(finished_.front())));
        finished_.pop_front();
        return taken_;
    }

    const Frame& taken() const { return taken_; }

private:
    std::deque<Frame> finished_;
    Frame taken_;
    std::deque<Frame> spare_;  ///< The first is the one being drawn.
};

}  // namespace flip98
