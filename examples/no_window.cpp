// A preset on two pictures in memory, with no window and no files. Raw RGBA frames go to standard output:
//
//     no_window | ffplay -f rawvideo -pixel_format rgba -video_size 640x400 -framerate 56.423 -
#include <iostream>
#include <vector>

#include "flip98/effects/stage.hpp"

using namespace flip98;

/// One colour index for each dot, and sixteen colours of four bits a level.
Picture stripes(int across, int down, Rgb444 dark, Rgb444 light) {
    std::vector<std::uint8_t> indices;
    for (int y = 0; y < screen_height; ++y) {
        for (int x = 0; x < screen_width; ++x) indices.push_back(low_byte((x * across + y * down) / 40 % 8));
    }
    Palette palette{};
    for (int index = 0; index < 8; ++index) palette[index] = mixed(dark, light, index, 7);
    return {screen_width, screen_height, indices, palette};
}

int main() try {
    Stage stage{find_profile("xe10")};
    stage.show(stripes(1, 0, {2, 0, 8}, {15, 12, 2}));
    stage.queue("iris_open", stripes(0, 1, {0, 2, 4}, {8, 15, 14}), {"speed=60f"});

    std::vector<std::uint8_t> pixels(Frame::rgba_bytes);
    while (!stage.done()) {
        stage.next_frame().to_rgba(pixels);
        std::cout.write(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels));
    }
    std::cerr << stage.frames_taken() << " frames on a " << stage.machine().profile().title << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
