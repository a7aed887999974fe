#pragma once

#include <array>
#include <cstdint>

#include "flip98/gdc/raster.hpp"
#include "flip98/machine/profile.hpp"

namespace flip98 {

/// CPU work, as counts of instructions by class, so that one effect serves every CPU.
struct Work {
    int registers = 0;  ///< Register operations, and jumps not taken.
    int shifts = 0;     ///< Shifts or rotations by about 4.
    int loads = 0;      ///< Operands read from main memory.
    int stores = 0;     ///< Operands written to main memory.
    int jumps = 0;      ///< Jumps taken.
    int loops = 0;      ///< LOOPs taken.
    int repeats = 0;    ///< REP prefixes. The bulk operations charge their own.

    friend constexpr bool operator==(const Work&, const Work&) = default;
};

inline constexpr std::array work_classes{&Work::registers, &Work::shifts, &Work::loads,  &Work::stores,
                                         &Work::jumps,     &Work::loops,  &Work::repeats};

constexpr Work operator+(Work sum, const Work& more) {
    for (const auto count : work_classes) sum.*count += more.*count;
    return sum;
}

constexpr Work operator*(Work work, int times) {
    for (const auto count : work_classes) work.*count *= times;
    return work;
}

/// The instruction that makes a VRAM access.
enum class Instruction : std::uint8_t {
    put,     ///< MOV to VRAM.
    get,     ///< MOV from VRAM.
    modify,  ///< The read of an OR, AND or XOR into VRAM.
    movs,
    lods,
    stos,
    rep_movs,  ///< One element of a repeated string instruction.
    rep_lods,
    rep_stos,
    same,  ///< The write of an instruction whose read has paid for it.
};
constexpr int instruction_count = 10;

/// What the display bus takes for one word.
struct AccessCosts {
    Duration read{};
    Duration write{};
    Duration rmw_write{};
};

/// A profile's figures, worked out into the time of each instruction and access. By default nothing costs time.
struct Costs {
    Costs() = default;
    explicit Costs(const Profile& profile);

    Duration of(Instruction instruction) const { return instructions[static_cast<int>(instruction)]; }
    /// With a 32-bit operand, whose prefix must be fetched too.
    Duration of_wide(Instruction instruction) const {
        return of(instruction) + (instruction < Instruction::rep_movs ? fetch : Duration{});
    }
    Duration of(const Work& amount) const {
        return work[0] * amount.registers + work[1] * amount.shifts + work[2] * amount.loads + work[3] * amount.stores +
               work[4] * amount.jumps + work[5] * amount.loops + work[6] * amount.repeats;
    }
    Duration of_port(Port which, bool reading) const;

    std::array<Duration, instruction_count> instructions{};
    std::array<Duration, work_classes.size()> work{};
    Duration out{};
    Duration in{};
    Duration fetch{};

    AccessCosts blanking;
    AccessCosts visible;
    Duration port{};
    Duration text_status{};
    Duration graphics_status{};
    Duration wait_port{};

    /// How far the CPU may run ahead of its writes.
    Duration posting{};
    bool has_dwords = true;
    /// The second word of an aligned read costs only as much as a write.
    bool reads_dwords_at_once = false;
};

}  // namespace flip98
