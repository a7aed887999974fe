// Looking at what an effect shows and writes.
#pragma once

#include "support/scratch.hpp"
#include "support/stages.hpp"

namespace flip98::test {

/// Two pictures with no colour in common, which together fit the palette.
class Catalogue : public testing::Test {
public:
    Catalogue() {
        for (int index = 0; index < 16; ++index) {
            from.palette[index] = {low_byte(index), 1, 0};
            to.palette[index] = {low_byte(index), 0, 1};
        }
        old_pixels = pixels_of(from);
        new_pixels = pixels_of(to);
    }

    std::vector<Frame> run(std::string_view effect, const Settings& settings) const {
        return frames_of("ideal", effect, from, to, settings);
    }

    std::uint32_t old_at(int x, int y) const { return old_pixels[y * 640 + x]; }
    std::uint32_t new_at(int x, int y) const { return new_pixels[y * 640 + x]; }

    template <typename PixelAt>
    static testing::AssertionResult shows(const Frame& frame, PixelAt pixel_at) {
        Pixels expected(640 * 400);
        for (int dot = 0; dot < 640 * 400; ++dot) expected[dot] = pixel_at(dot % 640, dot / 640);
        return same(pixels_of(frame), expected);
    }

    int new_dots(const Frame& frame, Rect area = whole_screen) const {
        const Pixels pixels = pixels_of(frame);
        int count = 0;
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) count += pixels[y * 640 + x] == new_at(x, y) ? 1 : 0;
        }
        return count;
    }

    Random random{9};
    Picture from = random_picture(random, 8);
    Picture to = random_picture(random, 8);
    Pixels old_pixels;
    Pixels new_pixels;
};

/// Counts how often each dot of plane B on page 0 is written, once the effect has started.
struct Touches : BusLog {
    void record(const BusEvent& event) override {
        std::visit(Overloaded{
                       [&](const op::Start&) { std::ranges::fill(counts, 0); },
                       [&](const op::Write& it) { touch(it.address, static_cast<int>(it.width), {}); },
                       [&](const op::Upload& it) { touch(it.to, std::ssize(it.data), {}); },
                       [&](const op::Blend& it) { touch(it.at, std::ssize(it.mask), it.mask); },
                       [](const auto&) {},
                   },
                   event.operation);
    }

    void touch(Address at, std::ptrdiff_t bytes, std::span<const std::uint8_t> mask) {
        if (at.linear() >= 0xB0000) return;
        for (int dot = 0; dot < 8 * bytes; ++dot) {
            if (mask.empty() || bit(mask[dot / 8], 7 - dot % 8)) ++counts.at((at.linear() - 0xA8000) * 8 + dot);
        }
    }

    std::vector<int> counts = std::vector<int>(640 * 400);
};

}  // namespace flip98::test
