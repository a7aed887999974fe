#include "flip98/effects/graphics/dissolves.hpp"

#include "flip98/effects/graphics/pages.hpp"

namespace flip98::graphics {

Meshes text_box_meshes() {
    return {Mesh::of_digits(0x8020), Mesh::of_digits(0x8421), Mesh::of_digits(0xA4A1), Mesh::of_digits(0xA4A5), {}};
}

Meshes cutscene_meshes() {
    return {Mesh::of_digits(0x0104), Mesh::of_digits(0x8124), Mesh::of_digits(0xA5A5), Mesh::of_digits(0xE7BD), {}};
}

Meshes dither_meshes(int steps) {
    Meshes meshes;
    for (int step = 1; step <= steps; ++step) meshes.push_back(Mesh::dither(step, steps));
    return meshes;
}

Effect dissolve_page(Canvas to, Meshes meshes, Frames per_step) {
    for (const Mesh& mesh : meshes) {
        co_await to.bus().vsync(per_step);
        co_await copy_page(to, mesh);
    }
}

Effect dissolve_cel(Canvas canvas, const Cel& cel, Placement placement, Meshes meshes, Frames per_step) {
    for (const Mesh& mesh : meshes) {
        co_await canvas.bus().vsync(per_step);
        placement.mesh = mesh;
        co_await put(canvas, cel, placement);
    }
}

}  // namespace flip98::graphics
