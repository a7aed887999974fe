// Highway compiles this file once for each instruction set, and picks one at run time.
#include "flip98/vram/raster_operation.hpp"

#include "flip98/base/bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster_operation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace flip98::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint16_t, 16>;
using Vector = hn::Vec<Words>;

HWY_INLINE Vector choose(Vector mask, Vector ones, Vector zeros) {
    return hn::OrAnd(hn::AndNot(mask, zeros), mask, ones);
}

HWY_INLINE Vector words_at(const std::uint8_t* bytes) {
    return hn::LoadU(Words{}, reinterpret_cast<const std::uint16_t*>(bytes));
}

template <bool Shifts, bool OnlyCopies>
HWY_INLINE void apply_as(const RasterOperation& job) {
    const Words tag;
    const int words = job.words;
    const int dots_right = job.dots_right;
    const std::uint16_t* const run_masks = job.run_masks;
    const Vector own_dots = hn::Set(tag, low_word(0x0101 * (0xFF >> dots_right)));
    for (int plane = 0; plane < plane_count; ++plane) {
        if (word_of(job.writable, plane) == 0) continue;
        const auto of_plane = [&](Quad quad) { return word_of(quad, plane); };
        const Vector writable = hn::Set(tag, of_plane(job.writable));
        const std::array results{of_plane(job.results[0]), of_plane(job.results[1]), of_plane(job.results[2]),
                                 of_plane(job.results[3])};
        std::uint8_t* const target = job.target + plane * plane_bytes;
        const std::uint8_t* const input = job.input[plane];
        for (int word = 0; word < words; word += static_cast<int>(hn::Lanes(tag))) {
            const Vector old = words_at(target + 2 * word);
            Vector dots = words_at(input + 2 * word);
            if constexpr (Shifts) {
                dots = choose(own_dots, hn::ShiftRightSame(dots, dots_right),
                              hn::ShiftLeftSame(words_at(input + 2 * word - 1), 8 - dots_right));
            }
            if constexpr (!OnlyCopies) {
                dots = choose(dots, choose(old, hn::Set(tag, results[3]), hn::Set(tag, results[2])),
                              choose(old, hn::Set(tag, results[1]), hn::Set(tag, results[0])));
            }
            const Vector mask = hn::And(hn::LoadU(tag, run_masks + word), writable);
            hn::StoreU(choose(mask, dots, old), tag, reinterpret_cast<std::uint16_t*>(target + 2 * word));
        }
    }
}

void apply_operation(const RasterOperation& job) {
    const bool only_copies = (job.results[0] | job.results[1] | ~(job.results[2] & job.results[3])) == 0;
    if (!only_copies) {
        apply_as<true, false>(job);
    } else if (job.dots_right != 0) {
        apply_as<true, true>(job);
    } else {
        apply_as<false, true>(job);
    }
}

}  // namespace flip98::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flip98 {

HWY_EXPORT(apply_operation);

void RasterOperation::apply() const { HWY_DYNAMIC_DISPATCH(apply_operation)(*this); }

}  // namespace flip98
#endif
