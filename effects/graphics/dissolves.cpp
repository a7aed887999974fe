#include "flip98/effects/graphics/dissolves.hpp"

#include "flip98/effects/graphics/metronome.hpp"

namespace flip98::graphics {

Meshes text_box_meshes() {
    return {Mesh::of_digits(0x8020), Mesh::of_digits(0x8421), Mesh::of_digits(0xA4A1), Mesh::of_digits(0xA4A5)};
}

Meshes cutscene_meshes() {
    return {Mesh::of_digits(0x0104), Mesh::of_digits(0x8124), Mesh::of_digits(0xA5A5), Mesh::of_digits(0xE7BD)};
}

Meshes dither_meshes(int count) {
    Meshes meshes;
    for (int step = 1; step <= count; ++step) meshes.push_back(Mesh::dither(step, count + 1));
    return meshes;
}

Effect dissolve(Bus bus, Meshes meshes, Duration each, std::function<Effect(Mesh)> draw) {
    Metronome metronome{bus};
    for (const Mesh& mesh : meshes) {
        co_await draw(mesh);
        co_await metronome.after(each);
    }
    co_await draw(Mesh{});
}

}  // namespace flip98::graphics
