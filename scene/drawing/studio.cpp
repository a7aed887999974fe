#include "flip98/scene/drawing/studio.hpp"

#include "flip98/effects/graphics/pages.hpp"
#include "flip98/scene/commands/text_area.hpp"

namespace flip98::drawing {

using graphics::Canvas;
using graphics::Side;

Studio& Studio::of(Scene& scene) {
    auto& studio = scene.state<Studio>();
    studio.scene_ = &scene;
    studio.notice_new_picture();
    return studio;
}

/// A transition takes the sprites with the old picture.
void Studio::notice_new_picture() {
    if (std::exchange(pictures_shown_, scene_->pictures_shown) == scene_->pictures_shown) return;
    poses.clear();
    pages_ = {};
}

Canvas Studio::canvas(Side side, Rect clip) const {
    Canvas result{scene_->screen, side, clip};
    if (scene_->screen.origin() == origin_) result.origin = origin_;
    return result;
}

graphics::SpritePage& Studio::sprites_on(Side side) {
    notice_new_picture();
    return pages_[shown_page() ^ static_cast<int>(side)];
}

void Studio::count_work(Rect area) const {
    constexpr int row_overhead = 64;
    const std::int64_t dots = std::int64_t{area.width + row_overhead} * area.height;
    scene_->watchdog.count(dots * Watchdog::whole_screen / (screen_width * screen_height));
}

Effect Studio::draw(Target where, Rect bounds, Painter painter, graphics::Shape solid) {
    const bool mirrored = where.pages == Pages::shown && !mirroring_.expired();
    const bool on_hidden = (where.pages != Pages::shown || mirrored) && scene_->screen.has_back_page();
    const Rect touched = intersection(bounds, where.clip);
    count_work(intersection(touched, whole_screen));
    if (where.pages != Pages::hidden) {
        co_await lift_sprites(Side::shown, touched);
        const Effect painting =
            over_text(canvas(Side::shown, touched), std::move(solid), painter(canvas(Side::shown, where.clip)));
        co_await painting;
        co_await show_sprites();
    }
    if (on_hidden) {
        co_await scene_->wait_for_hidden_page();
        co_await lift_sprites(Side::hidden, touched);
        co_await painter(canvas(Side::hidden, where.clip));
    }
}

Effect Studio::over_text(Canvas on, graphics::Shape solid, Effect drawing) {
    std::optional<Overdraw> overdraw = TextArea::of(*scene_).watch(on);
    co_await drawing;
    if (!overdraw) co_return;
    overdraw->add(on, solid);
    TextArea::of(*scene_).keep_up_with(*overdraw);
}

Effect Studio::replace(Rect area, const std::function<Effect()>& transition) {
    co_await lift_sprites(Side::shown, area);
    const int page = shown_page();
    const Effect change = over_text(canvas(Side::shown, area), graphics::box(area), transition());
    co_await change;
    if (shown_page() != page) pages_[page ^ 1] = pages_[page];  // It has flipped to a copy, with the sprites in it.
    co_await show_sprites();
}

Effect Studio::put(Target where, Cutting cel, graphics::Placement placement) {
    placement.from = cel.area;
    const bool is_solid = !cel.sheet->shape && placement.mesh == graphics::Mesh{} && placement.wave.amplitude == 0;
    return draw(
        where, placement.bounds(),
        [sheet = std::move(cel.sheet), placement](Canvas on) { return graphics::put(on, *sheet, placement); },
        graphics::box(is_solid ? placement.bounds() : Rect{}));
}

Effect Studio::copy_page(Side to, Rect area, graphics::Mesh mesh) {
    co_await scene_->wait_for_hidden_page();
    const Canvas copy = canvas(to, area);
    count_work(copy.visible(area));
    co_await lift_sprites(Side::hidden, area);
    if (to == Side::shown) co_await lift_sprites(Side::shown, area);
    const Effect copying = to == Side::hidden ? graphics::copy_page(copy, mesh)
                                              : over_text(copy, graphics::box(mesh == graphics::Mesh{} ? area : Rect{}),
                                                          graphics::copy_page(copy, mesh));
    co_await copying;
    if (to == Side::shown) co_await show_sprites();
    if (to == Side::hidden) co_await sprites_on(Side::shown).erase_from_copy(copy, mesh);
}

Effect Studio::lift_sprites(Side side, Rect area) { return sprites_on(side).lift(canvas(side), area); }

Effect Studio::show_sprites(Side side) {
    for (const auto& [number, pose] : poses) count_work(pose.bounds());
    return sprites_on(side).update(canvas(side), poses);
}

Effect Studio::flip() {
    co_await show_sprites(Side::hidden);
    scene_->screen.swap_pages();
}

std::shared_ptr<void> Studio::mirror() {
    std::shared_ptr<void> token = mirroring_.lock();
    if (!token) mirroring_ = token = std::make_shared<char>();
    return token;
}

}  // namespace flip98::drawing
