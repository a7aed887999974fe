#include "flip98/media/video/lzw.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

constexpr unsigned lzw_codes = 4096;

/// Codes, lowest bit first.
class CodeWriter {
public:
    explicit CodeWriter(std::uint8_t* start) : next_{start} {}

    void put(unsigned code, unsigned width) {
        pending_ |= code << pending_bits_;
        pending_bits_ += width;
        store(next_, pending_);
        next_ += pending_bits_ / 8;
        pending_ >>= pending_bits_ / 8 * 8;
        pending_bits_ %= 8;
    }
    const std::uint8_t* end() const { return next_ + (pending_bits_ != 0 ? 1 : 0); }

private:
    std::uint8_t* next_;
    std::uint32_t pending_ = 0;
    unsigned pending_bits_ = 0;
};

/// With few colours the dictionary can be a plain table, in which one load follows a string by one dot.
const std::uint8_t* write_codes(std::span<const std::uint8_t> indices, unsigned index_bits, CodeWriter out) {
    const unsigned clear = 1U << index_bits;
    const unsigned first_free = clear + 2;
    std::vector<std::uint16_t> table((std::ranges::max(indices) + 1) * lzw_codes);
    std::array<std::uint16_t*, lzw_codes> entry_of{};

    unsigned next_free = first_free;
    const auto width = [&] { return static_cast<unsigned>(std::bit_width(next_free - 1)); };
    out.put(clear, width());
    std::size_t string = indices.front();
    for (const std::uint8_t index : indices.subspan(1)) {
        std::uint16_t& longer = (table.data() + index * lzw_codes)[string];
        if (longer != 0) {
            string = longer;
            continue;
        }
        out.put(low_word(string), width());
        string = index;
        if (next_free < lzw_codes) {
            entry_of[next_free] = &longer;
            longer = low_word(next_free++);
            continue;
        }
        out.put(clear, width());
        while (next_free > first_free) *entry_of[--next_free] = 0;
    }
    out.put(low_word(string), width());
    next_free = std::min(next_free + 1, lzw_codes);  // The reader makes an entry for the last string too.
    out.put(clear + 1, width());
    return out.end();
}

}  // namespace

void append_lzw(Bytes& gif, std::span<const std::uint8_t> indices, int index_bits) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): most of it is never touched.
    const auto codes = std::make_unique_for_overwrite<std::uint8_t[]>(2 * indices.size() + 16);
    const std::uint8_t* const end = write_codes(indices, index_bits, CodeWriter{codes.get()});

    gif.push_back(low_byte(index_bits));
    for (const std::uint8_t* block = codes.get(); block != end;) {
        const auto size = std::min<std::ptrdiff_t>(end - block, 255);
        gif.push_back(low_byte(size));
        gif.insert(gif.end(), block, block + size);
        block += size;
    }
    gif.push_back(0);
}

}  // namespace flip98
