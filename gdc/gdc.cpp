// The GDC's ports, and the passing of its time.
#include "flip98/gdc/gdc.hpp"

#include <algorithm>

namespace flip98 {

bool Gdc::write_command(std::uint8_t code, Time now) {
    const bool is_reset = known(code) == Command::reset;
    if (is_reset || fifo_.reading()) {
        fifo_.turn(false);
        if (working()) figure_format_.reset_values(true);
        figure_ = {};
        next_event_ = never;
    }
    if (is_reset) {
        begin_command(code, false);
        return true;
    }
    if (fifo_.full()) return false;
    fifo_.push({.byte = code, .is_command = true});
    wake(now);
    return true;
}

bool Gdc::write_parameter(std::uint8_t byte, Time now) {
    if (fifo_.reading()) return true;  // Surplus: the commands that read take no parameters.
    if (fifo_.full()) return false;
    fifo_.push({.byte = byte});
    wake(now);
    return true;
}

std::uint8_t Gdc::read_data(Time now) {
    if (!has_data()) return 0xFF;
    const std::uint8_t byte = fifo_.pop().byte;
    wake(now);
    return byte;
}

std::uint8_t Gdc::status(Time now) const {
    const Beam beam = Beam::at(now);
    const bool reports_vblank = model_ == GdcModel::upd7220a && sync_.reports_vblank();
    const auto flag = [](bool set, std::uint8_t mask) { return set ? mask : 0; };
    return low_byte(flag(has_data(), gdc_status::data_ready) | flag(fifo_.full(), gdc_status::fifo_full) |
                    flag(fifo_.empty(), gdc_status::fifo_empty) |
                    flag(working() && job_ != Job::read_words, gdc_status::drawing) |
                    flag(beam.in_vsync(), gdc_status::vsync) |
                    flag(reports_vblank ? beam.in_vblank() : beam.in_hblank(), gdc_status::hblank));
}

void Gdc::run_until(Time time, DrawingMemory* memory) {
    while (next_event_ <= time) {
        if (working() && memory != nullptr) {
            run_cycles(time, *memory);
        } else if (const Fifo::Entry entry = fifo_.pop(); entry.is_command) {
            begin_command(entry.byte, memory != nullptr);
        } else {
            take_parameter(entry.byte);
        }
        next_event_ = can_proceed() ? end_of_cycle(next_event_) : never;
    }
}

Time Gdc::quiet_until() const {
    if (next_event_ == never || !working() || job_ == Job::read_words) return next_event_;
    return next_event_ + (figure_.cycles_left() - 1) * cycle_time();
}

void Gdc::rewind(Duration amount) {
    if (next_event_ != never) next_event_ -= amount;
}

bool Gdc::can_proceed() const {
    if (!fifo_.reading()) return working() || !fifo_.empty();
    const int bytes_per_datum = transferred_bits() == 0xFFFF ? 2 : 1;
    return working() && fifo_.size() + bytes_per_datum <= Fifo::capacity;
}

void Gdc::wake(Time now) {
    if (next_event_ == never && can_proceed()) next_event_ = end_of_cycle(now);
}

/// Ends the cycle that is due, and with it as many more as follow evenly up to `until`.
void Gdc::run_cycles(Time until, DrawingMemory& memory) {
    std::array<Stroke, 256> buffer;
    const Duration each = cycle_time();
    std::int64_t count = each == Duration{} ? most_instant_cycles - job_cycles_done_ : (until - next_event_) / each + 1;
    if (job_ == Job::read_words || (may_pause() && each != Duration{})) count = 1;

    const auto [strokes, cycles] = figure_.run(cursor_, count, buffer, memory.takes_dots_together());
    if (job_ == Job::read_words) {
        const std::uint16_t word = memory.read({strokes[0].word});
        if (low_byte(transferred_bits()) != 0) fifo_.push({.byte = low_byte(word)});
        if (high_byte(transferred_bits()) != 0) fifo_.push({.byte = high_byte(word)});
    } else if (job_ == Job::write_words) {
        for (Stroke& stroke : strokes) stroke.mask &= transferred_bits();
        memory.write({strokes, write_mode_, write_data_});
    } else {
        memory.write({strokes, write_mode_});
    }
    job_cycles_done_ += cycles;
    next_event_ += (cycles - 1) * each;
    if (!working()) figure_format_.reset_values(true);
}

/// Four clocks, for a byte of the FIFO as for a dot.
Duration Gdc::cycle_time() const {
    if (instant_ && (!working() || job_cycles_done_ < most_instant_cycles)) return {};
    return Dots{clock_ == GdcClock::mhz_5 ? 16 : 32};
}

Time Gdc::end_of_cycle(Time start) const {
    Duration needed = cycle_time();
    if (!working() || !may_pause()) return start + needed;

    // The line falls into four stretches, in each of which the memory is either the drawing's or not.
    static constexpr std::array stretch_ends{raster::visible_dots, raster::hsync_first_dot, raster::hsync_end_dot,
                                             raster::dots};
    Time time = start;
    while (needed > Duration{}) {
        const Beam beam = Beam::at(time);
        const int end_dot = *std::ranges::upper_bound(stretch_ends, beam.dot);
        const Duration stretch = Dots{end_dot} - time.time_since_epoch() % Lines{1};
        const bool paused = (sync_.draws_only_in_blanking() && !beam.in_hblank() && !beam.in_vblank()) ||
                            (sync_.refreshes_memory() && end_dot == raster::hsync_end_dot);
        const Duration used = paused ? Duration{} : std::min(needed, stretch);
        needed -= used;
        time += paused ? stretch : used;
    }
    return time;
}

}  // namespace flip98
