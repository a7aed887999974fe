#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "flip98/base/bits.hpp"
#include "flip98/vram/egc_registers.hpp"
#include "flip98/vram/page.hpp"

namespace flip98 {

/// The EGC's shifter. It delays the stream of dots by a fixed number, and marks which dots of each output word
/// belong to the run. The marks do not depend on the data, which is what lets bulk operations use vectors.
class Shifter {
public:
    Shifter() { restart(); }

    void set_shift(EgcShift shift) {
        shift_ = shift;
        restart();
    }

    void set_length(EgcLength length) {
        length_ = length.dots();
        restart();
    }

    Direction direction() const { return shift_.leftwards() ? Direction::down : Direction::up; }
    Quad output() const { return output_; }
    std::uint16_t run_mask() const { return run_mask_; }
    Quad last_input() const { return previous_; }

    /// By how many dots the words to come are delayed, unless bytes began the present run.
    int word_delay() const { return (shift_.destination_bit() - shift_.source_bit()) & 15; }
    bool runs_in_words() const { return !begun_with_byte_; }

    void step(Quad input) {
        run_mask_ = advance(dots_per_word);
        pass(input);
    }

    /// A byte access moves eight dots, and only the half of the output that matches the address.
    void step_byte(Quad input, bool odd) {
        if (position_ == 0 && shift_.source_bit() > shift_.destination_bit()) {
            begun_with_byte_ = true;
            plan_run((shift_.destination_bit() - shift_.source_bit()) & 7);
        }
        const int leading = shift_.leftwards() ? 8 : 0;  // Where the half that travels first lies in a CPU word.
        const int wanted = odd ? 8 : 0;
        const auto half = [](Quad quad, int from, int to) { return ((quad >> from) & in_all_planes(0xFF)) << to; };

        const Quad kept = ~half(~Quad{}, 0, wanted);
        output_ = (output_ & kept) | half(shifted(half(input, 0, leading)), leading, wanted);
        previous_ = half(previous_, 8 - leading, leading) | half(input, 0, 8 - leading);
        run_mask_ = low_word((run_mask_ & kept) | half(advance(8), leading, wanted));
        if (position_ == 0) restart_run();
    }

    /// The run masks of the next words, in the order of their addresses. `pass` must follow with the last two words.
    void skim(std::span<std::uint16_t> masks) {
        std::ranges::fill(masks, 0xFFFF);
        const int count = static_cast<int>(masks.size());
        run_mask_ = 0xFFFF;
        if (first_ == 0 && end_ % dots_per_word == 0 && position_ % dots_per_word == 0) {
            position_ = (position_ + count * dots_per_word) % end_;
        } else {
            for (int word = 0; word < count; ++word) {
                const int inside = position_ < first_ ? 0 : (end_ - position_ - 1) / dots_per_word;
                const int whole = std::min(inside, count - 1 - word);
                word += whole;
                position_ += whole * dots_per_word;
                masks[shift_.leftwards() ? count - 1 - word : word] = run_mask_ = advance(dots_per_word);
            }
        }
    }

    /// The data's half of a step.
    void pass(Quad input) {
        output_ = shifted(input);
        previous_ = input;
        if (begun_with_byte_ && position_ == 0) [[unlikely]] {
            restart_run();
        }
    }

private:
    void restart() {
        run_mask_ = 0xFFFF;
        restart_run();
    }

    void restart_run() {
        position_ = 0;
        begun_with_byte_ = false;
        plan_run(word_delay());
    }

    void plan_run(int delay) {
        first_ = shift_.source_bit() + delay;
        end_ = first_ + length_;
        rotation_ = shift_.leftwards() ? -delay : delay;
        previous_rotation_ = shift_.leftwards() ? dots_per_word - delay : delay - dots_per_word;
        from_input_ = in_all_planes(low_word(shift_.leftwards() ? 0xFFFF << delay : 0xFFFF >> delay));
    }

    /// Moves along the run, and gives the dots of this step that are in it as a CPU word.
    std::uint16_t advance(int dots) {
        const int before = first_ - position_;
        const int until = end_ - position_;
        position_ = until <= dots ? 0 : position_ + dots;
        if (before <= 0 && until >= dots_per_word) return 0xFFFF;

        const auto from = [&](int dot) {
            const int skipped = std::clamp(dot, 0, dots_per_word);
            return shift_.leftwards() ? 0xFFFF << skipped : 0xFFFF >> skipped;
        };
        return swap_bytes(low_word(from(before) & ~from(until)));
    }

    Quad shifted(Quad input) const {
        if (rotation_ == 0) return input;
        // Reversing all eight bytes puts each word's dots in order. It also reverses the planes, until undone.
        const Quad from_now = std::rotr(reverse_bytes(input), rotation_);
        const Quad from_before = std::rotr(reverse_bytes(previous_), previous_rotation_);
        return reverse_bytes(select(from_input_, from_now, from_before));
    }

    EgcShift shift_;
    int length_ = dots_per_word;

    int position_ = 0;  ///< Dots taken in since the run began.
    int first_ = 0;     ///< The run's dots come out at positions from `first_` up to `end_`.
    int end_ = 0;
    bool begun_with_byte_ = false;  ///< The first step was then a byte's worth shorter, and so is the delay.
    int rotation_ = 0;
    int previous_rotation_ = 0;
    Quad from_input_ = 0;

    Quad previous_ = 0;
    Quad output_ = 0;
    std::uint16_t run_mask_ = 0xFFFF;
};

}  // namespace flip98
