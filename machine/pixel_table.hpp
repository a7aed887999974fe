#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "flip98/base/bits.hpp"
#include "flip98/machine/frame.hpp"

namespace flip98 {

/// Turns a frame's lines into pixels, two dots at a time, by a table of every pair of colours.
/// `Encode` makes the pixel of an Rgb444.
///
///     a pair's number   9-8: fixed colours   7-6: plane E   5-4: G   3-2: R   1-0: B; in each, the left dot first
template <auto Encode>
class PixelTable {
public:
    using Pixel = decltype(Encode(Rgb444{}));

    explicit PixelTable(const Palette& palette) : palette_{palette} {
        for (int index = 0; index < indices; ++index) {
            set(index, Encode(index < palette_size ? palette[index] : digital_colour(index)));
        }
    }

    /// Quick if few entries differ, as from one line to the next.
    void use(const Palette& palette) {
        for (int index = 0; index < palette_size; ++index) {
            if (palette[index] != palette_[index]) set(index, Encode(palette[index]));
        }
        palette_ = palette;
    }

    /// Writes 640 pixels, at any alignment.
    void paint(const Frame::Line& line, void* pixels) const {
        const Pairs<std::uint8_t> pairs = pairs_of(line);
        if (line.has_fixed_colours) {
            look_up(with_fixed_colours(pairs, line.planes[Frame::fixed_plane]), pixels);
        } else {
            look_up(pairs, pixels);
        }
    }

private:
    static constexpr int indices = 2 * palette_size;
    static constexpr int pairs_in_byte = 4;

    /// The first pair of each byte of a line, then the second of each, and so on.
    template <typename Number>
    using Pairs = std::array<std::array<Number, row_bytes>, pairs_in_byte>;
    using TwoPixels = std::conditional_t<sizeof(Pixel) == 4, std::uint64_t, std::uint32_t>;

    /// An index as the right dot of a pair.
    static constexpr int spread(int index) {
        return (index & 1) | (index & 2) << 1 | (index & 4) << 2 | (index & 8) << 3 | (index & 16) << 4;
    }

    void set(int index, Pixel pixel) {
#pragma GCC unroll 32
        for (int other = 0; other < indices; ++other) {
            table_[2 * spread(index) + spread(other)][0] = pixel;
            table_[2 * spread(other) + spread(index)][1] = pixel;
        }
    }

    /// Transposes four planes by four pairs, in a loop that compilers make vector code of.
    static Pairs<std::uint8_t> pairs_of(const Frame::Line& line) {
        Pairs<std::uint8_t> pairs;
        for (int at = 0; at < row_bytes; at += 2) {
            const auto plane = [&](int number) { return load<std::uint16_t>(&line.planes[number][at]); };
            std::array words{plane(0), plane(1), plane(2), plane(3)};
            exchange_bits(words[0], words[1], 2, 0x3333);
            exchange_bits(words[2], words[3], 2, 0x3333);
            exchange_bits(words[0], words[2], 4, 0x0F0F);
            exchange_bits(words[1], words[3], 4, 0x0F0F);
            for (int pair = 0; pair < pairs_in_byte; ++pair) store(&pairs[pair][at], words[3 - pair]);
        }
        return pairs;
    }

    static Pairs<std::uint16_t> with_fixed_colours(const Pairs<std::uint8_t>& pairs, const DotRow& fixed) {
        Pairs<std::uint16_t> numbers;
        for (int pair = 0; pair < pairs_in_byte; ++pair) {
            DotRow high;
            for (int at = 0; at < row_bytes; at += 2) {
                store(&high[at], low_word(load<std::uint16_t>(&fixed[at]) >> (6 - 2 * pair) & 0x0303));
            }
            auto* const bytes = reinterpret_cast<std::uint8_t*>(numbers[pair].data());
            for (int at = 0; at < row_bytes; ++at) {
                bytes[2 * at] = pairs[pair][at];
                bytes[2 * at + 1] = high[at];
            }
        }
        return numbers;
    }

    /// The loop is bound by loads and stores, so it fetches several numbers at once and stores four pixels at once.
    template <typename Number>
    void look_up(const Pairs<Number>& pairs, void* __restrict pixels) const {
        constexpr int at_once = sizeof(std::uint64_t) / sizeof(Number);
        const auto pixels_of = [&](std::uint64_t numbers, int which) {
            return load<TwoPixels>(&table_[static_cast<Number>(numbers >> 8 * sizeof(Number) * which)]);
        };
        for (int at = 0; at < row_bytes; at += at_once) {
            auto* const eight_dots = static_cast<std::uint8_t*>(pixels) + 8 * sizeof(Pixel) * at;
#pragma GCC unroll 2
            for (int pair = 0; pair < pairs_in_byte; pair += 2) {
                const auto left = load<std::uint64_t>(&pairs[pair][at]);
                const auto right = load<std::uint64_t>(&pairs[pair + 1][at]);
#pragma GCC unroll 8
                for (int byte = 0; byte < at_once; ++byte) {
                    const std::array four{pixels_of(left, byte), pixels_of(right, byte)};
                    std::memcpy(eight_dots + sizeof(Pixel) * (8 * byte + 2 * pair), &four, sizeof four);
                }
            }
        }
    }

    Palette palette_;
    alignas(64) std::array<std::array<Pixel, 2>, indices * indices> table_;
};

/// Does the work of `Frame::to_rgba` on any CPU.
inline void paint_by_table(const Frame& frame, std::uint8_t* pixels, std::size_t pitch) {
    PixelTable<pixel_of> table{frame.palettes().front().palette};
    frame.for_each_palette([&](const Palette& palette, int first, int end) {
        table.use(palette);
        for (int y = first; y < end; ++y) table.paint(frame.line(y), pixels + y * pitch);
    });
}

}  // namespace flip98
