// Looking at frames and pictures in tests.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "flip98/machine/frame.hpp"
#include "flip98/vram/picture.hpp"
#include "support/hardware.hpp"

namespace flip98 {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const Rgb444& colour, std::ostream* out) {
    *out << std::hex << '#' << int{colour.red} << int{colour.green} << int{colour.blue};
}

namespace test {

/// A machine and its bus, in the start state.
struct Pc98 {
    explicit Pc98(std::string_view model = "ideal") : machine{find_profile(model)} {}
    explicit Pc98(const Machine& snapshot) : machine{snapshot} {}
    Pc98(const Pc98&) = delete;

    /// The first frame that begins after now.
    const Frame& next_frame() {
        machine.run_until(Beam{});
        return machine.finish_frame();
    }

    int index_in_vram(int x, int y, int page = 0) const {
        const int dot = y * 640 + x;
        int index = 0;
        for (int plane = 0; plane < 4; ++plane) {
            index |= (machine.chips().graphics.page(page).plane(plane)[dot / 8] >> (7 - dot % 8) & 1) << plane;
        }
        return index;
    }

    Machine machine;
    Bus bus{machine};
};

using Pixels = std::vector<std::uint32_t>;

inline Pixels pixels_of(const Frame& frame) {
    Pixels pixels(640 * 400);
    frame.to_rgba({reinterpret_cast<std::uint8_t*>(pixels.data()), Frame::rgba_bytes});
    return pixels;
}

constexpr std::uint32_t shown_as(Rgb444 colour) {
    return (colour.red | colour.green << 8 | colour.blue << 16) * 17U | 0xFF00'0000;
}

inline Pixels pixels_of(const Picture& picture) {
    Pixels pixels;
    pixels.reserve(picture.width() * picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) pixels.push_back(shown_as(picture.colour_at(x, y)));
    }
    return pixels;
}

inline testing::AssertionResult same(const Pixels& actual, const Pixels& expected) {
    if (actual == expected) return testing::AssertionSuccess();
    const auto at = std::ranges::mismatch(actual, expected).in1 - actual.begin();
    return testing::AssertionFailure() << "first difference at (" << at % 640 << ", " << at / 640 << ")";
}

/// Equal for frames with equal indices and palettes, and far quicker to get than their pixels.
inline std::size_t digest_of(const Frame& frame) {
    std::size_t digest = 0;
    const auto add = [&](const void* bytes, std::size_t size) {
        digest = digest * 31 + std::hash<std::string_view>{}({static_cast<const char*>(bytes), size});
    };
    for (int y = 0; y < 400; ++y) add(frame.line(y).planes.data(), frame.line(y).has_fixed_colours ? 400 : 320);
    add(frame.palettes().data(), frame.palettes().size_bytes());
    return digest;
}

/// Noise in `colours` entries, chosen at random, of a random palette.
inline Picture random_picture(Random& random, int colours = 16) {
    Picture noise;
    for (int plane = 0; plane < 4; ++plane) std::ranges::copy(random.bytes(32000), noise.plane(plane).begin());
    IndexMap entries{};
    for (int index = 0; index < 16; ++index) {
        const int other = random.between(0, index);
        entries[index] = std::exchange(entries[other], low_byte(index));
        if (other == index) entries[index] = low_byte(index);
        noise.palette[index] = {low_byte(random.between(0, 15)), low_byte(random.between(0, 15)),
                                low_byte(random.between(0, 15))};
    }
    for (int index = colours; index < 16; ++index) entries[index] = entries[index % colours];
    return noise.remapped(entries);
}

}  // namespace test
}  // namespace flip98
