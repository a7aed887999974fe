// The Pen's work within VRAM, and on words that are scattered over several rows.
#include <algorithm>

#include "flip98/effects/routines/chargers.hpp"
#include "flip98/effects/routines/pen.hpp"

namespace flip98 {

using namespace chargers;

namespace {

/// Taking a run's address and length from its list, and a word's mask and dots.
constexpr Work next_run{.registers = 1, .loads = 1, .loops = 1};
constexpr Work masked_word{.registers = 1, .loads = 2};

}  // namespace

void Pen::move_dots(int from_dot, int to_dot, int width) {
    // Within one row the run starts at the end towards which it moves, so that no dot is overwritten before it is read.
    const bool leftwards = to_dot > from_dot && to_dot < from_dot + screen_width;
    const int lead = leftwards ? width - 1 : 0;
    const auto bit_of = [&](int dot) { return leftwards ? 15 - (dot + lead) % dots_per_word : dot % dots_per_word; };
    const int early = bit_of(from_dot) > bit_of(to_dot) ? 1 : 0;  // The first step then yields nothing.

    bus_.work(next_row);
    set_egc(port::egc_planes, egc::all_planes);
    set_egc(port::egc_mode, egc::copy_vram);
    set_egc(port::egc_shift, (leftwards ? egc::leftwards : 0) | bit_of(to_dot) << 4 | bit_of(from_dot));
    set_egc(port::egc_length, width - 1);
    bus_.move(charged_word((to_dot + lead) / dots_per_word + (leftwards ? early : -early)),
              charged_word((from_dot + lead) / dots_per_word), divide_up(bit_of(to_dot) + width, dots_per_word) + early,
              leftwards ? Direction::down : Direction::up);
}

void Pen::draw_by_way_of(const MaskedRow& row, int spare_word) {
    bus_.work(next_row * (planes_ + 1));
    bus_.out(port::grcg_mode, grcg::off);
    for (int plane = 0; plane < planes_; ++plane) bus_.upload(word_in(plane, spare_word), row.planes[plane]);
    bus_.out(port::grcg_mode, grcg::tile_write);
    copy_vram_unshifted();
    // Only the words at a rectangle's edges have another mask than the rest.
    for (int first = 0, end = 0; first < row.words(); first = end) {
        const auto mask = load<std::uint16_t>(&row.mask[2 * first]);
        while (end < row.words() && load<std::uint16_t>(&row.mask[2 * end]) == mask) ++end;
        set_egc(port::egc_mask, mask);
        bus_.move(charged_word(row.first_word + first), charged_word(spare_word + first), end - first);
    }
}

void Pen::copy_from_other_page(const RowMask& mask, bool to_back) {
    constexpr Work next_word{.registers = 3, .loops = 1};
    copy_vram_unshifted();
    bus_.work(next_word * mask.words());
    for (int word = 0; word < mask.words(); ++word) {
        const Address at = word_in(0, mask.first_word() + word);
        set_egc(port::egc_mask, mask.word(word));
        screen_.draw_on_back_page(!to_back);
        const std::uint16_t latched = bus_.read16(at);
        screen_.draw_on_back_page(to_back);
        bus_.write16(at, latched);
    }
}

void Pen::copy_vram_unshifted() {
    set_egc(port::egc_planes, egc::all_planes);
    set_egc(port::egc_mode, egc::copy_vram);
    set_egc(port::egc_shift, 0);
    set_egc(port::egc_length, dots_per_word - 1);
}

void Pen::draw_runs(const Picture& picture, const MaskedRuns& runs, std::span<const std::uint8_t> mask) {
    const int words = runs.words();
    const int count = static_cast<int>(runs.runs().size());
    const int passes = 1 + planes_;
    const Work work = next_run * (count * passes) + masked_word * (words * passes);
    bus_.work(work);
    avoid_beam(
        runs.extent().first_word, runs.extent().words,
        {.calls = 14 + passes * std::min(words, count * longest_unrolled_run), .streamed_words = passes * words});

    bus_.out(port::grcg_mode, grcg::read_modify_write);
    set_tiles(bus_, 0);
    bus_.stamp(charged_word(0), runs, mask);
    set_tiles(bus_, 15);
    for (int plane = 0; plane < planes_; ++plane) {
        bus_.out(port::grcg_mode, low_byte(grcg::read_modify_write | all_but(plane)));
        bus_.stamp(charged_word(0), runs, picture.plane(plane));
    }
    bus_.out(port::grcg_mode, grcg::off);
}

}  // namespace flip98
