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
HWY_INLINE void apply_as(const RasterOperation job) {
    const Words tag;
    const std::uint8_t own_dots = low_byte(0xFF >> job.dots_right);
    for (int word = 0; word < job.words; word += static_cast<int>(hn::Lanes(tag))) {
        const Vector old = words_at(job.target + 2 * word);
        Vector dots = words_at(job.input + 2 * word);
        if constexpr (Shifts) {
            dots = choose(hn::Set(tag, make_word(own_dots, own_dots)), hn::ShiftRightSame(dots, job.dots_right),
                          hn::ShiftLeftSame(words_at(job.input + 2 * word - 1), 8 - job.dots_right));
        }
        if constexpr (!OnlyCopies) {
            dots = choose(dots, choose(old, hn::Set(tag, job.both), hn::Set(tag, job.source)),
                          choose(old, hn::Set(tag, job.destination), hn::Set(tag, job.neither)));
        }
        const Vector mask = hn::And(hn::LoadU(tag, job.run_masks + word), hn::Set(tag, job.writable));
        hn::StoreU(choose(mask, dots, old), tag, reinterpret_cast<std::uint16_t*>(job.target + 2 * word));
    }
}

void apply_operation(const RasterOperation& job) {
    const bool only_copies = (job.neither | job.destination) == 0 && (job.source & job.both) == 0xFFFF;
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
