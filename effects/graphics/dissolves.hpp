// Dissolves of a part of the screen. Each waits `per_step` before each of its meshes, the last of which is solid.
#pragma once

#include <span>
#include <vector>

#include "flip98/effects/graphics/cels.hpp"

namespace flip98::graphics {

using Meshes = std::vector<Mesh>;

/// The masks with which the fourth and fifth Touhou games bring in a page of text.
Meshes text_box_meshes();
/// Those of the cutscenes in the third to fifth.
Meshes cutscene_meshes();
/// An ordered dither in 1 to 64 even steps.
Meshes dither_meshes(int steps);

/// The text-box dissolve: the canvas's clip rectangle comes over from the other page.
Effect dissolve_page(Canvas to, Meshes meshes, Frames per_step);

/// The keyed dissolve: a figure comes in over what is there.
Effect dissolve_cel(Canvas canvas, const Cel& cel, Placement placement, Meshes meshes, Frames per_step);

}  // namespace flip98::graphics
