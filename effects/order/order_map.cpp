#include "flip98/effects/order/order_map.hpp"

#include <algorithm>
#include <bit>

namespace flip98 {
namespace {

/// One bit of each of a row's bytes.
void gather_bit(const std::array<std::uint8_t, screen_width>& bytes, int number, DotRow& dots) {
    for (int column = 0; column < row_bytes; ++column) {
        const std::uint64_t eight = load<std::uint64_t>(&bytes[8 * column]) >> number & 0x0101'0101'0101'0101;
        dots[column] = low_byte(eight * 0x8040'2010'0804'0201 >> 56);
    }
}

}  // namespace

OrderMap::OrderMap(Rect area, int steps, const RowOfSteps& row_of_steps)
    : area_{area},
      steps_{steps},
      bits_{static_cast<int>(std::bit_width(static_cast<unsigned>(steps)))},
      planes_(area.height * bits_),
      done_(area.height) {
    // The dots outside the area have a step that never comes.
    std::array<std::uint16_t, screen_width> row{};
    row.fill(low_word(steps));
    const std::span inside = std::span{row}.subspan(area.x, area.width);
    std::array<std::array<std::uint8_t, screen_width>, 2> halves{};
    for (int y = 0; y < area.height; ++y) {
        const std::array above = row;
        row_of_steps(y, inside);
        if (y > 0 && row == above) {
            extents_.push_back({.repeats = true});
            continue;
        }
        auto first = static_cast<std::int16_t>(steps);
        std::int16_t last = 0;
        for (const std::uint16_t step : inside) {
            first = std::min(first, static_cast<std::int16_t>(step));
            last = std::max(last, static_cast<std::int16_t>(step));
        }
        extents_.push_back({first, last});
        std::ranges::transform(row, halves[0].begin(), low_byte);
        std::ranges::transform(row, halves[1].begin(), [](std::uint16_t step) { return low_byte(step >> 8); });
        for (int number = 0; number < bits_; ++number)
            gather_bit(halves[number / 8], number % 8, planes_[y * bits_ + number]);
    }
}

DotRow OrderMap::dots_before(int y, int step) const {
    std::array<std::uint64_t, row_bytes / 8> not_before{};
    not_before.fill(~std::uint64_t{});
    // A higher bit that differs overrules what the lower ones have said. Those below the lowest set one say nothing.
    for (int number = std::countr_zero(static_cast<unsigned>(step)); number < bits_; ++number) {
        const DotRow& plane = planes_[y * bits_ + number];
        const std::uint64_t clear = bit(step, number) ? 0 : ~std::uint64_t{};
        for (std::size_t at = 0; at < not_before.size(); ++at) {
            const auto set = load<std::uint64_t>(&plane[8 * at]);
            not_before[at] = (not_before[at] & set) | ((not_before[at] | set) & clear);
        }
    }
    for (std::uint64_t& dots : not_before) dots = ~dots;
    return std::bit_cast<DotRow>(not_before);
}

const Mask& OrderMap::advance_to(int step) {
    for (int y = 0; y < area_.height; ++y) {
        DotRow& dots = mask_.rows[area_.y + y];
        if (extents_[y].repeats) {
            dots = mask_.rows[area_.y + y - 1];
        } else if (extents_[y].last < reached_ || extents_[y].first >= step) {
            dots = {};
        } else {
            const DotRow before = dots_before(y, step);
            combine_bytes(before, done_[y].data(), dots.data(), std::bit_xor{});
            done_[y] = before;
        }
    }
    reached_ = step;
    return mask_;
}

Effect play_order(Flip& flip, OrderMap& map) {
    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(map.steps())) {
        co_await flip.wait_for(beat);
        co_await sparse_copy(flip.screen, flip.new_picture(), map.advance_to(beat.to));
    }
    co_await flip.finish();
}

}  // namespace flip98
