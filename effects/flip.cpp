#include "flip98/effects/flip.hpp"

#include <algorithm>
#include <utility>

namespace flip98 {
namespace {

bool same_dots(const Picture& a, const Picture& b) {
    for (int plane = 0; plane < plane_count; ++plane) {
        if (!std::ranges::equal(a.plane(plane), b.plane(plane))) return false;
    }
    return true;
}

}  // namespace

Flip::Flip(Screen& on, const Arguments& given, Picture old_picture, Picture new_picture)
    : screen{on},
      arguments{given},
      pace{on.bus(), given.duration("speed")},
      old_{std::move(old_picture)},
      new_{new_picture},
      target_{std::move(new_picture)} {}

Effect Flip::begin() {
    if (!screen.has_back_page()) co_return;
    screen.draw_on_back_page(true);
    co_await load_page(screen, target_);
    screen.draw_on_back_page(false);
}

Effect Flip::begin_mixing() {
    co_await begin();
    const PalettePlan plan = plan_palette(old_, target_, arguments.choice_as<PaletteRule>("palette"), screen.colours());
    plan_ = plan;
    new_ = target_.remapped(plan.new_indices);
    new_.palette = plan.last;
    if (!same_dots(new_, target_)) leave_time_to_redraw();
    if (plan.old_indices != same_indices) {
        old_ = old_.remapped(plan.old_indices);
        co_await copy(screen, old_, whole_screen);
    }
}

void Flip::exchange_new_indices(int first, int second) {
    IndexMap map = same_indices;
    std::swap(map[first], map[second]);
    new_ = new_.remapped(map);
    std::swap(new_.palette[first], new_.palette[second]);
    if (!same_dots(new_, target_)) leave_time_to_redraw();
}

void Flip::leave_time_to_redraw() {
    if (!screen.has_back_page() && !std::exchange(redraws_, true)) pace.leave_time(time_to_copy_screen(screen));
}

void Flip::morph_at_once() {
    if (plan_) plan_->first = plan_->last;
}

Effect Flip::wait_for(Beat beat) {
    co_await pace.until(beat);
    if (!plan_) co_return;
    Palette palette{};
    std::ranges::transform(plan_->first, plan_->last, palette.begin(),
                           [&](Rgb444 first, Rgb444 last) { return mixed(first, last, beat.to, beat.steps); });
    if (palette != screen.palette()) screen.set_palette(palette);
}

Effect Flip::finish() { return end(true); }
Effect Flip::cut() { return end(false); }

Effect Flip::end(bool drawn) {
    const bool scrolled = screen.origin() != Point{};
    co_await screen.blanking();
    if (scrolled) co_await screen.scroll_to({});
    if (screen.palette() != target_.palette) screen.set_palette(target_.palette);
    if (screen.has_back_page()) {
        screen.swap_pages();
    } else if (!drawn || scrolled || redraws_) {
        co_await copy(screen, target_, whole_screen);
    }
}

}  // namespace flip98
