#include "flip98/effects/routines/pen.hpp"

#include <algorithm>

#include "flip98/effects/routines/chargers.hpp"
#include "flip98/effects/routines/main_memory.hpp"

namespace flip98 {

using namespace chargers;

namespace {

// The CPU's work in the loops of a period assembly routine.
constexpr Work mask_word{.registers = 1, .loads = 1, .stores = 1};

std::uint16_t mask_at(const MaskedRow& row, int word) { return load<std::uint16_t>(&row.mask[2 * word]); }

bool is_full(std::span<const std::uint8_t> mask) {
    return mask.empty() || (mask[0] == 0xFF && std::equal(mask.begin() + 1, mask.end(), mask.begin()));
}

bool is_uniform(std::span<const std::uint8_t> mask) { return std::equal(mask.begin() + 2, mask.end(), mask.begin()); }

template <typename AnyBus>
void draw_word(AnyBus& bus, const MaskedRow& row, int plane, int word) {
    const Address at = word_in(plane, row.first_word + word);
    const std::uint8_t* const dots = &row.planes[plane][2 * word];
    switch (mask_at(row, word)) {
        case 0xFFFF: bus.write16(at, load<std::uint16_t>(dots), Instruction::movs); break;
        case 0x00FF: bus.write8(at, dots[0], Instruction::movs); break;
        case 0xFF00: bus.write8(at + 1, dots[1], Instruction::movs); break;
        default: bus.blend(at, {dots, 2}, row.mask.subspan(2 * word, 2));
    }
}

}  // namespace

Pen::Pen(Screen& screen, Method method)
    : screen_{screen},
      bus_{screen.bus()},
      method_{method},
      planes_{screen.planes()},
      prices_{prices_of(bus_.costs(), method)} {
    if (method_ != Method::egc) return;
    bus_.out(port::grcg_mode, grcg::tile_write);
    for (const std::uint8_t value : {mode_2::unlock, mode_2::egc_on, mode_2::lock}) bus_.out(port::mode_2, value);
    set_egc(port::egc_sources, egc::pattern_register);
    set_egc(port::egc_mask, 0xFFFF);
}

void Pen::put_down() const {
    if (method_ == Method::egc) {
        bus_.out16(port::egc_planes, egc::all_planes);
        bus_.out16(port::egc_mask, 0xFFFF);
        for (const std::uint8_t value : {mode_2::unlock, mode_2::egc_off, mode_2::lock}) bus_.out(port::mode_2, value);
    }
    if (method_ != Method::cpu) bus_.out(port::grcg_mode, grcg::off);
}

void Pen::draw(const MaskedRow& row) {
    bus_.work(next_row * planes_);
    if (method_ == Method::cpu) draw_by_cpu(row);
    if (method_ == Method::grcg) draw_by_grcg(row);
    if (method_ == Method::egc) draw_by_egc(row);
}

void Pen::copy(const Picture& picture, int from_dot, int to_dot, int width) {
    if (method_ == Method::egc) {
        copy_by_egc(picture, from_dot, to_dot, width);
        return;
    }
    MaskedRow row = row_for(to_dot, width);
    const int first_dot = from_dot - to_dot % dots_per_word;
    if (first_dot % 8 != 0) bus_.work(word_shift * (row.words() * planes_));
    for (int plane = 0; plane < planes_; ++plane) {
        if (first_dot % dots_per_word == 0) {
            row.planes[plane] = picture.plane(plane).subspan(first_dot / 8, row.mask.size());
        } else {
            extract_dots(picture.plane(plane), first_dot, std::span{buffers_[plane]}.first(row.mask.size()));
        }
    }
    draw(row);
}

void Pen::fill(int to_dot, int width, int index) {
    const MaskedRow row = row_for(to_dot, width);
    if (to_dot % dots_per_word != 0 || width % dots_per_word != 0) {
        for (int plane = 0; plane < planes_; ++plane) buffers_[plane].fill(bit(index, plane) ? 0xFF : 0x00);
        draw(row);
        return;
    }
    bus_.work(next_row * (method_ == Method::cpu ? planes_ : 1));
    if (method_ == Method::cpu) {
        avoid_beam(row.first_word, row.words(), {.calls = planes_, .streamed_words = planes_ * row.words()});
        bus_.together([&](auto& bus) {
            for (int plane = 0; plane < planes_; ++plane) {
                bus.fill(word_in(plane, row.first_word), row.words(), bit(index, plane) ? 0xFFFF : 0x0000);
            }
        });
        return;
    }
    if (method_ == Method::grcg) {
        bus_.out(port::grcg_mode, grcg::tile_write);
        set_tiles(bus_, index);
    } else {
        set_egc(port::egc_planes, egc::all_planes);
        set_egc(port::egc_sources, egc::foreground);
        set_egc(port::egc_foreground, index);
        set_egc(port::egc_mode, egc::write_pattern);
        set_egc(port::egc_shift, 0);
        set_egc(port::egc_length, dots_per_word - 1);
    }
    bus_.fill(charged_word(row.first_word), row.words(), 0xFFFF);
}

/// Whole words and whole bytes are stored. Only the others need reading first.
void Pen::draw_by_cpu(const MaskedRow& row) const {
    const int words = row.words();
    const int first = mask_at(row, 0) == 0xFFFF ? 0 : 1;
    const int end = std::max(first, mask_at(row, words - 1) == 0xFFFF ? words : words - 1);
    const auto middle = [&](std::span<const std::uint8_t> bytes) {
        return bytes.subspan(2 * first, 2 * (end - first));
    };
    const bool solid = is_full(middle(row.mask));

    const int streamed = solid ? end - first : 0;
    avoid_beam(row.first_word, words, {planes_, planes_ * streamed, planes_ * (words - streamed)});
    bus_.together([&, planes = planes_](auto& bus) {
        for (int plane = 0; plane < planes; ++plane) {
            if (!solid) {
                bus.blend(word_in(plane, row.first_word), row.planes[plane], row.mask);
                continue;
            }
            if (first > 0) draw_word(bus, row, plane, 0);
            if (streamed == 1) draw_word(bus, row, plane, first);
            if (streamed > 1) bus.upload(word_in(plane, row.first_word + first), middle(row.planes[plane]));
            if (end < words) draw_word(bus, row, plane, end);
        }
    });
}

/// Clears the masked dots in all planes at once, then sets each plane's own.
void Pen::draw_by_grcg(const MaskedRow& row) {
    keep_masked_dots(row);
    avoid_beam(row.first_word, row.words(), {10 + 2 * planes_, (1 + planes_) * row.words()});
    bus_.out(port::grcg_mode, grcg::read_modify_write);
    set_tiles(bus_, 0);
    bus_.upload(charged_word(row.first_word), row.mask);
    set_tiles(bus_, 15);
    for (int plane = 0; plane < planes_; ++plane) {
        bus_.out(port::grcg_mode, low_byte(grcg::read_modify_write | all_but(plane)));
        bus_.upload(charged_word(row.first_word), buffered(plane, row.words()));
    }
}

/// The mask register serves if every word of the row has the same mask. Otherwise it goes as with the GRCG.
void Pen::draw_by_egc(const MaskedRow& row) {
    const bool uniform = is_uniform(row.mask);
    if (!uniform) keep_masked_dots(row);
    set_egc(port::egc_shift, 0);
    set_egc(port::egc_length, dots_per_word - 1);
    set_egc(port::egc_mask, uniform ? mask_at(row, 0) : 0xFFFF);
    avoid_beam(row.first_word, row.words(), {4 + 2 * planes_, (1 + planes_) * row.words()});
    if (!uniform) {
        set_egc(port::egc_planes, egc::all_planes);
        set_egc(port::egc_mode, egc::clear_by_cpu_data);
        bus_.upload(charged_word(row.first_word), row.mask);
    }
    set_egc(port::egc_mode, uniform ? egc::copy_cpu_data : egc::or_cpu_data);
    for (int plane = 0; plane < planes_; ++plane) {
        set_egc(port::egc_planes, egc::all_planes | all_but(plane));
        bus_.upload(charged_word(row.first_word), uniform ? row.planes[plane] : buffered(plane, row.words()));
    }
}

/// The shifter moves the dots and masks both ends.
void Pen::copy_by_egc(const Picture& picture, int from_dot, int to_dot, int width) {
    const int source_bit = from_dot % dots_per_word;
    const int target_bit = to_dot % dots_per_word;
    const int words = divide_up(target_bit + width, dots_per_word);
    const int early = source_bit > target_bit ? 1 : 0;  // The first step then yields nothing.

    bus_.work(next_row * planes_);
    set_egc(port::egc_mode, egc::copy_cpu_data);
    set_egc(port::egc_shift, target_bit << 4 | source_bit);
    set_egc(port::egc_length, width - 1);
    avoid_beam(to_dot / dots_per_word, words, {2 * planes_, planes_ * (words + early)});
    for (int plane = 0; plane < planes_; ++plane) {
        extract_dots(picture.plane(plane), from_dot - source_bit,
                     std::span{buffers_[plane]}.first(2 * (words + early)));
        set_egc(port::egc_planes, egc::all_planes | all_but(plane));
        bus_.upload(charged_word(to_dot / dots_per_word - early), buffered(plane, words + early));
    }
}

void Pen::keep_masked_dots(const MaskedRow& row) {
    const Work fetch_mask{.loads = is_uniform(row.mask) ? 0 : 1};
    bus_.work((mask_word + fetch_mask) * (row.words() * planes_));
    for (int plane = 0; plane < planes_; ++plane) {
        combine_bytes(row.mask, row.planes[plane].data(), buffers_[plane].data(), std::bit_and{});
    }
}

/// The words that a run of dots touches, with its dots still to be put in the buffers.
MaskedRow Pen::row_for(int to_dot, int width) {
    const int lead = to_dot % dots_per_word;
    if (lead != edges_.lead() || width != edges_width_) edges_ = {lead, width};
    edges_width_ = width;
    const int words = edges_.words();
    return {to_dot / dots_per_word,
            {buffered(0, words), buffered(1, words), buffered(2, words), buffered(3, words)},
            edges_.bytes()};
}

void Pen::avoid_beam(int first_word, int words, Budget budget) const {
    screen_.let_beam_pass(first_word, words,
                          bus_.costs().posting + budget.calls * prices_.call +
                              budget.streamed_words * prices_.streamed + budget.blended_words * prices_.blended);
}

Pen::Prices Pen::prices_of(const Costs& costs, Method method) {
    const Duration write = method == Method::grcg ? costs.visible.rmw_write : costs.visible.write;
    return {costs.of(rep_prefix) + costs.out + costs.of(Instruction::movs) + costs.port,
            std::max(costs.of(Instruction::rep_movs), costs.of(Instruction::rep_stos)) + write,
            costs.of(blend_fetch + blend_merge) + costs.of(Instruction::get) + costs.of(Instruction::stos) +
                costs.visible.read + write};
}

void Pen::set_egc(Port port, int value) {
    if (std::exchange(egc_registers_[port::register_number(port, port::egc_planes)], value) != value) {
        bus_.out16(port, low_word(value));
    }
}

}  // namespace flip98
