#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "flip98/base/bits.hpp"

namespace flip98 {

/// A hash of a list of texts which, unlike std::hash, is the same in every build.
class Fingerprint {
public:
    void add(std::string_view text) {
        mix(text.size());
        for (; text.size() >= sizeof value_; text.remove_prefix(sizeof value_)) {
            mix(load<std::uint64_t>(reinterpret_cast<const std::uint8_t*>(text.data())));
        }
        std::uint64_t last = 0;
        for (const char byte : text) last = last << 8 | low_byte(byte);
        mix(last);
    }
    std::uint64_t value() const { return value_; }

private:
    void mix(std::uint64_t word) { value_ = std::rotl((value_ ^ word) * 0x9E37'79B9'7F4A'7C15, 29); }

    std::uint64_t value_ = 1;
};

}  // namespace flip98
