// The two stand-ins for a Bus that `Bus::together` uses. One takes the time of some writes, and the other makes them.
#pragma once

#include <algorithm>
#include <span>

#include "flip98/machine/chips.hpp"
#include "flip98/machine/loop_costs.hpp"

namespace flip98 {

class WriteTimer {
public:
    WriteTimer(const Chips& chips, const LoopCosts& turns, CpuClock clock)
        : chips_{chips}, turns_{turns}, clock_{clock} {}

    void write8(Address at, std::uint8_t /*value*/, Instruction by = Instruction::put) {
        touch(at, 1);
        clock_.take(turns_.write[static_cast<int>(by)]);
    }
    void write16(Address at, std::uint16_t /*value*/, Instruction by = Instruction::put) {
        repeat(at, 2, turns_.write[static_cast<int>(by)]);
    }
    void fill(Address to, int words, std::uint16_t /*value*/) {
        clock_.spend(turns_.prefix);
        repeat(to, std::ptrdiff_t{2} * words, turns_.fill[0]);
    }
    void upload(Address to, std::span<const std::uint8_t> data) {
        clock_.spend(turns_.prefix);
        repeat(to, std::ssize(data), turns_.upload[0]);
    }
    void blend(Address at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask) {
        repeat(at, mask.size() == data.size() ? std::ssize(data) : 0, turns_.blend);
    }

    /// There were writes, and all were aligned ones within a plane. If not, the rest here means nothing.
    bool ordinary() const { return ordinary_ && first_ < end_ && end_ <= plane_bytes; }
    const CpuClock& clock() const { return clock_; }
    int first_offset() const { return first_; }
    int bytes() const { return end_ - first_; }

private:
    void touch(Address address, int bytes) {
        const PlaneAddress at = chips_.locate(address);
        ordinary_ &= at.plane != Chips::no_plane;
        first_ = std::min(first_, at.offset);
        end_ = std::max(end_, at.offset + bytes);
    }

    void repeat(Address address, std::ptrdiff_t bytes, const Turn& turn) {
        if (bytes < 2 || bytes > plane_bytes || bytes % 2 != 0 || address.odd()) {
            ordinary_ = false;
            return;
        }
        touch(address, static_cast<int>(bytes));
        clock_.take(turn.times(static_cast<int>(bytes / 2)));
    }

    const Chips& chips_;
    const LoopCosts& turns_;
    CpuClock clock_;
    int first_ = plane_bytes;
    int end_ = 0;
    bool ordinary_ = true;
};

/// For ordinary writes, with no charger on.
class PlainWriter {
public:
    explicit PlainWriter(Chips& chips) : chips_{chips}, page_{chips.graphics.accessed()} {}

    void write8(Address at, std::uint8_t value, Instruction /*by*/ = {}) { *dots(at) = value; }
    void write16(Address at, std::uint16_t value, Instruction /*by*/ = {}) { store(dots(at), value); }
    void fill(Address to, int words, std::uint16_t value) { fill_words(dots(to), words, value); }
    void upload(Address to, std::span<const std::uint8_t> data) { std::ranges::copy(data, dots(to)); }
    void blend(Address at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask) {
        blend_bytes(dots(at), data, mask.data());
    }

private:
    std::uint8_t* dots(Address address) {
        const PlaneAddress at = chips_.locate(address);
        return page_.plane(at.plane) + at.offset;
    }

    const Chips& chips_;
    Page& page_;
};

}  // namespace flip98
