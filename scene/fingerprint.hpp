#pragma once

#include <cstdint>
#include <string_view>

namespace flip98 {

/// FNV-1a, which unlike std::hash is the same in every build.
class Fingerprint {
public:
    void add(std::string_view bytes) {
        for (const char byte : bytes) value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3;
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF2'9CE4'8422'2325;
};

}  // namespace flip98
