#pragma once

#include <cstdint>
#include <span>

#include "flip98/machine/machine.hpp"
#include "flip98/machine/masked_runs.hpp"
#include "flip98/machine/operation.hpp"
#include "flip98/machine/stand_ins.hpp"

namespace flip98 {

/// What a period program could do to the display, each at its cost in virtual time. A Bus is a small handle.
///
/// Accesses are plain calls. Waits only describe what to wait for: `co_await` them in an effect, or `block`.
class Bus {
public:
    /// The most that one string instruction moves: a segment.
    static constexpr int most_words = 32768;

    explicit Bus(Machine& machine, BusLog* log = nullptr) : machine_{&machine}, log_{log} {}

    /// These throw an Error if the port belongs to hardware that the machine lacks.
    void out(Port port, std::uint8_t value) const;
    void out16(Port port, std::uint16_t value) const;
    std::uint8_t in(Port port) const;

    [[gnu::always_inline]] void write8(Address address, std::uint8_t value, Instruction by = Instruction::put) const {
        write(address, value, by);
    }
    [[gnu::always_inline]] void write16(Address address, std::uint16_t value, Instruction by = Instruction::put) const {
        write(address, value, by);
    }
    void write32(Address address, std::uint32_t value, Instruction by = Instruction::put) const {
        write_anywhere({address, value, Width::dword, by});
    }
    [[gnu::always_inline]] std::uint8_t read8(Address address, Instruction by = Instruction::get) const {
        return read<std::uint8_t>(address, by);
    }
    [[gnu::always_inline]] std::uint16_t read16(Address address, Instruction by = Instruction::get) const {
        return read<std::uint16_t>(address, by);
    }
    std::uint32_t read32(Address address, Instruction by = Instruction::get) const {
        return read_anywhere({address, Width::dword, by});
    }

    // Bulk operations give exactly the pixels and the time of their word-by-word loops. They throw an Error for more
    // than `most_words` words or an odd number of bytes.

    /// REP STOSW.
    void fill(Address to, int words, std::uint16_t value) const;
    /// REP MOVSW within VRAM. The addresses are those of the first word moved.
    void move(Address to, Address from, int words, Direction direction = Direction::up) const;
    /// REP MOVSW from main memory.
    void upload(Address to, std::span<const std::uint8_t> data) const;
    /// REP MOVSW to main memory.
    void download(Address from, std::span<std::uint8_t> data) const;
    /// A masked row, by AND and OR: reads each word, and stores it with the dots of `data` where `mask` is set.
    void blend(Address at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask) const;
    /// Scattered words, as for the GRCG's RMW mode: in each run, the plane `dots` ANDed with the masks. Short runs go
    /// by single stores and the others by REP MOVSW, and the log hears of those.
    void stamp(Address plane, const MaskedRuns& runs, std::span<const std::uint8_t> dots) const;

    /// The same as `writes(bus)`, and quicker on the host for a few short ones that lie close, as in each plane of a
    /// row. It may be called twice, with stand-ins that have only write8, write16, fill, upload and blend.
    template <typename Writes>
    [[gnu::flatten]] void together(Writes writes) const {
        Machine& machine = *machine_;
        if (log_ == nullptr && machine.chips_.graphics.route() == GraphicsMemory::Route::plain) {
            WriteTimer timer{machine.chips_, *machine.loop_costs_, machine.clock_};
            writes(timer);
            if (timer.ordinary() && machine.skip_to(timer.clock(), timer.first_offset(), timer.bytes())) {
                PlainWriter writer{machine.chips_};
                writes(writer);
                return;
            }
        }
        one_by_one(writes);
    }

    /// Declares what the CPU does between accesses.
    [[gnu::always_inline]] void work(const Work& work) const {
        if (is_negative(work)) refuse_negative_work();
        record(work);
        machine_->clock_.spend(costs().of_doing(work));
    }

    /// The start of vertical sync, this many times. A count below 1 is a routine that comes late, and does not wait.
    Wait vsync(Frames count = Frames{1}) const;
    /// Until sync `number`, counted from time 0. No wait at all if it has passed.
    Wait until_sync(Frames number) const { return vsync(number - syncs()); }
    /// The next start of a scan line, 0 to 439.
    Wait line(int number) const;
    /// Until both GDCs have emptied their FIFOs and finished drawing, or hold data to be read.
    Wait gdc_wait() const;
    GivingWay give_way() const { return {machine_->has_frame() || now() >= machine_->scan_out_.frame_end()}; }
    /// Waits without giving way.
    void block(const Wait& wait) const { machine_->block(wait); }

    /// For whoever waits in stages: a time before which the wait cannot end. It is over once that is not after `now`.
    Time earliest_end(const Wait& wait) const;
    /// The same for the wait that belongs before a GDC access: for room in the FIFO, or for data that are on their way.
    Time earliest_access(const op::Out& out) const;
    Time earliest_access(const op::In& in) const;

    /// At time 0, makes what follows free and unseen, until `start`. Later it does nothing.
    void begin_loading(Loading until) const;
    /// Ends loading, if there is any. The time is then 0.
    void start() const;
    bool loading() const { return machine_->loading(); }

    // What a program knows without an access: its machine, and the time by its own count.
    const Profile& profile() const { return machine_->profile(); }
    const Costs& costs() const { return machine_->costs_; }
    GdcClock gdc_clock() const { return machine_->chips_.graphics_gdc.clock(); }
    Time now() const { return machine_->now(); }
    /// How many vertical syncs have begun.
    Frames syncs() const { return Frames{vsync_start.passes_until(now())}; }
    /// How much of that time was spent waiting.
    Duration waited() const { return machine_->clock_.waited(); }

private:
    /// The common case is inline: an aligned access to graphics VRAM, with no log and nothing to catch up with.
    template <typename Unit>
    bool is_direct(Address address, PlaneAddress at) const {
        return at.plane != Chips::no_plane && address.linear() % sizeof(Unit) == 0 && log_ == nullptr;
    }

    // Both ways end by storing the clock, which lets the compiler keep it in registers all through a loop of accesses.
    template <typename Unit>
    [[gnu::always_inline]] void write(Address address, Unit value, Instruction by) const {
        Machine& machine = *machine_;
        const PlaneAddress at = machine.chips_.locate(address);
        CpuClock clock = machine.clock_;
        if (is_direct<Unit>(address, at) &&
            clock.take_before(machine.loop_costs_->write[static_cast<int>(by)], machine.deadline_)) [[likely]] {
            machine.chips_.graphics.write(at, value);
        } else {
            write_aside(machine, log_, {address, value, Width{sizeof(Unit)}, by});
            clock = machine.clock_;
        }
        machine.clock_.follow(clock);
    }

    template <typename Unit>
    [[gnu::always_inline]] Unit read(Address address, Instruction by) const {
        Machine& machine = *machine_;
        const PlaneAddress at = machine.chips_.locate(address);
        CpuClock clock = machine.clock_;
        Unit value;
        if (is_direct<Unit>(address, at) &&
            clock.take_before(machine.loop_costs_->read[static_cast<int>(by)], machine.quiet_until_)) [[likely]] {
            value = machine.chips_.graphics.read<Unit>(at);
        } else {
            value = static_cast<Unit>(read_aside(machine, log_, {address, Width{sizeof(Unit)}, by}));
            clock = machine.clock_;
        }
        machine.clock_.follow(clock);
        return value;
    }

    // Without `this`, so that a Bus can stay in registers.
    [[gnu::cold]] static void write_aside(Machine& machine, BusLog* log, op::Write write);
    [[gnu::cold]] static std::uint32_t read_aside(Machine& machine, BusLog* log, op::Read read);

    [[noreturn]] static void refuse_negative_work();
    void write_anywhere(const op::Write& write) const;
    std::uint32_t read_anywhere(const op::Read& read) const;
    Time begin_access(Duration instruction) const;
    void write_port(const op::Out& out) const;
    Wait raster_wait(const Operation& operation, Beam beam, Frames further) const;

    template <typename Writes>
    [[gnu::noinline]] void one_by_one(Writes writes) const {
        writes(*this);
    }

    struct Loop;
    template <typename TurnOf, typename Block, typename Single>
    void repeat(const Loop& loop, TurnOf turn_of, Block block, Single single) const;

    template <typename Kind>
    [[gnu::always_inline]] void record(const Kind& operation) const {
        if (log_) Bus{*this}.log_now(operation);
    }
    void log_now(const Operation& operation) const;
    Bus unlogged() const { return Bus{*machine_}; }

    Machine* machine_;
    BusLog* log_;
};

}  // namespace flip98
