#include "flip98/effects/graphics/pages.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/routines/choice.hpp"

namespace flip98::graphics {
namespace {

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
    for (int y = area.y; y < area.y + area.height; ++y) {
        if (mesh.row(y) == 0) continue;
        RowMask mask{to.vram_dot(area.x, y), area.width};
        mask.keep(mesh.row(y));
        by_egc ? egc.copy_from_other_page(mask, to.page == Side::hidden) : copy_row_through_memory(to, mask, method);
        co_await bus.give_way();
    }
    egc.put_down();
    to.leave();
}

}  // namespace flip98::graphics
