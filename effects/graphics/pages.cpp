#include "flip98/effects/graphics/pages.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/routines/chargers.hpp"
#include "flip98/effects/routines/choice.hpp"

namespace flip98::graphics {
namespace {

constexpr Work next_word{.registers = 3, .loops = 1};

constexpr std::uint8_t odd_lines_shown = 0x08;

void copy_row_by_egc(const Canvas& to, const RowMask& mask) {
    const Bus bus = to.bus();
    bus.work(next_word * mask.words());
    for (int word = 0; word < mask.words(); ++word) {
        const Address at = address::planes[0] + 2 * (mask.first_word() + word);
        if (word == 0 || mask.word(word) != mask.word(word - 1)) bus.out16(port::egc_mask, mask.word(word));
        to.screen.draw_on_back_page(to.page == Side::shown);
        const std::uint16_t latched = bus.read16(at);
        to.screen.draw_on_back_page(to.page == Side::hidden);
        bus.write16(at, latched);
    }
}

void copy_row_through_memory(const Canvas& to, const RowMask& mask, Method method) {
    std::array<RowMask::Buffer, plane_count> buffers;
    MaskedRow row{.first_word = mask.first_word(), .mask = mask.bytes()};
    to.screen.draw_on_back_page(to.page == Side::shown);
    for (int plane = 0; plane < to.screen.planes(); ++plane) {
        const std::span dots = std::span{buffers[plane]}.first(row.mask.size());
        to.bus().download(address::planes[plane] + 2 * row.first_word, dots);
        row.planes[plane] = dots;
    }
    to.screen.draw_on_back_page(to.page == Side::hidden);
    Pen pen{to.screen, method};
    pen.draw(row);
    pen.put_down();
}

}  // namespace

Effect copy_page(Canvas to, Mesh mesh) {
    const Bus bus = to.bus();
    if (!to.screen.has_back_page()) throw Error{"{}", bus.profile().lacking("second page")};
    const Rect area = to.visible(whole_screen);
    const Method method = choose_method(to.screen, mesh == Mesh{} ? Method::cpu : Method::egc);
    const bool by_egc = method == Method::egc;

    to.enter();
    Pen egc{to.screen, by_egc ? Method::egc : Method::cpu};
    if (by_egc) {
        bus.out16(port::egc_planes, chargers::egc::all_planes);
        bus.out16(port::egc_mode, chargers::egc::copy_vram);
        bus.out16(port::egc_shift, 0);
        bus.out16(port::egc_length, dots_per_word - 1);
    }
    for (int y = area.y; y < area.y + area.height; ++y) {
        if (mesh.row(y) == 0) continue;
        RowMask mask{to.vram_dot(area.x, y), area.width};
        mask.keep(mesh.row(y));
        by_egc ? copy_row_by_egc(to, mask) : copy_row_through_memory(to, mask, method);
        co_await bus.give_way();
    }
    egc.put_down();
    to.leave();
}

Effect set_line_mode(Screen& screen, LineMode mode) {
    const Bus bus = screen.bus();
    co_await screen.blanking();
    bus.block(bus.gdc_wait());
    bus.out(port::graphics_command, gdc_command::csrform);
    bus.out(port::graphics_parameter, mode == LineMode::lines_400 ? 0 : 1);
    bus.out(port::mode_1, mode == LineMode::lines_200_striped ? odd_lines_shown + 1 : odd_lines_shown);
}

}  // namespace flip98::graphics
