#include "flip98/effects/graphics/cels.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/easing.hpp"
#include "flip98/effects/routines/choice.hpp"
#include "flip98/effects/routines/main_memory.hpp"

namespace flip98::graphics {
namespace {

/// A look-up in the sine table, and a multiplication.
constexpr Work wave_row{.registers = 10, .shifts = 1, .loads = 2};

/// A plain copy gains only from the EGC's shifter. A masked one gains from either charger, which spares it the reads.
Method method_for(const Canvas& canvas, bool masked, bool shifts, int width) {
    const bool wide = width >= narrowest_for_charger;
    return masked && wide ? choose_method(canvas.screen, Method::egc) : choose_egc_if(canvas.screen, shifts && wide);
}

/// The part of a screen row that a cel's row reaches, and the dot of the cel's planes that comes first in it.
struct Reach {
    Rect row;
    int from_dot;
};

Reach reach_of(Bus bus, const Cel& cel, const Placement& placement, Rect within) {
    const auto& [from, at, mesh, wave] = placement;
    if (wave.amplitude != 0) bus.work(wave_row);
    const int left = at.x + wave.offset(within.y - at.y);
    const Rect row = intersection(within, {left, within.y, from.width, 1});
    return {row, 8 * cel.picture.stride() * (from.y + within.y - at.y) + from.x + row.x - left};
}

void copy_row(Pen& pen, const Canvas& canvas, const Cel& cel, const Placement& placement, Rect within) {
    const auto [row, from_dot] = reach_of(canvas.bus(), cel, placement, within);
    if (!is_empty(row)) pen.copy(cel.picture, from_dot, canvas.vram_dot(row.x, row.y), row.width);
}

void check_within(const Cel& cel, Rect from) {
    const Rect inside = intersection(from, cel.whole());
    if (inside.width == from.width && inside.height == from.height) return;
    throw Error{"{}x{} dots at ({}, {}) are not all inside a picture of {}x{}",
                from.width,
                from.height,
                from.x,
                from.y,
                cel.picture.width(),
                cel.picture.height()};
}

}  // namespace

int Wave::offset(int row) const {
    if (amplitude == 0 || wavelength <= 0) return 0;
    return sine(amplitude, std::int64_t{phase} * wavelength + 360 * row, 360 * wavelength);
}

Rect Placement::bounds() const {
    const int sway = std::abs(wave.amplitude);
    return {at.x - sway, at.y, from.width + 2 * sway, from.height};
}

CelRow::CelRow(const Canvas& canvas, const Cel& cel, const Placement& placement, Rect within) {
    const auto [row, from_dot] = reach_of(canvas.bus(), cel, placement, within);
    if (is_empty(row)) return;
    mask_ = RowMask{canvas.vram_dot(row.x, row.y), row.width};
    if (cel.shape) mask_.keep(cel.shape->bytes(), from_dot);
    mask_.keep(placement.mesh.row(row.y));
    const int first_dot = from_dot - mask_.lead() + mask_.trim() * dots_per_word;

    const int planes = canvas.screen.planes();
    if (first_dot % 8 != 0) canvas.bus().work(word_shift * (mask_.words() * (planes + (cel.shape ? 1 : 0))));
    row_ = {.first_word = mask_.first_word(), .mask = mask_.bytes()};
    for (int plane = 0; plane < planes; ++plane) {
        const std::span dots = std::span{planes_[plane]}.first(row_.mask.size());
        extract_dots(cel.picture.plane(plane), first_dot, dots);
        row_.planes[plane] = dots;
    }
}

Effect put(Canvas canvas, const Cel& cel, Placement placement) {
    const auto [from, at, mesh, wave] = placement;
    const Rect area = canvas.visible(placement.bounds());
    if (is_empty(from) || is_empty(area)) co_return;
    check_within(cel, from);
    const bool masked = cel.shape || mesh != Mesh{};
    const bool wavy = wave.amplitude != 0;

    canvas.enter();
    Pen pen{canvas.screen, method_for(canvas, masked, wavy || (from.x - at.x) % 8 != 0, area.width)};
    for (int y = area.y; y < area.y + area.height; ++y) {
        const Rect within{area.x, y, area.width, 1};
        if (masked) {
            const CelRow row{canvas, cel, placement, within};
            if (row.dots().words() > 0) pen.draw(row.dots());
        } else {
            copy_row(pen, canvas, cel, placement, within);
        }
        co_await canvas.bus().give_way();
    }
    pen.put_down();
    canvas.leave();
}

Effect SavedArea::save(Canvas canvas, Rect area) {
    area_ = canvas.visible(area);
    if (is_empty(area_)) co_return;
    const int words = RowMask{area_.x, area_.width}.words();
    Picture& kept = words_.picture = Picture{words * dots_per_word, area_.height};

    canvas.enter();
    for (int row = 0; row < area_.height; ++row) {
        const int first_word = canvas.vram_dot(area_.x, area_.y + row) / dots_per_word;
        canvas.bus().work(Pen::next_row * canvas.screen.planes());
        for (int plane = 0; plane < canvas.screen.planes(); ++plane) {
            canvas.bus().download(address::planes[plane] + 2 * first_word,
                                  kept.plane(plane).subspan(row * 2 * words, 2 * words));
        }
        co_await canvas.bus().give_way();
    }
    canvas.leave();
}

Effect SavedArea::restore(Canvas canvas) const { return put(canvas, words_, {within_words(), {area_.x, area_.y}}); }

}  // namespace flip98::graphics
