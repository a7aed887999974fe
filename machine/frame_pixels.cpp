// Frame::to_rgba. Highway compiles this file once for each instruction set, and picks one at run time.
#include "flip98/base/bits.hpp"
#include "flip98/base/error.hpp"
#include "flip98/machine/frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frame_pixels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace flip98::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE

void convert_lines(const Frame& frame, int first, int end, const Palette& palette, std::uint8_t* pixels,
                   std::size_t pitch) {
    for (int y = first; y < end; ++y) {
        for (int x = 0; x < screen_width; ++x) {
            const int index = frame.index_at(x, y);
            const Rgb444 colour = index < palette_size ? palette[index] : digital_colour(index);
            store(pixels + y * pitch + 4 * x, pixel_of(colour));
        }
    }
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, 32>;
using Vector = hn::Vec<Bytes>;
constexpr int lanes = hn::MaxLanes(Bytes{});
/// Of each plane, for a vector of dots.
constexpr int unit_bytes = lanes / 8;

/// Vectors interleave only within 16-byte blocks. Handing each block every n-th group of four dots makes the
/// interleaved pixels come out in screen order, with no shuffling across blocks.
constexpr int dot_in_lane(int lane) { return (lane % 16 / 4 * (lanes / 16) + lane / 16) * 4 + lane % 4; }

template <typename Function>
Vector vector_of(Function value_in_lane) {
    std::array<std::uint8_t, lanes> values{};
    for (int lane = 0; lane < lanes; ++lane) values[lane] = low_byte(value_in_lane(lane));
    return hn::LoadU(Bytes{}, values.data());
}

/// Turns a vector's worth of dots into pixels, with the palette in one table for each of red, green and blue.
class Converter {
public:
    explicit Converter(const Palette& palette)
        : red_{vector_of([&](int lane) { return 17 * palette[lane % 16].red; })},
          green_{vector_of([&](int lane) { return 17 * palette[lane % 16].green; })},
          blue_{vector_of([&](int lane) { return 17 * palette[lane % 16].blue; })},
          bit_in_lane_{vector_of([](int lane) { return 0x80 >> lane / unit_bytes; })},
          in_order_{
              vector_of([](int lane) { return (dot_in_lane(lane) % 8 * unit_bytes + dot_in_lane(lane) / 8) % 16; })} {}

    template <bool WithFixedColours>
    HWY_INLINE void convert(const Frame::Line& line, std::uint8_t* HWY_RESTRICT pixels) const {
        const Bytes bytes;
        for (int x = 0; x < screen_width; x += lanes) {
            const auto worth = [&](int plane, std::uint8_t value) {
                return hn::IfThenElseZero(dots_of(line.planes[plane], x), hn::Set(bytes, value));
            };
            Vector index = hn::Or(hn::Or(worth(0, 1), worth(1, 2)), hn::Or(worth(2, 4), worth(3, 8)));
            if constexpr (WithFixedColours) index = hn::Or(index, worth(Frame::fixed_plane, 0x80));
            index = hn::TableLookupBytes(index, in_order_);
            // With its top bit set an index is given 0 by the table, and its own bits are the guns.
            const auto level = [&](Vector table, int gun_bit) {
                const Vector from_palette = hn::TableLookupBytesOr0(table, index);
                if constexpr (!WithFixedColours) return from_palette;
                const Vector lit = hn::Set(bytes, low_byte(0x80 | gun_bit));
                return hn::Or(from_palette, hn::VecFromMask(bytes, hn::Eq(hn::And(index, lit), lit)));
            };
            const Vector red = level(red_, 2);
            const Vector green = level(green_, 4);
            const Vector blue = level(blue_, 1);
            const Vector opaque = hn::Set(bytes, 0xFF);
            std::uint8_t* const out = pixels + 4 * x;
            store_pixels(hn::InterleaveLower(bytes, red, green), hn::InterleaveLower(bytes, blue, opaque), out);
            store_pixels(hn::InterleaveUpper(bytes, red, green), hn::InterleaveUpper(bytes, blue, opaque),
                         out + 2 * lanes);
        }
    }

private:
    /// The first dot of each byte, then the second of each, and so on: an order that needs no shuffle.
    HWY_INLINE hn::Mask<Bytes> dots_of(const DotRow& plane, int x) const {
        using Unit = hwy::UnsignedFromSize<unit_bytes>;
        const auto everywhere = hn::Set(hn::Repartition<Unit, Bytes>{}, load<Unit>(&plane[x / 8]));
        return hn::TestBit(hn::BitCast(Bytes{}, everywhere), bit_in_lane_);
    }

    static HWY_INLINE void store_pixels(Vector red_green, Vector blue_alpha, std::uint8_t* out) {
        const hn::Repartition<std::uint16_t, Bytes> pairs;
        const auto low = hn::BitCast(pairs, red_green);
        const auto high = hn::BitCast(pairs, blue_alpha);
        hn::StoreU(hn::BitCast(Bytes{}, hn::InterleaveLower(pairs, low, high)), Bytes{}, out);
        hn::StoreU(hn::BitCast(Bytes{}, hn::InterleaveUpper(pairs, low, high)), Bytes{}, out + lanes);
    }

    Vector red_;
    Vector green_;
    Vector blue_;
    Vector bit_in_lane_;
    Vector in_order_;  ///< From the order of `dots_of` to that of `dot_in_lane`.
};

void convert_lines(const Frame& frame, int first, int end, const Palette& palette, std::uint8_t* pixels,
                   std::size_t pitch) {
    const Converter converter{palette};
    for (int y = first; y < end; ++y) {
        if (const Frame::Line& line = frame.line(y); line.has_fixed_colours) {
            converter.convert<true>(line, pixels + y * pitch);
        } else {
            converter.convert<false>(line, pixels + y * pitch);
        }
    }
}

#endif

}  // namespace flip98::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flip98 {

HWY_EXPORT(convert_lines);

void Frame::to_rgba(std::span<std::uint8_t> pixels, std::size_t pitch) const {
    if (pitch < rgba_pitch || pixels.size() < pitch * (screen_height - 1) + rgba_pitch) {
        throw Error{"a frame does not fit in {} bytes with {} to a row", pixels.size(), pitch};
    }
    for (auto change = palettes_.begin(); change != palettes_.end(); ++change) {
        const int end = change + 1 == palettes_.end() ? screen_height : change[1].first_line;
        HWY_DYNAMIC_DISPATCH(convert_lines)(*this, change->first_line, end, change->palette, pixels.data(), pitch);
    }
}

}  // namespace flip98
#endif
