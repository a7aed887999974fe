#include "flip98/media/colours/shades.hpp"

#include <cmath>

namespace flip98::reducing {
namespace {

std::vector<Shade> merged_in_cubes(const std::vector<Shade>& shades, int cube_side) {
    struct Sum {
        float red, green, blue, dots;
    };
    const int across = divide_up(256, cube_side);
    std::array<int, 256> cube_of{};
    for (int byte = 0; byte < 256; ++byte) cube_of[byte] = byte / cube_side;
    std::vector<Sum> sums(across * across * across);
    for (const Shade& shade : shades) {
        const Rgba colour = shade.colour;
        const float dots = shade.dots;
        Sum& sum = sums[(cube_of[colour.red] * across + cube_of[colour.green]) * across + cube_of[colour.blue]];
        const auto weighted = [&](std::uint8_t byte) { return dots * static_cast<float>(byte); };
        sum = {sum.red + weighted(colour.red), sum.green + weighted(colour.green), sum.blue + weighted(colour.blue),
               sum.dots + dots};
    }
    std::vector<Shade> means;
    for (const Sum& sum : sums) {
        const auto mean = [&](float total) { return low_byte(std::lround(total / sum.dots)); };
        if (sum.dots > 0) means.push_back({{mean(sum.red), mean(sum.green), mean(sum.blue)}, sum.dots});
    }
    return means;
}

}  // namespace

ShadeTable::ShadeTable(Lattice lattice) : most_shades_{lattice.most_shades} {
    for (int byte = 0; byte < 256; ++byte) {
        const int step = (byte * lattice.steps + 8) / 17;
        rounded_[byte] = low_byte((step * 17 + lattice.steps / 2) / lattice.steps);
    }
}

std::vector<Shade> ShadeTable::shades() const {
    std::vector<Shade> shades(keys_.size());
    for (std::size_t i = 0; i < shades.size(); ++i)
        shades[i] = {std::bit_cast<Rgba>(keys_[i]), static_cast<float>(dots_[i])};
    return shades;
}

std::vector<Shade> merged(const std::vector<Shade>& shades, std::size_t most) {
    std::vector<Shade> fewer = shades;
    for (int cube_side = 6; fewer.size() > most; cube_side += cube_side / 4) fewer = merged_in_cubes(shades, cube_side);
    return fewer;
}

}  // namespace flip98::reducing
