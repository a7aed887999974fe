// The library by itself: a picture from memory, two queued effects, and frames pulled as a game loop would.
#include <fmt/core.h>

#include <vector>

#include "flip98/effects/stage.hpp"

int main() try {
    using namespace flip98;

    // One colour index for each dot, and sixteen colours of four bits a level.
    std::vector<std::uint8_t> indices(screen_width * screen_height);
    for (std::size_t dot = 0; dot < indices.size(); ++dot) indices[dot] = dot % screen_width / 40 % 16;
    Palette sunset{};
    for (int index = 0; index < palette_size; ++index) sunset[index] = mixed({2, 0, 8}, {15, 12, 2}, index, 15);
    const Picture bars{screen_width, screen_height, indices, sunset};

    Stage stage{find_profile("uv11")};
    stage.show(Picture::flat({}));
    stage.queue("blocks", bars, {"x=16", "y=16", "speed=1"});
    stage.queue("veil", std::nullopt, {"part=out"});

    std::vector<std::uint8_t> pixels(Frame::rgba_bytes);
    while (!stage.done()) {
        stage.next_frame().to_rgba(pixels);  // A game would show these now, 56.423 times a second.
    }
    fmt::print("{} frames on a {}\n", stage.frames_taken(), stage.machine().profile().title);
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
