#include "flip98/vram/raster_operation.hpp"

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

/// A loop that compilers make vector code of, with no tail.
template <bool Shifts, bool OnlyCopies>
void apply_to_plane(const RasterOperation& job, int plane, std::uint8_t* __restrict target,
                    const std::uint8_t* __restrict input, const std::uint16_t* __restrict run_masks) {
    constexpr int vector_words = RasterOperation::overrun / 2;
    // As a product, a shift to the left stays 16 bits wide.
    static constexpr std::array<std::uint16_t, 8> factors{256, 128, 64, 32, 16, 8, 4, 2};
    const auto of_plane = [&](Quad quad) { return word_of(quad, plane); };
    const std::uint16_t writable = of_plane(job.writable);
    const std::array results{of_plane(job.results[0]), of_plane(job.results[1]), of_plane(job.results[2]),
                             of_plane(job.results[3])};
    const int dots_right = job.dots_right & 7;
    const std::uint16_t own_dots = low_word(0x0101 * (0xFF >> dots_right));
    const std::uint16_t leftwards = factors[dots_right];
    const int words = (job.words + vector_words - 1) & -vector_words;
    for (int word = 0; word < words; ++word) {
        const auto old = load<std::uint16_t>(target + 2 * word);
        auto dots = load<std::uint16_t>(input + 2 * word);
        if constexpr (Shifts) {
            const auto before = load<std::uint16_t>(input + 2 * word - 1);
            dots = select(own_dots, low_word(dots >> dots_right), low_word(before * leftwards));
        }
        if constexpr (!OnlyCopies) {
            dots = select(dots, select(old, results[3], results[2]), select(old, results[1], results[0]));
        }
        store(target + 2 * word, select(low_word(run_masks[word] & writable), dots, old));
    }
}

template <bool Shifts, bool OnlyCopies>
void apply_as(const RasterOperation& job) {
    for (int plane = 0; plane < plane_count; ++plane) {
        if (word_of(job.writable, plane) == 0) continue;
        apply_to_plane<Shifts, OnlyCopies>(job, plane, job.target + plane * Page::plane_stride, job.input[plane],
                                           job.run_masks);
    }
}

}  // namespace

void RasterOperation::apply() const {
    const bool only_copies = (results[0] | results[1] | ~(results[2] & results[3])) == 0;
    if (!only_copies) {
        apply_as<true, false>(*this);
    } else if (dots_right != 0) {
        apply_as<true, true>(*this);
    } else {
        apply_as<false, true>(*this);
    }
}

}  // namespace flip98
