#include "flip98/machine/pixel_vectors.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

using EightWords [[gnu::vector_size(16)]] = std::uint16_t;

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

/// Vectors interleave only within their halves. So the low half takes the first four dots of each byte of a plane, and
/// the high half the others, and the pixels come out in order.
template <bool WithFixedColours>
[[gnu::target("avx2")]] void paint_32_dots(__m128i nibbles, const std::uint8_t* fixed_dots, const Guns& palette,
                                           const Guns& fixed_colours, std::uint8_t* pixels) {
    const __m256i indices = _mm256_set_m128i(nibbles, _mm_srli_epi16(nibbles, 4)) & _mm256_set1_epi8(15);
    Guns dots = look_up(palette, indices);
    if constexpr (WithFixedColours) {
        constexpr int each = 0x0101'0101;
        const __m256i bytes =
            _mm256_shuffle_epi8(_mm256_set1_epi32(load<std::int32_t>(fixed_dots)),
                                _mm256_broadcastsi128_si256(_mm_setr_epi32(0, each, 2 * each, 3 * each)));
        const __m256i own_bit = _mm256_set_m128i(_mm_set1_epi32(0x0102'0408), _mm_set1_epi32(0x1020'4080));
        const __m256i is_fixed = _mm256_cmpeq_epi8(bytes & own_bit, own_bit);
        const Guns fixed = look_up(fixed_colours, indices);
        dots = {_mm256_blendv_epi8(dots.red, fixed.red, is_fixed),
                _mm256_blendv_epi8(dots.green, fixed.green, is_fixed),
                _mm256_blendv_epi8(dots.blue, fixed.blue, is_fixed)};
    }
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

template <bool WithFixedColours>
[[gnu::target("avx2"), gnu::flatten]] void paint_line(const Frame::Line& line, const Guns& palette,
                                                      const Guns& fixed_colours, std::uint8_t* __restrict pixels) {
    for (int at = 0; at < row_bytes; at += 16) {
        // Transposed, a byte of vector 3 - n has the index of dot n in its high nibble, and of dot n + 4 in its low.
        const auto plane = [&](int number) { return load<EightWords>(&line.planes[number][at]); };
        std::array words{plane(0), plane(1), plane(2), plane(3)};
        exchange_bits(words[0], words[1], 1, EightWords{} + 0x5555);
        exchange_bits(words[2], words[3], 1, EightWords{} + 0x5555);
        exchange_bits(words[0], words[2], 2, EightWords{} + 0x3333);
        exchange_bits(words[1], words[3], 2, EightWords{} + 0x3333);

        const auto dot = [&](int number) { return load<__m128i>(&words[3 - number]); };
#pragma GCC unroll 4
        for (int quarter = 0; quarter < 4; ++quarter) {
            const int first = at + 4 * quarter;
            const __m128i dots_01 = quarter < 2 ? _mm_unpacklo_epi8(dot(0), dot(1)) : _mm_unpackhi_epi8(dot(0), dot(1));
            const __m128i dots_23 = quarter < 2 ? _mm_unpacklo_epi8(dot(2), dot(3)) : _mm_unpackhi_epi8(dot(2), dot(3));
            paint_32_dots<WithFixedColours>(
                quarter % 2 == 0 ? _mm_unpacklo_epi16(dots_01, dots_23) : _mm_unpackhi_epi16(dots_01, dots_23),
                &line.planes[Frame::fixed_plane][first], palette, fixed_colours, pixels + 32 * first);
        }
    }
}

[[gnu::target("avx2")]] void paint_frame(const Frame& frame, std::uint8_t* pixels, std::size_t pitch) {
    const Guns fixed_colours = table_of([](int index) { return digital_colour(index); });
    const auto changes = frame.palettes();
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const Guns palette = table_of([&](int index) { return change->palette[index]; });
        const int end = change + 1 == changes.end() ? screen_height : change[1].first_line;
        for (int y = change->first_line; y < end; ++y) {
            const Frame::Line& line = frame.line(y);
            (line.has_fixed_colours ? paint_line<true> : paint_line<false>)(line, palette, fixed_colours,
                                                                            pixels + y * pitch);
        }
    }
}

}  // namespace

bool paint_by_vectors(const Frame& frame, std::uint8_t* pixels, std::size_t pitch) {
    if (!__builtin_cpu_supports("avx2")) return false;
    paint_frame(frame, pixels, pitch);
    return true;
}

}  // namespace flip98

#else

bool flip98::paint_by_vectors(const Frame& /*frame*/, std::uint8_t* /*pixels*/, std::size_t /*pitch*/) { return false; }

#endif
