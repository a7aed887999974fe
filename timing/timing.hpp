// What a run cost, and what follows from that.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "flip98/gdc/raster.hpp"

namespace flip98 {

/// Where time went, and what was done in it.
struct Usage {
    Duration cpu{};    ///< Declared work.
    Duration vram{};   ///< Instructions that access VRAM, with their waits for the bus.
    Duration ports{};  ///< IN and OUT.
    Duration waiting{};

    std::int64_t vram_reads = 0;
    std::int64_t vram_writes = 0;
    std::int64_t port_reads = 0;
    std::int64_t port_writes = 0;
    /// Those that passed while the CPU was busy, or waited for a GDC.
    std::int64_t missed_vsyncs = 0;

    Duration busy() const { return cpu + vram + ports; }
    Usage& operator+=(const Usage& more);
};

/// The time up to a vertical sync, from the one before.
struct FrameTiming : Usage {
    /// The longest step that ran in it. A step is the work from one wait for a sync to the next, which must fit a
    /// frame.
    Duration load{};
};

enum class Verdict : std::uint8_t { holds, too_close, fails };

std::string_view name_of(Verdict verdict);

struct Timing {
    Duration duration{};
    /// As many as are rendered. Those after the end are empty.
    std::vector<FrameTiming> frames;

    Usage total() const;
    /// The first of those with the most load.
    std::size_t worst_frame() const;
    Duration worst_load() const { return frames[worst_frame()].load; }
    /// Whether every step fits `budget`, if real times may be `uncertainty` times longer or shorter.
    Verdict verdict(Duration budget, double uncertainty) const;
};

/// What is left of a frame when some of it is kept for other work.
constexpr Duration frame_budget(int reserved_percent) { return Duration{Frames{1}} * (100 - reserved_percent) / 100; }

}  // namespace flip98
