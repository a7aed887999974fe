// What the workloads share.
#pragma once

#include <span>

#include "flip98/effects/routines/chargers.hpp"
#include "flip98/timing/workload.hpp"

namespace flip98::workloads {

/// A workload's name, taken a part at a time. Each call throws an Error that says what was expected.
class Name {
public:
    explicit Name(std::string_view name);

    bool at_end() const { return next_ == parts_.size(); }
    /// Gives one of `choices`.
    std::string_view choice(std::string_view kind, const std::vector<std::string_view>& choices);
    /// The number after `prefix`.
    int number(std::string_view kind, std::string_view prefix, int lowest, int highest, int base = 10);
    bool next_starts_with(std::string_view prefix) const { return !at_end() && parts_[next_].starts_with(prefix); }
    /// The kind of workload, and its method or mode.
    std::string family() const;

private:
    const std::string& take(std::string_view kind);

    std::vector<std::string> parts_;
    std::size_t next_ = 0;
};

/// The CPU's work for each sprite of the sprite benchmark, which also stands for compiled code in general.
constexpr Work compiled_code{.registers = 27, .shifts = 6, .loads = 28, .stores = 23, .jumps = 10};

/// Four port writes.
void switch_egc(Bus bus, bool on);

inline void put(Bus bus, Address address, Width width, Instruction by = Instruction::put) {
    if (width == Width::dword) bus.write32(address, 0, by);
    if (width == Width::word) bus.write16(address, 0, by);
    if (width == Width::byte) bus.write8(address, 0, by);
}

inline void get(Bus bus, Address address, Width width, Instruction by = Instruction::get) {
    if (width == Width::dword) bus.read32(address, by);
    if (width == Width::word) bus.read16(address, by);
    if (width == Width::byte) bus.read8(address, by);
}

/// OR into VRAM.
inline void merge(Bus bus, Address address, Width width) {
    get(bus, address, width, Instruction::modify);
    put(bus, address, width, Instruction::same);
}

/// A place in a plane, which wraps as a 16-bit offset would.
inline Address in_plane(int plane, int offset) { return address::planes[plane] + offset % plane_bytes; }

// Each takes the rest of a name.
Workload sprite(Name& name, const Profile& machine);
Workload wide(Name& name);
Workload xfade(Name& name);
Workload bus_probe(Name& name);
Workload scan_probe(Name& name);

}  // namespace flip98::workloads
