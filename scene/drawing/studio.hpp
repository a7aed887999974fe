#pragma once

#include <functional>

#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/effects/graphics/sprites.hpp"
#include "flip98/scene/drawing/album.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98::drawing {

/// What the drawing commands share during a run. All their drawing goes through it, so that sprites stay in front and
/// keep a true background. Those on the hidden page are put there only when it is about to be shown.
class Studio {
public:
    using Painter = std::function<Effect(graphics::Canvas)>;

    static Studio& of(Scene& scene);

    Album album;
    /// As #draw_on and #clip have set it.
    Target target;
    graphics::Poses poses;
    bool two_hundred_lines = false;

    Target target_for(const CommandValues& values) const { return target_of(values, target); }
    graphics::Canvas canvas(graphics::Side side, Rect clip = whole_screen) const;

    /// `bounds` is all that the painter may touch, and `solid` what it is known to cover.
    Effect draw(Target where, Rect bounds, Painter painter, graphics::Shape solid = {});
    /// Runs drawing that ends up on the shown page, within the canvas's clip, and tells the text area of it.
    Effect over_text(graphics::Canvas on, graphics::Shape solid, Effect drawing);
    /// Runs a transition within an area of the shown page. The function must outlive it.
    Effect replace(Rect area, const std::function<Effect()>& transition);
    Effect put(Target where, Cutting cel, graphics::Placement placement);
    /// Without its sprites.
    Effect copy_page(graphics::Side to, Rect area, graphics::Mesh mesh);

    /// Takes them off a page, until it is next shown or they are.
    Effect lift_sprites(graphics::Side side, Rect area = whole_screen);
    /// Brings those of a page up to date.
    Effect show_sprites(graphics::Side side = graphics::Side::shown);
    /// Shows the hidden page at once, with the sprites as they are wanted.
    Effect flip();
    /// For what is drawn over them without `draw`.
    void forget_sprites(graphics::Side side, Rect area = whole_screen) { sprites_on(side).forget(canvas(side), area); }

    /// Tells the watchdog of work on so many dots, so that a loop of it that takes no time is refused soon.
    void count_work(Rect area) const;

    /// Tells it where the GDC starts, so that places still count from the top left of the screen.
    void follow(Point origin) { origin_ = origin; }
    /// While the token is held, what is meant for the shown page goes to both, as they are being flipped.
    std::shared_ptr<void> mirror();

private:
    void notice_new_picture();
    int shown_page() const { return scene_->stage.machine().chips().graphics.shown_page(); }
    graphics::SpritePage& sprites_on(graphics::Side side);

    Scene* scene_ = nullptr;
    std::array<graphics::SpritePage, 2> pages_;
    Point origin_;
    int pictures_shown_ = 0;
    std::weak_ptr<void> mirroring_;
};

}  // namespace flip98::drawing
