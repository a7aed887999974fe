#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "flip98/effects/flip.hpp"

namespace flip98 {

/// For each dot of an area, the step at which it changes. It is held as bit planes, in which a whole row is compared
/// with a step at once.
class OrderMap {
public:
    /// Gives the steps of the area's row `y`, counted from its top.
    using RowOfSteps = std::function<void(int y, std::span<std::uint16_t> steps)>;

    OrderMap(Rect area, int steps, const RowOfSteps& row_of_steps);

    int steps() const { return steps_; }
    /// The dots whose steps are below this one, and have not been given before. They stay valid until the next call.
    const Mask& advance_to(int step);

private:
    struct Extent {
        int first = 0;
        int last = 0;
        bool repeats = false;  ///< It is the same as the row above, and nothing else is kept of it.
    };

    DotRow dots_before(int y, int step) const;

    Rect area_;
    int steps_;
    int bits_;
    std::vector<DotRow> planes_;  ///< For each row, from the lowest bit up.
    std::vector<DotRow> done_;
    int reached_ = 0;
    std::vector<Extent> extents_;
    Mask mask_{std::vector<DotRow>(screen_height)};
};

/// A whole transition, which at each beat touches only the words that change.
Effect play_order(Flip& flip, OrderMap& map);

}  // namespace flip98
