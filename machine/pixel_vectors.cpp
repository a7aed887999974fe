#include "flip98/machine/pixel_vectors.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

/// A byte for each of 32 dots, or for each of 16 colours twice.
struct Guns {
    __m256i red;
    __m256i green;
    __m256i blue;
};

template <typename ColourOf>
[[gnu::target("avx2")]] Guns table_of(ColourOf colour_of) {
    std::array<std::array<std::uint8_t, 32>, 3> levels;
    for (int lane = 0; lane < 32; ++lane) {
        const std::uint32_t pixel = pixel_of(colour_of(lane % palette_size));
        for (int gun = 0; gun < 3; ++gun) levels[gun][lane] = low_byte(pixel >> 8 * gun);
    }
    Guns table;
    std::memcpy(&table, &levels, sizeof table);
    return table;
}

[[gnu::target("avx2")]] Guns look_up(const Guns& table, __m256i indices) {
    return {_mm256_shuffle_epi8(table.red, indices), _mm256_shuffle_epi8(table.green, indices),
            _mm256_shuffle_epi8(table.blue, indices)};
}

/// Of the 32 dots from a byte on. Vectors interleave only within their halves, so the low half takes the first four
/// dots of each byte and the high half the others, and the pixels come out in order.
template <int Planes>
[[gnu::target("avx2")]] __m256i indices_at(const Frame::Line& line, int at) {
    // First dot 0 of each of the four bytes, then dot 1 of each, and so on: an order that needs no shuffle.
    const __m256i own_bit = _mm256_srlv_epi32(_mm256_set1_epi8(-128), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    __m256i indices = _mm256_setzero_si256();
    for (int plane = 0; plane < Planes; ++plane) {
        const __m256i dots = _mm256_set1_epi32(load<std::int32_t>(&line.planes[plane][at])) & own_bit;
        // The plane's worth where a dot is set. For dot 0, whose bit is the sign, it is negative.
        indices = _mm256_add_epi8(indices, _mm256_sign_epi8(_mm256_set1_epi8(static_cast<char>(1 << plane)), dots));
    }
    const __m128i transposed = _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    return _mm256_shuffle_epi8(_mm256_abs_epi8(indices), _mm256_broadcastsi128_si256(transposed));
}

[[gnu::target("avx2")]] void store_pixels(const Guns& dots, std::uint8_t* pixels) {
    const __m256i opaque = _mm256_set1_epi8(-1);
    const __m256i left_rg = _mm256_unpacklo_epi8(dots.red, dots.green);
    const __m256i left_ba = _mm256_unpacklo_epi8(dots.blue, opaque);
    const __m256i right_rg = _mm256_unpackhi_epi8(dots.red, dots.green);
    const __m256i right_ba = _mm256_unpackhi_epi8(dots.blue, opaque);
    auto* const eights = reinterpret_cast<__m256i*>(pixels);
    _mm256_storeu_si256(eights, _mm256_unpacklo_epi16(left_rg, left_ba));
    _mm256_storeu_si256(eights + 1, _mm256_unpackhi_epi16(left_rg, left_ba));
    _mm256_storeu_si256(eights + 2, _mm256_unpacklo_epi16(right_rg, right_ba));
    _mm256_storeu_si256(eights + 3, _mm256_unpackhi_epi16(right_rg, right_ba));
}

template <int Planes>
[[gnu::target("avx2"), gnu::flatten]] void paint_line(const Frame::Line& line, const Guns& palette,
                                                      const Guns& fixed_colours, std::uint8_t* __restrict pixels) {
    for (int at = 0; at < row_bytes; at += 4) {
        const __m256i indices = indices_at<Planes>(line, at);
        Guns dots = look_up(palette, indices);
        if constexpr (Planes > plane_count) {
            const __m256i is_fixed = _mm256_cmpgt_epi8(indices, _mm256_set1_epi8(palette_size - 1));
            const Guns fixed = look_up(fixed_colours, indices);
            dots = {_mm256_blendv_epi8(dots.red, fixed.red, is_fixed),
                    _mm256_blendv_epi8(dots.green, fixed.green, is_fixed),
                    _mm256_blendv_epi8(dots.blue, fixed.blue, is_fixed)};
        }
        store_pixels(dots, pixels + 32 * at);
    }
}

[[gnu::target("avx2")]] void paint_lines(const Frame& frame, const Palette& colours, int first, int end,
                                         std::uint8_t* pixels, std::size_t pitch) {
    static const Guns fixed_colours = table_of([](int index) { return digital_colour(index); });
    const Guns palette = table_of([&](int index) { return colours[index]; });
    for (int y = first; y < end; ++y) {
        const Frame::Line& line = frame.line(y);
        const auto paint = line.has_fixed_colours ? paint_line<plane_count + 1> : paint_line<plane_count>;
        paint(line, palette, fixed_colours, pixels + y * pitch);
    }
}

}  // namespace

bool paint_by_vectors(const Frame& frame, std::uint8_t* pixels, std::size_t pitch) {
    if (!__builtin_cpu_supports("avx2")) return false;
    frame.for_each_palette(
        [&](const Palette& palette, int first, int end) { paint_lines(frame, palette, first, end, pixels, pitch); });
    return true;
}

}  // namespace flip98

#else

bool flip98::paint_by_vectors(const Frame& /*frame*/, std::uint8_t* /*pixels*/, std::size_t /*pitch*/) { return false; }

#endif
