#include "flip98/effects/flip.hpp"

#include <algorithm>
#include <utility>

namespace flip98 {
namespace {

constexpr Beat first_sync{.sync = Frames{1}};

}  // namespace

bool is_inset(const Arguments& arguments) {
    return !covers_screen(arguments.area()) && arguments.choice_as<PaletteRule>("palette") != PaletteRule::new_palette;
}

Flip::Flip(Screen& on, const Arguments& given, Picture old_picture, Picture new_picture)
    : screen{on},
      arguments{given},
      pace{on.bus(), given.duration("speed"), given.ease()},
      area{given.area()},
      old_{std::move(old_picture)},
      new_{covers_screen(area)
               ? std::move(new_picture)
               : inset_picture(old_, new_picture, area, given.choice_as<PaletteRule>("palette"), on.colours())},
      target_{new_},
      morphed_{old_.palette},
      inset_{is_inset(given)},
      in_place_{inset_} {}

Effect Flip::load_back_page(const Picture& picture) {
    screen.draw_on_back_page(true);
    co_await load_page(screen, picture);
    screen.draw_on_back_page(false);
}

Effect Flip::begin() {
    if (screen.has_back_page() && !in_place_) co_await load_back_page(target_);
}

Effect Flip::share_palette(PaletteRule rule) {
    const Pairing pairing = screen.has_back_page() ? Pairing::nearest : Pairing::own_indices;
    const PalettePlan plan =
        inset_ ? plan_inset(old_, target_) : plan_palette(old_, target_, rule, screen.colours(), pairing);
    plan_ = plan;
    new_indices_ = plan.new_indices;
    if (plan.new_indices != same_indices) new_ = target_.remapped(plan.new_indices);
    new_.palette = plan.last;
    if (plan.old_indices != same_indices) {
        old_ = old_.remapped(plan.old_indices);
        co_await copy(screen, old_, whole_screen);
    }
}

Effect Flip::begin_mixing() {
    co_await begin();
    co_await share_palette(arguments.choice_as<PaletteRule>("palette"));
    if (!same_dots(new_, target_) || (!covers_screen(area) && !inset_)) leave_time_to_redraw();
}

Effect Flip::begin_mixing_pages(bool new_behind) {
    end_by_page_flip();
    co_await share_palette(arguments.choice_as<PaletteRule>("palette"));
    co_await load_back_page(new_behind ? new_ : old_);
    reloads_ = !new_behind || !same_dots(new_, target_);
    if (reloads_) pace.leave_time(time_to_copy_screen(screen));
    new_behind_ = new_behind;
}

void Flip::exchange_new_indices(int first, int second) {
    IndexMap map = same_indices;
    std::swap(map[first], map[second]);
    new_ = new_.remapped(map);
    for (std::uint8_t& index : new_indices_) index = map[index];
    std::swap(new_.palette[first], new_.palette[second]);
    if (!same_dots(new_, target_)) leave_time_to_redraw();
}

void Flip::leave_time_to_redraw() {
    if (screen.has_back_page()) return;
    const int count = std::max(1, static_cast<int>(closing_redraws(new_.palette).size()));
    const int more = count - std::exchange(planned_redraws_, std::max(planned_redraws_, count));
    if (more > 0) pace.leave_time(more * time_to_copy_screen(screen));
}

/// None if they would take too long. One redraw in the wrong colours must then do.
std::vector<Redraw> Flip::closing_redraws(const Palette& shown) const {
    constexpr int always_worth_it = 3;
    if (screen.has_back_page() || in_place_ || !covers_screen(area)) return {};
    std::vector<Redraw> redraws = redraws_to_own_indices(target_, {shown, new_indices_}, screen.colours());
    const auto count = std::ssize(redraws);
    if (count > always_worth_it && count * time_to_copy_screen(screen) > arguments.duration("speed") / 2) return {};
    return redraws;
}

void Flip::morph_at_once() {
    if (plan_) plan_->first = plan_->last;
}

Effect Flip::wait_for(Beat beat) {
    co_await pace.until(beat);
    if (!plan_) co_return;
    const Palette palette = morphed(plan_->first, plan_->last, beat.to, beat.steps);
    if (std::exchange(morphed_, palette) != palette) screen.set_palette(palette);
}

Effect Flip::wait_for(Beat beat, Part half) {
    const int before = half == Part::in ? beat.steps : 0;
    return wait_for(half == Part::both ? beat : Beat{before + beat.from, before + beat.to, 2 * beat.steps, beat.sync});
}

Effect Flip::finish() {
    if (reloads_) {
        if (new_behind_) {
            co_await screen.blanking();
            screen.swap_pages();
        }
        co_await load_back_page(target_);
    }
    co_await show_target(true, target_.palette);
}

Effect Flip::cut() {
    const bool comes_down_over_old = !screen.has_back_page() && screen.equipment().analog_palette && !in_place_ &&
                                     covers_screen(area) && !screen.scrolled();
    return comes_down_over_old ? cut_in_shared_palette() : cut_unseen();
}

Effect Flip::cut_unseen() { return show_target(false, target_.palette); }

Effect Flip::cut_in_shared_palette() {
    if (!plan_) co_await share_palette(PaletteRule::automatic);
    co_await screen.blanking();
    screen.set_palette(new_.palette);
    co_await copy(screen, new_, whole_screen);
    planned_redraws_ = same_dots(new_, target_) ? 0 : 1;
    co_await show_target(true, target_.palette);

    // The effect goes on, with the picture in its own indices.
    plan_.reset();
    new_ = target_;
    new_indices_ = same_indices;
}

Effect Flip::show_target(bool drawn, Palette palette) {
    const bool scrolled = screen.scrolled();
    co_await screen.blanking();
    if (scrolled) co_await screen.scroll_to({});
    const std::vector<Redraw> redraws = drawn ? closing_redraws(screen.palette()) : std::vector<Redraw>{};
    for (const Redraw& redraw : redraws) {
        screen.set_palette(redraw.palette);
        const Picture picture = target_.remapped(redraw.indices);
        co_await copy(screen, picture, whole_screen);
        co_await screen.blanking();
    }
    const bool leaves_palette = in_place_ && palette == morphed_;  // Something else may be ramping it.
    if (screen.palette() != palette && !leaves_palette) screen.set_palette(palette);
    morphed_ = palette;
    if (in_place_) {
        if (!drawn) co_await copy(screen, target_, area);
    } else if (screen.has_back_page()) {
        screen.swap_pages();
    } else if (redraws.empty() && (!drawn || scrolled || planned_redraws_ > 0)) {
        co_await copy(screen, target_, whole_screen);
    }
}

void Flip::keep_dots_if_flat() {
    const std::optional<Rgb444> colour = only_colour_of(target_);
    if (!colour || same_dots(old_, target_)) return;
    target_ = old_;
    target_.palette = all_of_colour(*colour);
    new_ = target_;
}

Effect Flip::begin_if_needed() {
    if (!same_dots(old_, target_)) co_await begin();
}

Effect Flip::change_dots(Palette palette) {
    co_await pace.until(first_sync);  // The first frame is the old picture's.
    const Effect change = same_dots(old_, target_) ? change_palette(palette) : show_target(false, palette);
    co_await change;
}

Effect Flip::change_picture() {
    co_await pace.until(first_sync);
    const Effect change = same_dots(old_, target_) ? change_palette(target_.palette) : cut();
    co_await change;
}

Effect Flip::change_palette(Palette palette) {
    if (std::exchange(morphed_, palette) == palette) co_return;
    co_await screen.blanking();
    screen.set_palette(palette);
}

}  // namespace flip98
