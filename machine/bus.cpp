// Ports, waits, and the memory accesses that are not aligned ones to graphics VRAM.
#include "flip98/machine/bus.hpp"

#include "flip98/base/error.hpp"

namespace flip98 {

Time Bus::begin_access(Duration instruction) const {
    const Time start = machine_->clock_.begin_access(instruction);
    machine_->catch_up(start);
    return start;
}

void Bus::out(Port port, std::uint8_t value) const { write_port({port, value, Width::byte}); }
void Bus::out16(Port port, std::uint16_t value) const { write_port({port, value, Width::word}); }

void Bus::write_port(const op::Out& out) const {
    require_hardware(profile(), out);
    const Time issued = now();
    const bool too_early = log_ != nullptr && earliest_access(out) > issued;
    const Time start = machine_->clock_.begin_access(costs().out);
    const bool unseen = port::only_steers_accesses(out.port) && start < machine_->quiet_until_;
    if (!unseen) machine_->catch_up(start);
    // Port 5F only keeps the bus busy, and the CPU goes on as after a write to memory.
    const Duration posting = out.port == port::wait ? costs().posting : Duration{};
    machine_->clock_.end_access(start, costs().of_port(out.port, false), posting);
    Chips& chips = machine_->chips_;
    const Remark remark = out.width == Width::word ? chips.out16(out.port, out.value, start)
                                                   : chips.out(out.port, low_byte(out.value), start);
    // An instant GDC acts now, and any write may change what accesses cost.
    unseen ? machine_->plan_accesses() : machine_->catch_up(start);
    if (log_) log_->record({issued, out, remark, too_early, waited(), machine_->late_waits_});
}

std::uint8_t Bus::in(Port port) const {
    if (log_)
        log_->record({now(), op::In{port}, Remark::none, earliest_access(op::In{port}) > now(), waited(),
                      machine_->late_waits_});
    const Time start = begin_access(costs().in);
    machine_->clock_.end_access(start, costs().of_port(port, true));
    const std::uint8_t value = machine_->chips_.in(port, start);
    machine_->catch_up(start);  // Reading may have let RDAT go on.
    return value;
}

void Bus::write_aside(Machine& machine, BusLog* log, op::Write write) { Bus{machine, log}.write_anywhere(write); }

std::uint32_t Bus::read_aside(Machine& machine, BusLog* log, op::Read read) {
    return Bus{machine, log}.read_anywhere(read);
}

void Bus::write_anywhere(const op::Write& write) const {
    record(write);
    const auto [address, value, width, by] = write;
    if (width == Width::dword && !costs().has_dwords) {
        unlogged().write16(address, low_word(value), by);
        unlogged().write16(address + 2, low_word(value >> 16), by);
        return;
    }
    Chips& chips = machine_->chips_;
    const CpuCost instruction =
        costs().of_writing(by) + (width == Width::dword ? costs().of_widening(by, true) : CpuCost{});
    const Time start = begin_access(instruction.clocks);
    const Duration cost = machine_->costs_at(address).of_write(address, width);
    machine_->clock_.end_access(start, instruction.memory + cost, costs().posting);

    if (width == Width::byte) {
        chips.write8(address, low_byte(value));
    } else {
        chips.write16(address, low_word(value));
    }
    if (width == Width::dword) chips.write16(address + 2, low_word(value >> 16));
}

std::uint32_t Bus::read_anywhere(const op::Read& read) const {
    record(read);
    const auto [address, width, by] = read;
    if (width == Width::dword && !costs().has_dwords) {
        const std::uint32_t low = unlogged().read16(address, by);
        return low | std::uint32_t{unlogged().read16(address + 2, by)} << 16;
    }
    const CpuCost instruction =
        costs().of_reading(by) + (width == Width::dword ? costs().of_widening(by, false) : CpuCost{});
    const Time start = begin_access(instruction.clocks);
    machine_->clock_.end_access(start, instruction.memory + machine_->costs_at(address).of_read(address, width));

    Chips& chips = machine_->chips_;
    if (width == Width::byte) return chips.read8(address);
    const std::uint32_t low = chips.read16(address);
    return width == Width::word ? low : low | std::uint32_t{chips.read16(address + 2)} << 16;
}

void Bus::log_now(const Operation& operation) const {
    log_->record({now(), operation, Remark::none, false, waited(), machine_->late_waits_});
}

void Bus::refuse_negative_work() { throw Error{"CPU work cannot be negative"}; }

Wait Bus::vsync(Frames count) const {
    if (count <= Frames{}) {
        machine_->most_late_ = std::max(machine_->most_late_, -count);
        ++machine_->late_waits_;
        return {};
    }
    return raster_wait(op::Vsync{static_cast<int>(count.count())}, vsync_start, count - Frames{1});
}

Wait Bus::line(int number) const {
    if (number < 0 || number >= raster::lines) throw Error{"a scan line is 0 to {}, not {}", raster::lines - 1, number};
    return raster_wait(op::Line{number}, Beam{.line = number}, Frames{});
}

Wait Bus::raster_wait(const Operation& operation, Beam beam, Frames further) const {
    if (machine_->loading_ == Loading::until_first_wait) start();
    record(operation);
    return {Wait::For::time, beam.next_after(now()) + further};
}

Wait Bus::gdc_wait() const {
    record(op::GdcWait{});
    return {Wait::For::idle_gdcs};
}

Time Bus::earliest_end(const Wait& wait) const {
    machine_->catch_up(now());
    return machine_->end_of(wait);
}

Time Bus::earliest_access(const op::Out& out) const {
    if (!port::is_gdc(out.port)) return now();
    machine_->catch_up(now());
    const Gdc& gdc = machine_->chips_.gdc_at(out.port);
    return gdc.has_room() ? now() : gdc.quiet_until();
}

Time Bus::earliest_access(const op::In& in) const {
    if (!port::is_gdc_command(in.port)) return now();
    machine_->catch_up(now());
    const Gdc& gdc = machine_->chips_.gdc_at(in.port);
    return gdc.has_data() || gdc.quiet_until() == never ? now() : gdc.quiet_until();
}

void Bus::begin_loading(Loading until) const {
    if (now() == Time{}) machine_->begin_loading(until);
}

void Bus::start() const {
    if (!loading()) return;
    record(op::Start{});
    machine_->start();
}

}  // namespace flip98
