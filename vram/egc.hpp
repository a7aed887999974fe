#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "flip98/base/bits.hpp"
#include "flip98/vram/page.hpp"
#include "flip98/vram/shifter.hpp"

namespace flip98 {

/// The enhanced graphic charger: a shifter and a three-input raster operation on all four planes.
///
///     4A0 planes, 3-0: protect E, G, R, B   4A2 sources   4A4 mode   4A6 foreground
///     4A8 mask   4AA background   4AC shift   4AE length
///
/// Words must be at even offsets.
class Egc {
public:
    enum class Register : std::uint8_t { planes, sources, mode, foreground, mask, background, shift, length };

    /// The most words that one bulk call takes.
    static constexpr int block_words = 512;

    Egc();

    void set(Register which, std::uint16_t value);
    void set_byte(Register which, bool high, std::uint8_t value);

    /// As it was last set. No program can read it back.
    std::uint16_t raw(Register which) const { return registers_[static_cast<int>(which)]; }
    Direction direction() const { return shifter_.direction(); }

    template <typename Unit>
    Unit read(const Page& page, int offset) {
        const int lane = lane_of<Unit>(offset);
        const Quad dots = page.read<Unit>(offset);
        if (load_ == Load::on_read) load_pattern<Unit>(dots, lane);
        if (!cpu_feeds_shifter_) step<Unit>(dots, lane);

        if (compare_read_) return static_cast<Unit>(~in_any_plane(dots ^ (pattern() >> lane)));
        if (cpu_feeds_shifter_) return static_cast<Unit>(word_of(dots, read_plane_));
        return static_cast<Unit>((word_of(shifter_.output(), read_plane_) & shifter_.run_mask()) >> lane);
    }

    template <typename Unit>
    void write(Page& page, int offset, Unit data) {
        const int lane = lane_of<Unit>(offset);
        const Quad dots = page.read<Unit>(offset);
        if (load_ == Load::on_write) load_pattern<Unit>(dots, lane);
        if (writes_step_shifter_) step<Unit>(in_all_planes(data), lane);

        const Quad source = writes_cpu_data_ ? in_all_planes(data) : shifter_.output() >> lane;
        const Quad writable = (writable_ & in_all_planes(shifter_.run_mask())) >> lane;
        page.write<Unit>(offset, select(writable, operate(source, dots, pattern() >> lane), dots));
    }

    /// As a write of each word at rising addresses.
    void write_block(Page& page, int offset, std::span<const std::uint8_t> data);

    /// As a read and a write of each word. No word may be read after the block has written it.
    void move_block(Page& page, int to, int from, int words, Direction direction);

private:
    using Load = EgcMode::Load;

    static constexpr std::uint8_t copy_source = 0xF0;
    static constexpr std::uint8_t copy_pattern = 0xAA;

    /// A byte at an odd address meets the high half of every register.
    template <typename Unit>
    static int lane_of(int offset) {
        return sizeof(Unit) == 1 ? 8 * (offset & 1) : 0;
    }

    template <typename Unit>
    void step(Quad input, int lane) {
        if constexpr (sizeof(Unit) == 1) {
            shifter_.step_byte(input, lane != 0);
        } else {
            shifter_.step(input);
        }
    }

    template <typename Unit>
    void load_pattern(Quad dots, int lane) {
        pattern_register_ = select(in_all_planes(static_cast<Unit>(0xFFFF)) << lane, dots << lane, pattern_register_);
    }

    Quad pattern() const { return pattern_is_colour_ ? colour_ : pattern_register_; }

    Quad operate(Quad source, Quad destination, Quad pattern) const {
        if (operation_ == copy_source) return source;
        const auto by_pattern = [&](int term) { return select(pattern, terms_[term + 1], terms_[term]); };
        const auto by_destination = [&](int term) {
            return select(destination, by_pattern(term + 2), by_pattern(term));
        };
        return select(source, by_destination(4), by_destination(0));
    }

    void decode(Register changed);
    bool can_stream(Direction direction, int words) const;
    void stream(Page& page, int offset, const std::array<const std::uint8_t*, plane_count>& input, int words);

    std::array<std::uint16_t, 8> registers_{0xFFF0, 0x00FF, 0, 0, 0xFFFF, 0, 0, 0x000F};
    Quad pattern_register_ = 0;
    Shifter shifter_;

    // What `decode` makes of the registers.
    Quad writable_ = 0;
    Quad colour_ = 0;
    std::array<Quad, 8> terms_{};  ///< Each bit of `operation_`, in every dot.
    std::uint8_t operation_ = 0;   ///< Also stands for writing the CPU's data or the pattern.
    Load load_ = Load::off;
    int read_plane_ = 0;
    bool pattern_is_colour_ = false;
    bool compare_read_ = false;
    bool cpu_feeds_shifter_ = false;
    bool writes_step_shifter_ = false;
    bool writes_cpu_data_ = false;
};

}  // namespace flip98
