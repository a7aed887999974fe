#pragma once

#include <array>

#include "flip98/machine/cpu_clock.hpp"

namespace flip98 {

constexpr Work rep_prefix{.repeats = 1};

/// For each word of a blend: fetching the data and the mask, and merging them with what was read.
constexpr Work blend_fetch{.registers = 2, .loads = 2};
constexpr Work blend_merge{.registers = 3};

/// Up to this many words, single stores are quicker than setting up a string instruction.
constexpr int longest_unrolled_run = 3;

/// Each single access, and one turn of each bulk operation's loop, worked out once for graphics VRAM in one state.
struct LoopCosts {
    /// To an even address, and to an odd one.
    using ByAlignment = std::array<Turn, 2>;

    LoopCosts() = default;
    LoopCosts(const Costs& costs, const AccessCosts& vram);

    /// Aligned, by each Instruction.
    std::array<Turn, instruction_count> read;
    std::array<Turn, instruction_count> write;

    CpuCost prefix;  ///< Before the turns of a string instruction.
    ByAlignment fill;
    ByAlignment move;
    ByAlignment upload;
    Turn download;
    Turn blend;
    /// A whole run of a stamp, of one word, two, and so on.
    std::array<Turn, row_words> run;
};

}  // namespace flip98
