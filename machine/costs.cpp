#include "flip98/machine/costs.hpp"

#include <algorithm>
#include <cmath>

namespace flip98 {
namespace {

/// Class averages, with typical address calculation and queue refill folded in. docs/timing.md has their sources.
struct InstructionTiming {
    std::array<int, 6> clocks;  ///< 8086, V30, 286, 386, 486, Pentium.
    double bytes;
};

// clang-format off
constexpr std::array<InstructionTiming, work_classes.size()> work_timings{{
    {{ 3,  3,  2,  2,  1,  1}, 2.5},  // registers
    {{24, 11,  9,  3,  3,  3}, 3},    // shifts
    {{15, 11,  5,  4,  1,  1}, 2.5},  // loads
    {{16,  9,  3,  2,  1,  1}, 2},    // stores
    {{16, 14,  9,  9,  3,  1}, 2},    // jumps
    {{17, 13, 10, 13,  7,  5}, 2},    // loops
    {{ 9,  9,  5,  6, 10, 10}, 2},    // repeats
}};
constexpr std::array<InstructionTiming, instruction_count> access_timings{{
    {{16, 11,  3,  2,  2,  2}, 3.5},  // put
    {{15, 13,  5,  4,  2,  2}, 3.5},  // get
    {{23, 18,  7,  7,  4,  4}, 3.5},  // modify
    {{18, 11,  5,  7,  7,  4}, 1},    // movs
    {{12,  7,  5,  5,  5,  2}, 1},    // lods
    {{11,  7,  3,  4,  5,  3}, 1},    // stos
    {{17,  8,  4,  4,  3,  1}, 0},    // rep_movs
    {{13,  9,  4,  6,  4,  3}, 0},    // rep_lods
    {{10,  4,  3,  5,  4,  1}, 0},    // rep_stos
    {{ 0,  0,  0,  0,  0,  0}, 0},    // same
}};
constexpr InstructionTiming out_timing{{10, 8, 3, 10, 16, 12}, 1.5};
constexpr InstructionTiming in_timing {{10, 9, 5, 12, 14,  7}, 1.5};
// clang-format on

constexpr std::chrono::nanoseconds write_buffer{700};

Duration scaled(Duration duration, double factor) {
    return Duration{std::llround(static_cast<double>(duration.count()) * factor)};
}

}  // namespace

Costs::Costs(const Profile& profile) {
    if (profile.cpu == CpuType::ideal) return;
    const auto time_of = [&](const InstructionTiming& timing) {
        return timing.clocks[static_cast<int>(profile.cpu)] * profile.cpu_clock + scaled(profile.fetch, timing.bytes);
    };
    std::ranges::transform(access_timings, instructions.begin(), time_of);
    std::ranges::transform(work_timings, work.begin(), time_of);
    out = time_of(out_timing);
    in = time_of(in_timing);
    fetch = profile.fetch;

    const double factor = profile.visible_factor;
    blanking = {profile.read, profile.write, profile.rmw_write};
    visible = {scaled(profile.read, factor), scaled(profile.write, factor), scaled(profile.rmw_write, factor)};
    port = profile.port;
    text_status = profile.text_status;
    graphics_status = profile.graphics_status;
    wait_port = profile.wait_port;

    has_dwords = profile.cpu >= CpuType::i386;
    reads_dwords_at_once = profile.cpu >= CpuType::i486;
    if (profile.cpu >= CpuType::i486) posting = write_buffer;
}

Duration Costs::of_port(Port which, bool reading) const {
    if (which == port::wait) return wait_port;
    if (reading && which == port::text_parameter) return text_status;
    if (reading && which == port::graphics_parameter) return graphics_status;
    return port;
}

}  // namespace flip98
