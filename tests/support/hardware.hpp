// Port sequences and random content that tests and benchmarks share. Numbers are literal, as in the manuals.
#pragma once

#include <initializer_list>
#include <random>
#include <vector>

#include "flip98/machine/bus.hpp"

namespace flip98::test {

class Random {
public:
    explicit Random(unsigned seed) : engine_{seed} {}

    /// Both ends included. Unlike the standard distributions, this is the same on every host.
    int between(int lowest, int highest) { return lowest + static_cast<int>(engine_() % (highest - lowest + 1)); }
    bool chance(int percent) { return between(0, 99) < percent; }
    std::uint8_t byte() { return low_byte(engine_()); }
    std::uint16_t word() { return low_word(engine_()); }

    template <typename Value>
    Value one_of(std::initializer_list<Value> values) {
        return values.begin()[engine_() % values.size()];
    }

    std::vector<std::uint8_t> bytes(std::size_t count) {
        std::vector<std::uint8_t> result(count + 3);
        for (std::size_t at = 0; at < count; at += 4) store(&result[at], static_cast<std::uint32_t>(engine_()));
        result.resize(count);
        return result;
    }

private:
    std::mt19937 engine_;
};

inline void out(Bus bus, int port, std::initializer_list<int> bytes) {
    for (const int byte : bytes) bus.out(Port{low_word(port)}, low_byte(byte));
}

inline void out16(Bus bus, int port, int word) { bus.out16(Port{low_word(port)}, low_word(word)); }

/// Sends a command to the GDC whose parameter port is 60h or A0h, and waits until it is done.
inline void gdc(Bus bus, int port, int command, std::initializer_list<int> parameters = {}) {
    out(bus, port + 2, {command});
    out(bus, port, parameters);
    bus.block(bus.gdc_wait());
}

inline void egc_on(Bus bus) {
    out(bus, 0x7C, {0x80});
    out(bus, 0x6A, {0x07, 0x05, 0x06});
}

inline void fill_page(Bus bus, int colour) {
    for (int plane = 0; plane < 4; ++plane) bus.fill(address::planes[plane], 16384, bit(colour, plane) ? 0xFFFF : 0);
}

inline void scribble_on_page(Bus bus, Random& random) {
    for (const Address plane : address::planes) bus.upload(plane, random.bytes(32768));
}

}  // namespace flip98::test
