// A half-transparent panel, by GRCG read-modify-write: TH04's dialogue box, and TH01's opening box.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/graphics/shapes.hpp"

namespace flip98 {
namespace {

constexpr int mesh_densities = 3;
constexpr int box_rows_per_step = 6;

/// The panel after some of its steps.
struct Panel {
    Rect area;
    graphics::Mesh mesh;

    Mask dots() const {
        return Mask::of(dither_size, [&](int x, int y) { return bit(mesh.row(y), 7 - x % 8); });
    }
};

class Panels {
public:
    explicit Panels(const Flip& flip) : area_{flip.area}, opens_{flip.arguments.choice("style") == "box"} {}

    int steps() const { return opens_ ? divide_up(area_.height, box_rows_per_step) : mesh_densities; }
    Panel at(int step) const {
        if (opens_) return {scaled(area_, Axes::vertical, step, steps()), graphics::Mesh::dither(1, 2)};
        return {area_, graphics::Mesh::dither(step, 2 * mesh_densities)};
    }
    /// Where two of them differ.
    std::array<Rect, 4> between(int fewer, int more) const {
        return around(at(more).area, opens_ ? at(fewer).area : Rect{});
    }

private:
    Rect area_;
    bool opens_;
};

Effect lower_panel(Flip& flip, const Panels& panels, Part part) {
    const int entry = chosen_entry(flip.arguments, flip.old_picture(), flip.screen.colours());
    for (const Beat beat : flip.pace_of(Part::out, part).beats(panels.steps())) {
        co_await flip.wait_for(beat, part == Part::both ? Part::out : Part::both);
        const graphics::Ink ink{.colour = entry, .mesh = panels.at(beat.to).mesh};
        for (const Rect area : panels.between(beat.from, beat.to)) {
            const graphics::Shape shape = graphics::box(area);
            if (!is_empty(area)) co_await graphics::paint(flip.screen, shape, ink);
        }
    }
}

/// Draws the new picture where the panel is not.
Effect draw_around(Flip& flip, Panel panel, Rect within) {
    for (const Rect area : around(within, panel.area)) co_await copy(flip.screen, flip.new_picture(), area);
    for (std::uint8_t& row : panel.mesh.rows) row = low_byte(~row);
    const Mask gaps = panel.dots();
    co_await masked_copy(flip.screen, flip.new_picture(), gaps, intersection(within, panel.area));
}

Effect mesh(Flip& flip) {
    const auto part = flip.arguments.choice_as<Part>("part");
    const Panels panels{flip};
    if (part != Part::out) co_await flip.begin_mixing();
    if (part != Part::in) co_await lower_panel(flip, panels, part);
    if (part == Part::out) co_return;

    const int steps = panels.steps();
    if (part == Part::both) co_await draw_around(flip, panels.at(steps), flip.area);
    for (const Beat beat : flip.pace_of(Part::in, part).beats(steps)) {
        co_await flip.wait_for(beat, part == Part::both ? Part::in : Part::both);
        if (part == Part::in && beat.from == 0) co_await draw_around(flip, panels.at(steps), flip.area);
        for (const Rect area : panels.between(steps - beat.to, steps - beat.from)) {
            co_await draw_around(flip, panels.at(steps - beat.to), area);
        }
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition mesh_effect() {
    return {.name = "mesh",
            .summary = "Lays a half-transparent panel over the picture, changes it underneath, and lifts the panel",
            .run = mesh,
            .own_parameters = {Parameter::choice("style", {"darken", "box"},
                                                 "In three densities, or opening from the middle"),
                               entry_parameter("darkest", "The mesh's"), part_parameter(), ease_parameter(),
                               rect_parameter()},
            .default_speed = "72f",
            .technique = "GRCG mesh darken",
            .game = "Touhou 4 (TH04) dialogue box"};
}

}  // namespace flip98
