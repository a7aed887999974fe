#include "flip98/scene/commands/overdraw.hpp"

namespace flip98 {

Overdraw::Overdraw(const Machine& machine) : machine_{&machine}, solid_(plane_bytes) {
    for (int plane = 0; plane < plane_count; ++plane) before_[plane].assign(shown(plane), shown(plane) + plane_bytes);
}

void Overdraw::add(const graphics::Canvas& canvas, const graphics::Shape& solid) {
    for (const graphics::Run& run : solid) {
        const Rect row = canvas.visible({run.x, run.y, run.width, 1});
        if (is_empty(row)) continue;
        const RowMask mask{canvas.vram_dot(row.x, row.y), row.width};
        int at = 2 * mask.first_word();
        for (const std::uint8_t dots : mask.bytes()) solid_[at++] |= dots;
    }
}

bool Overdraw::update(graphics::SavedArea& saved, const graphics::Canvas& canvas) const {
    const Rect area = saved.area();
    Picture& kept = saved.words().picture;
    const std::array now{shown(0), shown(1), shown(2), shown(3)};
    bool whole = true;
    for (int row = 0; row < area.height; ++row) {
        const RowMask mask{canvas.vram_dot(area.x, area.y + row), area.width};
        for (int column = 0; column < 2 * mask.words(); ++column) {
            const int at = 2 * mask.first_word() + column;
            int drawn = solid_[at];
            for (int plane = 0; plane < plane_count; ++plane) drawn |= before_[plane][at] ^ now[plane][at];
            whole = whole && (mask.bytes()[column] & ~drawn) == 0;
            for (int plane = 0; drawn != 0 && plane < plane_count; ++plane) {
                std::uint8_t& dots = kept.plane(plane)[row * kept.stride() + column];
                dots = low_byte((dots & ~drawn) | (now[plane][at] & drawn));
            }
        }
    }
    return whole;
}

const std::uint8_t* Overdraw::shown(int plane) const {
    const GraphicsMemory& memory = machine_->chips().graphics;
    return memory.page(memory.shown_page()).plane(plane);
}

}  // namespace flip98
