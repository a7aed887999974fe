// The EGC on a block of words, a plane at a time.
#include <algorithm>
#include <cstring>

#include "flip98/vram/egc.hpp"
#include "flip98/vram/raster_operation.hpp"

namespace flip98 {

bool Egc::can_stream(Direction direction, int words) const {
    constexpr int fewest_worth_staging = 5;
    return words >= fewest_worth_staging && direction == shifter_.direction() && shifter_.runs_in_words();
}

void Egc::write_block(Page& page, int offset, std::span<const std::uint8_t> data) {
    const int words = static_cast<int>(data.size() / 2);
    if (writes_step_shifter_ && can_stream(Direction::up, words)) {
        stream(page, offset, {data.data(), data.data(), data.data(), data.data()}, words);
        return;
    }
    for (int word = 0; word < words; ++word) write(page, offset + 2 * word, load<std::uint16_t>(&data[2 * word]));
}

void Egc::move_block(Page& page, int to, int from, int words, Direction direction) {
    const int step = 2 * static_cast<int>(direction);
    const bool uses_pattern = ((operation_ ^ operation_ >> 1) & 0x55) != 0;
    const bool pattern_follows_source = load_ == Load::on_read && !pattern_is_colour_ && uses_pattern;
    if (writes_step_shifter_ || pattern_follows_source || !can_stream(direction, words)) {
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

    constexpr int margin = RasterOperation::overrun;
    std::array<std::uint16_t, block_words + margin / 2> run_masks;
    shifter_.skim({run_masks.data(), static_cast<std::size_t>(words)});
    std::fill_n(&run_masks[words], margin / 2, 0);

    const Quad held = shifter_.last_input();
    const auto input_at = [&](int at) {
        return quad_of([&](int plane) { return load<std::uint16_t>(input[plane] + at); });
    };
    shifter_.pass(input_at(up ? last - 2 : last + 2));
    shifter_.pass(input_at(last));

    const int delay = writes_cpu_data_ ? 0 : shifter_.word_delay();
    const int rightwards = up ? delay : -delay;
    const bool pattern_is_destination = load_ == Load::on_write && !pattern_is_colour_;
    const auto result = [&](Quad source, Quad destination) {
        return operate(source, destination, pattern_is_destination ? destination : pattern());
    };
    RasterOperation job{page.plane(0) + offset,
                        {},
                        run_masks.data(),
                        words,
                        rightwards & 7,
                        writable_,
                        {result(0, 0), result(0, ~Quad{}), result(~Quad{}, 0), result(~Quad{}, ~Quad{})}};

    // Staging frees the loop from overlaps, and puts the word that the shifter held beside the others.
    alignas(margin) std::array<std::array<std::uint8_t, 2 * block_words + 3 * margin>, plane_count> staged;
    for (int plane = 0; plane < plane_count; ++plane) {
        if (word_of(writable_, plane) == 0) continue;
        std::uint8_t* const dots = &staged[plane][margin];
        std::memcpy(dots, input[plane], bytes);
        store(up ? dots - 2 : dots + bytes, word_of(held, plane));
        job.input[plane] = dots - (rightwards >> 3);
    }
    job.apply();
}

}  // namespace flip98
