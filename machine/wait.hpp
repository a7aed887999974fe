#pragma once

#include <cstdint>

#include "flip98/gdc/raster.hpp"

namespace flip98 {

/// Something for the CPU to wait for. An effect awaits it; other code hands it to `Bus::block`.
struct [[nodiscard]] Wait {
    enum class For : std::uint8_t {
        nothing,
        time,
        idle_gdcs,  ///< Neither GDC can get further by itself.
    };

    For what = For::nothing;
    Time time{};
};

/// A wait that takes no time, but lets the host have a frame if one is complete. Loops ask at every row, so it is
/// small.
struct [[nodiscard]] GivingWay {
    bool frame_due;

    operator Wait() const { return {frame_due ? Wait::For::time : Wait::For::nothing}; }  // NOLINT(*-explicit-*)
};

}  // namespace flip98
