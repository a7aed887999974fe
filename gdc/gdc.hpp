#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "flip98/gdc/fifo.hpp"
#include "flip98/gdc/figure.hpp"
#include "flip98/gdc/raster.hpp"
#include "flip98/gdc/registers.hpp"

namespace flip98 {

enum class WriteMode : std::uint8_t { replace, complement, clear, set };

/// What a cycle makes of a word, in whichever order its dots are.
constexpr std::uint16_t written(WriteMode mode, std::uint16_t dots, std::uint16_t mask, std::uint16_t pattern) {
    switch (mode) {
        case WriteMode::replace: return select(mask, pattern, dots);
        case WriteMode::complement: return dots ^ (mask & pattern);
        case WriteMode::clear: return low_word(dots & ~(mask & pattern));
        case WriteMode::set: break;
    }
    return dots | (mask & pattern);
}

/// Some read-modify-write cycles of the GDC. Bit 0 of a mask or pattern is the leftmost dot.
struct Drawing {
    std::span<const Stroke> strokes;
    WriteMode mode;
    std::optional<std::uint16_t> data;  ///< For WDAT, what takes the place of the strokes' pattern.
};

/// What the GDC draws on. The wiring lives outside the chip.
class DrawingMemory {
public:
    virtual ~DrawingMemory() = default;
    virtual std::uint16_t read(WordAddress address) = 0;
    virtual void write(const Drawing& drawing) = 0;
    /// Whether writing some dots of a word together is the same as writing them one by one.
    virtual bool takes_dots_together() const = 0;
};

enum class GdcModel : std::uint8_t { upd7220, upd7220a };
enum class GdcClock : std::uint8_t { mhz_2_5, mhz_5 };

/// The uPD7220 graphic display controller. The PC-98 has one for text and one for graphics.
///
/// Not emulated: DMA, the light pen, display zoom, wide display, interlace, and rasters other than the 24 kHz one.
/// The caller brings it up to date with `run_until` before each port access.
class Gdc {
public:
    enum class Command : std::uint8_t {
        none,
        reset,
        sync,
        start,
        stop,
        zoom,
        pitch,
        csrform,
        pram,
        csrw,
        csrr,
        mask,
        figs,
        figd,
        gchrd,
        wdat,
        rdat,
        lpen,
    };

    /// On an instant GDC, a figure's dots after this many take their real time, so that no command hangs the host.
    static constexpr std::int64_t most_instant_cycles = 1 << 20;

    explicit Gdc(GdcModel model) : model_{model} {}

    /// Each returns false if the byte was lost to a full FIFO.
    bool write_command(std::uint8_t code, Time now);
    bool write_parameter(std::uint8_t byte, Time now);
    std::uint8_t read_data(Time now);
    std::uint8_t status(Time now) const;

    bool has_room() const { return fifo_.reading() || !fifo_.full(); }
    bool has_data() const { return fifo_.reading() && !fifo_.empty(); }

    /// Without memory the chip takes drawing commands and does nothing.
    void run_until(Time time, DrawingMemory* memory);
    /// When the cycle in progress ends; `never` if the chip is idle.
    Time next_event() const { return next_event_; }
    /// A moment before which neither the FIFO nor the drawing bit changes; `never` if the chip is idle.
    Time quiet_until() const;

    GdcClock clock() const { return clock_; }
    void set_clock(GdcClock clock) { clock_ = clock; }
    void set_instant(bool instant) { instant_ = instant; }
    /// The machine's clock was put back by this much.
    void rewind(Duration amount);

    bool displaying() const { return displaying_; }
    int pitch() const { return pitch_; }
    const SyncFormat& sync() const { return sync_; }
    const RowFormat& row_format() const { return row_format_; }
    WordAddress cursor() const { return cursor_.address; }
    Partition partition(int number) const { return {load<std::uint32_t>(&ram_[4 * number])}; }

    static Command decode(std::uint8_t code);
    /// The data sheet's name for a command byte, or nothing if the chip ignores it.
    static std::string_view name_of(std::uint8_t code);

private:
    enum class Job : std::uint8_t { figure, write_words, read_words };

    Command known(std::uint8_t code) const;

    void begin_command(std::uint8_t code, bool can_draw);
    void take_parameter(std::uint8_t byte);
    void take_cursor_byte(int index, std::uint8_t byte);
    void take_write_data(int index, std::uint8_t byte);
    void begin_figure(Command command);
    void begin_job(Job job, Figure::Shape shape);
    std::uint16_t transferred_bits() const;

    bool working() const { return figure_.cycles_left() > 0; }
    bool can_proceed() const;
    void wake(Time now);
    void run_cycles(Time until, DrawingMemory& memory);
    bool may_pause() const { return sync_.draws_only_in_blanking() || sync_.refreshes_memory(); }
    Duration cycle_time() const;
    Time end_of_cycle(Time start) const;

    GdcModel model_;
    GdcClock clock_ = GdcClock::mhz_2_5;
    bool instant_ = false;
    Time next_event_ = never;

    Fifo fifo_;
    Command command_ = Command::none;
    std::uint8_t code_ = 0;
    int parameters_taken_ = 0;

    bool displaying_ = false;
    int pitch_ = 0;
    int zoom_ = 1;
    SyncFormat sync_;
    RowFormat row_format_;
    ParameterRam ram_{};

    Cursor cursor_;
    bool whole_words_ = false;  ///< WG: WDAT uses its data as they are.
    WriteMode write_mode_ = WriteMode::replace;
    FigureFormat figure_format_;
    Figure figure_;
    Job job_ = Job::figure;
    std::int64_t job_cycles_done_ = 0;
    std::uint16_t write_data_ = 0;
};

}  // namespace flip98
