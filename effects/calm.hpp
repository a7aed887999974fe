#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "flip98/machine/frame.hpp"

namespace flip98 {

/// Keeps any run of frames to at most three flashes a second, whatever made them. It looks only at what is seen:
///
///     while (!stage.done() || calm.holding()) show(calm.pass(stage.next_frame()));
///
/// A flash is a change of brightness or of saturated red and the change back, as in WCAG 2. A frame that would make
/// one too many gives way to the last that passed. All others pass unchanged, and no frame is added or lost.
class Calm {
public:
    /// The result stays valid until the next call.
    const Frame& pass(const Frame& frame);
    /// Whether the last frame was held back. It passes within a second if it is offered again.
    bool holding() const { return holding_; }

private:
    /// Six changes are three flashes.
    static constexpr int most_changes = 6;
    static constexpr int tile_size = 40;
    static constexpr int tiles_across = screen_width / tile_size;
    static constexpr int tile_count = tiles_across * (screen_height / tile_size);

    /// Follows one measure, and remembers when it last turned round.
    class Swings {
    public:
        /// Gives false if this makes more than `most_changes` within a second.
        bool follow(int value, int threshold, std::int64_t frame);

    private:
        int lowest_ = -1;
        int highest_ = -1;
        int heading_ = 0;
        int changes_ = 0;
        std::array<std::int64_t, most_changes> times_{};
    };

    struct Watch {
        std::array<Swings, tile_count> luminance;
        std::array<Swings, tile_count> redness;
        Swings whole_luminance;
        Swings whole_lightness;
    };

    bool allows(const Frame& frame, Watch& watch);

    Watch watch_;
    Frame shown_;
    std::vector<std::uint8_t> pixels_ = std::vector<std::uint8_t>(Frame::rgba_bytes);
    std::int64_t frame_ = 0;
    bool holding_ = false;
};

}  // namespace flip98
