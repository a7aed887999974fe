#pragma once

#include <functional>
#include <random>
#include <vector>

#include "flip98/media/image.hpp"

namespace flip98::test {

/// A fixed sequence on every standard library, which the distributions do not promise.
class Dice {
public:
    explicit Dice(unsigned seed = 1) : engine_{seed} {}

    int below(int limit) { return static_cast<int>(engine_() % limit); }
    std::uint8_t byte() { return low_byte(below(256)); }
    Rgba colour() { return {byte(), byte(), byte()}; }

    std::vector<Rgba> palette(int size) {
        std::vector<Rgba> colours(size);
        for (Rgba& entry : colours) entry = colour();
        return colours;
    }

private:
    std::mt19937 engine_;
};

inline Image true_colour_image(int width, int height, const std::function<Rgba(int, int)>& colour_at) {
    Bytes rgba(4 * width * height);
    for (int dot = 0; dot < width * height; ++dot) store(&rgba[4 * dot], colour_at(dot % width, dot / width));
    return {width, height, rgba};
}

inline Image indexed_image(int width, int height, const std::vector<Rgba>& palette,
                           const std::function<int(int, int)>& index_at) {
    Bytes indices(width * height);
    for (int dot = 0; dot < width * height; ++dot) indices[dot] = low_byte(index_at(dot % width, dot / width));
    return {width, height, indices, palette};
}

inline Image gradient(int width, int height) {
    return true_colour_image(width, height, [&](int x, int y) {
        return Rgba{low_byte(64 + 191 * x / width), low_byte(64 + 191 * y / height), 128};
    });
}

/// Random dots over a random palette.
inline Image indexed_noise(int width, int height, int entries, Dice& dice) {
    return indexed_image(width, height, dice.palette(entries), [&](int, int) { return dice.below(entries); });
}

}  // namespace flip98::test
