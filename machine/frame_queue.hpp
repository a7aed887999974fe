#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "flip98/machine/frame.hpp"

namespace flip98 {

/// The frame being drawn, and the finished ones that the host has not taken yet. Their memory is used again.
class FrameQueue {
public:
    /// More than the slowest instruction lasts. A host that never takes frames loses the oldest.
    static constexpr std::size_t longest = 256;

    Frame& drawing() { return drawing_; }
    bool empty() const { return finished_.empty(); }

    void finish_drawing() {
        if (finished_.size() == longest) take();
        if (spare_.empty()) spare_.emplace_back();
        finished_.push_back(std::exchange(drawing_, std::move(spare_.back())));
        spare_.pop_back();
    }

    /// The oldest finished frame. It stays as it is until the next one is taken.
    const Frame& take() {
        spare_.push_back(std::exchange(taken_, std::move(finished_.front())));
        finished_.pop_front();
        return taken_;
    }

    const Frame& taken() const { return taken_; }

private:
    Frame drawing_;
    std::deque<Frame> finished_;
    Frame taken_;
    std::vector<Frame> spare_;
};

}  // namespace flip98
