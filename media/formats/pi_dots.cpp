#include "flip98/media/formats/pi_dots.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace flip98 {
namespace {

/// Most significant bit first.
class BitReader {
public:
    explicit BitReader(FileBytes bytes) : bytes_{bytes} {}

    /// The next 32 bits, with zeros past the end.
    std::uint32_t peek() {
        for (; held_ <= 32 && !bytes_.empty(); held_ += 8, bytes_ = bytes_.subspan(1)) {
            window_ |= std::uint64_t{bytes_[0]} << (56 - held_);
        }
        return static_cast<std::uint32_t>(window_ >> 32);
    }

    /// Up to 31 bits.
    int take(int count) {
        const std::uint64_t next = peek();
        if (count > held_) throw cut_short();
        window_ <<= count;
        held_ -= count;
        return static_cast<int>(next >> (32 - count));
    }

    /// Counts one-bits, and takes the zero that ends fewer than `most` of them.
    int take_ones(int most) {
        const int ones = std::min(std::countl_one(peek()), most);
        take(std::min(ones + 1, most));
        return ones;
    }

private:
    FileBytes bytes_;
    std::uint64_t window_ = 0;
    int held_ = 0;
};

class PiExpander {
public:
    PiExpander(FileBytes data, int width, int height, int depth)
        : bits_{data}, width_{width}, depth_{depth}, end_{width * (height + 2)}, lists_(1 << 2 * depth) {
        for (std::size_t at = 0; at < lists_.size(); ++at) {
            lists_[at] = low_byte(((at >> depth) - at) & ((1 << depth) - 1));
        }
    }

    Bytes expand() && {
        make_room(2 * width_);
        if (width_ <= 2) {  // Too narrow for the positions to differ, so there are only colours.
            for (at_ = 2 * width_; at_ < end_;) put_colour();
        } else {
            fill_rows_above();
            follow_positions();
        }
        dots_.erase(dots_.begin(), dots_.begin() + 2 * width_);
        return std::move(dots_);
    }

private:
    static constexpr int no_position = -1;

    /// The dots grow as they come, so that a cut file does not take the memory that its header asks for.
    void make_room(int count) {
        constexpr int smallest_step = 1 << 19;
        if (at_ + count > std::ssize(dots_)) dots_.resize(std::min(end_, 2 * (at_ + count) + smallest_step));
    }

    int read_rank() {
        const std::uint32_t next = bits_.peek();
        if (bit(next, 31)) return bits_.take(2) & 1;
        if (!bit(next, 30)) return 2 + bits_.take(3);
        bits_.take(2);
        const int size = 2 + bits_.take_ones(depth_ - 3);
        return (1 << size) + bits_.take(size);
    }

    /// Each colour has a list of those that have followed it, the latest first.
    std::uint8_t read_colour(int before) {
        std::uint8_t* const list = &lists_[before << depth_];
        const int rank = read_rank();
        std::uint8_t moving = list[rank];
        for (int i = 0; i <= rank; ++i) std::swap(moving, list[i]);
        return moving;
    }

    void put_colour() {
        make_room(1);
        dots_[at_] = read_colour(dots_[at_ - 1]);
        ++at_;
    }

    void fill_rows_above() {
        const std::uint8_t first = read_colour(0);
        const std::uint8_t second = read_colour(first);
        for (; at_ < 2 * width_; ++at_) dots_[at_] = at_ % 2 == 0 ? first : second;
    }

    void put_colour_pairs() {
        do {
            put_colour();
            if (at_ < end_) put_colour();
        } while (at_ < end_ && bits_.take(1) == 1);
    }

    int read_position() {
        const int code = bits_.take(2);
        return code == 3 ? code + bits_.take(1) : code;
    }

    void copy_pairs(int position) {
        constexpr int longest_length = 29;
        const int size = bits_.take_ones(longest_length);
        if (size == longest_length) throw damaged("Pi", "a run is longer than any picture");
        const int count = std::min(2 * ((1 << size) + bits_.take(size)), end_ - at_);
        const std::array distances{dots_[at_ - 1] == dots_[at_ - 2] ? 2 : 4, width_, 2 * width_, width_ - 1,
                                   width_ + 1};
        make_room(count);
        // A run may overlap itself, so it goes in pieces. All that is behind it repeats, which lets them grow.
        const std::uint8_t* const from = &dots_[at_ - distances[position]];
        std::uint8_t* to = &dots_[at_];
        for (std::uint8_t* const last = to + count; to < last;)
            to = std::copy_n(from, std::min(to - from, last - to), to);
        at_ += count;
    }

    void follow_positions() {
        for (int previous = no_position; at_ < end_;) {
            const int position = read_position();
            if (position == previous) {
                put_colour_pairs();
                previous = no_position;
            } else {
                copy_pairs(position);
                previous = position;
            }
        }
    }

    BitReader bits_;
    int width_;
    int depth_;
    /// Dots are counted from the first of two imaginary rows above the picture.
    int at_ = 0;
    int end_;
    Bytes lists_;
    Bytes dots_;
};

}  // namespace

Bytes expand_pi_dots(FileBytes data, int width, int height, int depth) {
    check_image_size(width, height);
    return PiExpander{data, width, height, depth}.expand();
}

}  // namespace flip98
