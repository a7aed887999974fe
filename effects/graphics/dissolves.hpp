// Dissolves of a part of the screen. With `copy_page` this is the text-box dissolve, and with `put` the keyed one, in
// which a figure comes in over what is there.
#pragma once

#include <functional>
#include <vector>

#include "flip98/effects/effect.hpp"
#include "flip98/effects/graphics/stencil.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98::graphics {

using Meshes = std::vector<Mesh>;

/// The four with which the fourth and fifth Touhou games bring in a page of text.
Meshes text_box_meshes();
/// The four of the cutscenes in the third to fifth.
Meshes cutscene_meshes();
/// An ordered dither, in even steps between nothing and all.
Meshes dither_meshes(int count);

/// Draws through each mesh and holds it, and then draws the whole.
Effect dissolve(Bus bus, Meshes meshes, Duration each, std::function<Effect(Mesh)> draw);

}  // namespace flip98::graphics
