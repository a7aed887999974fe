#include "flip98/effects/graphics/canvas.hpp"

#include "flip98/base/error.hpp"

namespace flip98::graphics {
namespace {

/// Entering a routine, clipping, and working out its addresses.
constexpr Work call_and_clip{.registers = 27, .shifts = 4, .loads = 14, .stores = 8, .jumps = 5};

}  // namespace

Canvas Canvas::within(Rect area) const {
    Canvas part = *this;
    part.clip = intersection(clip, area);
    return part;
}

Canvas Canvas::on(Side side) const {
    Canvas other = *this;
    other.page = side;
    return other;
}

void Canvas::enter() const {
    bus().work(call_and_clip);
    if (page == Side::shown) return;
    if (!screen.has_back_page()) throw Error{"{}", bus().profile().lacking("second page")};
    screen.draw_on_back_page(true);
}

void Canvas::leave() const {
    if (page == Side::hidden) screen.draw_on_back_page(false);
}

}  // namespace flip98::graphics
