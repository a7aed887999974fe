#pragma once

#include "flip98/base/files.hpp"
#include "flip98/effects/graphics/cels.hpp"
#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/machine/machine.hpp"

namespace flip98 {

/// Tells which dots of the shown page a piece of drawing has taken, for whoever keeps what was there. It costs the
/// machine no time.
class Overdraw {
public:
    /// Before the drawing.
    explicit Overdraw(const Machine& machine);

    /// Dots that are drawn whether or not they change. Any other counts only if it does.
    void add(const graphics::Canvas& canvas, const graphics::Shape& solid);
    /// After the drawing: puts those dots into an area that was saved from this canvas. Gives true if that is all of
    /// it.
    bool update(graphics::SavedArea& saved, const graphics::Canvas& canvas) const;

private:
    const std::uint8_t* shown(int plane) const;

    const Machine* machine_;
    std::array<Bytes, plane_count> before_;
    Bytes solid_;
};

}  // namespace flip98
