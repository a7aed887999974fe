#include "flip98/machine/costs.hpp"

#include <algorithm>
#include <cmath>

#include "flip98/base/error.hpp"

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

/// The operand-size prefix is a byte of code, and from the 486 on a clock of its own.
constexpr InstructionTiming prefix_timing{{0, 0, 0, 0, 1, 1}, 1};

Duration nanoseconds(double amount) { return Duration{std::llround(amount * 1000)}; }

constexpr bool moves_a_string(Instruction by) { return by == Instruction::movs || by == Instruction::rep_movs; }

AccessCosts vram_costs(const CostFigures& figures, GraphicsMemory::Route route, double factor) {
    using enum GraphicsMemory::Route;
    const bool on_all_planes = route == grcg_tdw || route == egc;
    const double read = figures.read * (on_all_planes ? figures.charged_read_factor : 1);
    const double write =
        route == grcg_rmw ? figures.rmw_write : figures.write * (on_all_planes ? figures.charged_write_factor : 1);
    return {.read = nanoseconds(factor * read),
            .second_read = nanoseconds(factor * figures.second_read),
            .write = nanoseconds(factor * write),
            .dword_write = nanoseconds(factor * write * (route == grcg_tdw ? figures.tdw_dword_factor : 2)),
            .split_write = nanoseconds(factor * write * figures.split_write_factor)};
}

}  // namespace

Duration AccessCosts::of_read(Address address, Width width) const {
    Duration cost = read;
    const std::uint32_t last_word = (address.linear() + static_cast<int>(width) - 1) / 2;
    for (std::uint32_t word = address.linear() / 2 + 1; word <= last_word; ++word) {
        cost += word % 2 != 0 ? second_read : read;
    }
    return cost;
}

Duration AccessCosts::of_write(Address address, Width width) const {
    if (width == Width::byte) return write;
    if (width == Width::word) return address.odd() ? split_write : write;
    if (address.odd()) return write + split_write;
    return address.linear() % 4 == 0 ? dword_write : 2 * write;
}

Costs::Costs(const Profile& profile) {
    if (profile.cpu == CpuType::ideal) return;
    if (!(profile.mhz >= 1)) throw Error{"the machine '{}' has a CPU, and so needs its MHz", profile.name};
    const CostFigures& figures = profile.figures;
    const bool has_cache = profile.cpu >= CpuType::i486;
    const auto cost_of = [&](const InstructionTiming& timing) {
        const Duration clocks = timing.clocks[static_cast<int>(profile.cpu)] * nanoseconds(1000 / profile.mhz);
        const Duration fetch = nanoseconds(figures.fetch * timing.bytes);
        return has_cache ? CpuCost{clocks + fetch} : CpuCost{clocks, fetch};
    };
    std::ranges::transform(work_timings, work.begin(), cost_of);
    const auto cost_for = [&](int Work::* count) -> CpuCost& {
        return work[std::ranges::find(work_classes, count) - work_classes.begin()];
    };
    cost_for(&Work::stores).memory += nanoseconds(figures.store);
    cost_for(&Work::jumps).clocks += nanoseconds(figures.jump);
    prefix = cost_of(prefix_timing);
    out = cost_of(out_timing).total();
    in = cost_of(in_timing).total();

    const Duration memory_read = nanoseconds(figures.string_read);
    const Duration memory_write = nanoseconds(figures.string_write);
    main_memory = {memory_read, memory_read, memory_write, 2 * memory_write, 2 * memory_write};
    std::ranges::transform(access_timings, reading.begin(), cost_of);
    writing = reading;
    for (int by = 0; by < instruction_count; ++by) {
        if (moves_a_string(static_cast<Instruction>(by))) writing[by].memory += memory_read;
    }

    using Route = GraphicsMemory::Route;
    for (int route = 0; route < std::ssize(vram[0]); ++route) {
        vram[0][route] = vram_costs(figures, static_cast<Route>(route), 1);
        vram[1][route] = vram_costs(figures, static_cast<Route>(route), figures.visible_factor);
    }
    visible = {std::max(of_vram(Route::plain, true).read, of_vram(Route::egc, true).read),
               std::max(of_vram(Route::plain, true).write, of_vram(Route::egc, true).write) + memory_read,
               of_vram(Route::grcg_rmw, true).write + memory_read};

    port = nanoseconds(figures.port);
    text_status = nanoseconds(figures.text_status);
    graphics_status = nanoseconds(figures.graphics_status);
    wait_port = nanoseconds(figures.wait_port);
    posting = nanoseconds(figures.posting);
    has_dwords = profile.cpu >= CpuType::i386;
}

CpuCost Costs::of_widening(Instruction by, bool writes) const {
    const CpuCost second_word{.memory = writes && moves_a_string(by) ? main_memory.second_read : Duration{}};
    return by < Instruction::rep_movs ? prefix + second_word : second_word;
}

Duration Costs::of_port(Port which, bool reads) const {
    if (which == port::wait) return wait_port;
    if (reads && which == port::text_parameter) return text_status;
    if (reads && which == port::graphics_parameter) return graphics_status;
    return port;
}

}  // namespace flip98
