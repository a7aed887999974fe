#pragma once

#include <array>
#include <cstdint>

#include "flip98/gdc/raster.hpp"
#include "flip98/machine/profile.hpp"
#include "flip98/vram/graphics_memory.hpp"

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

// These three are spelt out, as a loop over `work_classes` is not folded away in hot code.
constexpr bool is_negative(const Work& it) {
    return (it.registers | it.shifts | it.loads | it.stores | it.jumps | it.loops | it.repeats) < 0;
}

constexpr Work operator+(const Work& a, const Work& b) {
    return {a.registers + b.registers, a.shifts + b.shifts, a.loads + b.loads,    a.stores + b.stores,
            a.jumps + b.jumps,         a.loops + b.loops,   a.repeats + b.repeats};
}

constexpr Work operator*(const Work& it, int times) {
    return {it.registers * times, it.shifts * times, it.loads * times,  it.stores * times,
            it.jumps * times,     it.loops * times,  it.repeats * times};
}

enum class Width : std::uint8_t { byte = 1, word = 2, dword = 4 };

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
constexpr int instruction_count = static_cast<int>(Instruction::same) + 1;

/// What instructions take, apart from their access to the display.
struct CpuCost {
    Duration clocks{};  ///< Inside the CPU, so that a posted write can hide them.
    Duration memory{};  ///< On the bus to main memory, which is also the way to the display.

    constexpr Duration total() const { return clocks + memory; }

    friend constexpr CpuCost operator+(CpuCost a, CpuCost b) { return {a.clocks + b.clocks, a.memory + b.memory}; }
    friend constexpr CpuCost operator*(CpuCost cost, int times) { return {cost.clocks * times, cost.memory * times}; }
};

/// What the bus takes for an access to one kind of memory.
struct AccessCosts {
    Duration read{};
    Duration second_read{};  ///< The other word of the same dword.
    Duration write{};
    Duration dword_write{};
    Duration split_write{};  ///< A word at an odd address.

    Duration of_read(Address address, Width width) const;
    Duration of_write(Address address, Width width) const;
};

/// A profile's figures, worked out into the time of each instruction and access. By default nothing costs time.
struct Costs {
    Costs() = default;
    explicit Costs(const Profile& profile);

    const CpuCost& of_reading(Instruction by) const { return reading[static_cast<int>(by)]; }
    const CpuCost& of_writing(Instruction by) const { return writing[static_cast<int>(by)]; }
    /// What a 32-bit operand adds.
    CpuCost of_widening(Instruction by, bool writes) const;
    /// Inlined, it costs only the classes that its caller uses.
    [[gnu::always_inline]] CpuCost of_doing(const Work& amount) const {
        return work[0] * amount.registers + work[1] * amount.shifts + work[2] * amount.loads + work[3] * amount.stores +
               work[4] * amount.jumps + work[5] * amount.loops + work[6] * amount.repeats;
    }
    Duration of_port(Port which, bool reads) const;
    const AccessCosts& of_vram(GraphicsMemory::Route route, bool on_visible_lines) const {
        return vram[on_visible_lines ? 1 : 0][static_cast<int>(route)];
    }

    // For routines that plan ahead.
    Duration of(Instruction by) const { return of_writing(by).total(); }
    Duration of(const Work& amount) const { return of_doing(amount).total(); }
    /// The most that a word keeps the bus, whichever charger is on.
    struct {
        Duration read{};
        Duration write{};
        Duration rmw_write{};
    } visible;

    std::array<CpuCost, instruction_count> reading{};
    /// A MOVS that writes has its word from main memory.
    std::array<CpuCost, instruction_count> writing{};
    std::array<CpuCost, work_classes.size()> work{};
    CpuCost prefix;
    Duration out{};
    Duration in{};

    std::array<std::array<AccessCosts, 4>, 2> vram{};
    AccessCosts main_memory;
    Duration port{};
    Duration text_status{};
    Duration graphics_status{};
    Duration wait_port{};

    /// How far the CPU may run ahead of its writes.
    Duration posting{};
    bool has_dwords = true;
};

}  // namespace flip98
