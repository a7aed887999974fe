// The EGC on a block of words, a plane at a time, in loops that the compiler turns into vector code.
#include <algorithm>

#include "flip98/vram/egc.hpp"

namespace flip98 {
namespace {

/// A raster operation once the pattern is known: its result for each value of source and destination.
struct TruthTable {
    std::uint16_t neither;
    std::uint16_t destination;
    std::uint16_t source;
    std::uint16_t both;
};

/// Each byte of the source is `input` moved right by `dots` (0 to 7), filled up from the byte before it.
void combine(std::uint8_t* __restrict target, const std::uint8_t* __restrict input, int dots,
             const std::uint16_t* __restrict run_masks, std::uint16_t writable, TruthTable table, int words) {
    const std::uint16_t own_dots = make_word(low_byte(0xFF >> dots), low_byte(0xFF >> dots));
    for (int word = 0; word < words; ++word) {
        const auto own = low_word(load<std::uint16_t>(input + 2 * word) >> (dots & 7));
        const auto carried = low_word(load<std::uint16_t>(input + 2 * word - 1) << 1 << (~dots & 7));
        const auto old = load<std::uint16_t>(target + 2 * word);
        const std::uint16_t result = select(select(own_dots, own, carried), select(old, table.both, table.source),
                                            select(old, table.destination, table.neither));
        store(target + 2 * word, select(low_word(run_masks[word] & writable), result, old));
    }
}

}  // namespace

bool Egc::can_stream(Direction direction) const {
    return direction == shifter_.direction() && shifter_.runs_in_words();
}

void Egc::write_block(Page& page, int offset, std::span<const std::uint8_t> data) {
    const int words = static_cast<int>(data.size() / 2);
    if (writes_step_shifter_ && can_stream(Direction::up)) {
        stream(page, offset, {data.data(), data.data(), data.data(), data.data()}, words);
        return;
    }
    for (int word = 0; word < words; ++word) write(page, offset + 2 * word, load<std::uint16_t>(&data[2 * word]));
}

void Egc::move_block(Page& page, int to, int from, int words, Direction direction) {
    const int step = 2 * static_cast<int>(direction);
    const bool uses_pattern = ((operation_ ^ operation_ >> 1) & 0x55) != 0;
    const bool pattern_follows_source = load_ == Load::on_read && !pattern_is_colour_ && uses_pattern;
    if (writes_step_shifter_ || pattern_follows_source || !can_stream(direction)) {
        for (int at = 0; at != words * step; at += step) write(page, to + at, read<std::uint16_t>(page, from + at));
        return;
    }
    const int last = (words - 1) * step;
    if (load_ == Load::on_read) pattern_register_ = page.read<std::uint16_t>(from + last);
    const int lowest = std::min(0, last);
    const auto source = [&](int plane) { return page.plane(plane) + from + lowest; };
    stream(page, to + lowest, {source(0), source(1), source(2), source(3)}, words);
}

/// Steps the shifter with each word of `input` and writes the result. `offset` and `input` name the lowest words.
void Egc::stream(Page& page, int offset, const std::array<const std::uint8_t*, plane_count>& input, int words) {
    const bool up = shifter_.direction() == Direction::up;
    const int bytes = 2 * words;
    const int last = up ? bytes - 2 : 0;
    if (load_ == Load::on_write) pattern_register_ = page.read<std::uint16_t>(offset + last);

    std::array<std::uint16_t, block_words> run_masks;
    shifter_.skim({run_masks.data(), static_cast<std::size_t>(words)});
    if (!up) std::reverse(run_masks.begin(), run_masks.begin() + words);

    // Staging frees the loop from overlaps, and puts the word that the shifter still holds beside the others.
    constexpr int margin = 16;
    std::array<std::array<std::uint8_t, 2 * (block_words + margin)>, plane_count> staged;
    Quad last_input = 0;
    Quad input_before = 0;
    for (int plane = 0; plane < plane_count; ++plane) {
        std::uint8_t* const dots = staged[plane].data() + margin;
        const std::uint16_t held = word_of(shifter_.last_input(), plane);
        store(dots - 2, held);
        store(dots + bytes, held);
        std::copy_n(input[plane], bytes, dots);
        last_input |= Quad{load<std::uint16_t>(dots + last)} << (16 * plane);
        input_before |= Quad{load<std::uint16_t>(dots + last + (up ? -2 : 2))} << (16 * plane);
    }
    shifter_.pass(input_before);
    shifter_.pass(last_input);

    const int delay = writes_cpu_data_ ? 0 : shifter_.word_delay();
    const int rightwards = up ? delay : -delay;
    const bool pattern_is_destination = load_ == Load::on_write && !pattern_is_colour_;
    const auto result = [&](Quad source, Quad destination) {
        return operate(source, destination, pattern_is_destination ? destination : pattern());
    };
    const std::array<Quad, 4> results{result(0, 0), result(0, ~Quad{}), result(~Quad{}, 0), result(~Quad{}, ~Quad{})};
    for (int plane = 0; plane < plane_count; ++plane) {
        if (word_of(writable_, plane) == 0) continue;
        const TruthTable table{word_of(results[0], plane), word_of(results[1], plane), word_of(results[2], plane),
                               word_of(results[3], plane)};
        combine(page.plane(plane) + offset, staged[plane].data() + margin - (rightwards >> 3), rightwards & 7,
                run_masks.data(), word_of(writable_, plane), table, words);
    }
}

}  // namespace flip98
