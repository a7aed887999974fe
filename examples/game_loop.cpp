// The display inside an SDL game loop: game_loop A.png B.png. A key changes the picture, and the game draws on top.
#include <SDL.h>

#include <iostream>

#include "flip98/effects/stage.hpp"
#include "flip98/media/picture_file.hpp"

int main(int argc, char** argv) try {
    using namespace flip98;
    if (argc != 3) throw std::runtime_error{"usage: game_loop PICTURE PICTURE"};
    const std::array pictures{read_screen_picture(argv[1]), read_screen_picture(argv[2])};
    Stage stage{find_profile("xe10")};
    stage.queue("dot_fade", pictures[0]);

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_CreateWindowAndRenderer(screen_width, screen_height, 0, &window, &renderer) != 0)
        throw std::runtime_error{SDL_GetError()};
    SDL_Texture* const display =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, screen_width, screen_height);

    std::vector<std::uint8_t> pixels(Frame::rgba_bytes);
    const std::uint64_t start = SDL_GetTicks64();
    int shown = 0;
    for (bool open = true; open; SDL_Delay(8)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) open = false;
            if (event.type == SDL_KEYDOWN) stage.queue("tv", pictures[++shown % 2]);
        }
        // The game keeps its own rate, and pulls the frames that are due by its clock.
        const std::chrono::milliseconds now{SDL_GetTicks64() - start};
        while (Frames{stage.frames_taken()} <= now) stage.next_frame().to_rgba(pixels);
        SDL_UpdateTexture(display, nullptr, pixels.data(), Frame::rgba_pitch);
        SDL_RenderCopy(renderer, display, nullptr, nullptr);

        SDL_Rect pointer{.w = 8, .h = 8};
        SDL_GetMouseState(&pointer.x, &pointer.y);
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        SDL_RenderFillRect(renderer, &pointer);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
