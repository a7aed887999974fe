#pragma once

#include <cstdint>
#include <span>

#include "flip98/base/bits.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {

inline Error cut_short() { return Error{"the file is cut short; copy or save it again"}; }

/// Reads the fields of a file in order. Going past the end throws `cut_short()`.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::uint8_t> bytes, std::size_t start = 0) : rest_{bytes} { skip(start); }

    std::span<const std::uint8_t> rest() const { return rest_; }

    std::span<const std::uint8_t> take(std::size_t count) {
        if (count > rest_.size()) throw cut_short();
        const auto taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    void skip(std::size_t count) { take(count); }
    /// Goes past the next byte that has this value.
    void skip_through(std::uint8_t end) {
        while (byte() != end) {
        }
    }

    std::uint8_t byte() { return take(1)[0]; }
    std::uint16_t word() { return load<std::uint16_t>(take(2).data()); }
    std::uint32_t dword() { return load<std::uint32_t>(take(4).data()); }
    std::uint16_t big_endian_word() { return swap_bytes(word()); }
    std::uint32_t big_endian_dword() {
        const std::uint32_t high = big_endian_word();
        return high << 16 | big_endian_word();
    }

private:
    std::span<const std::uint8_t> rest_;
};

}  // namespace flip98
