#include "flip98/app/inspector/panels/outputs.hpp"
#include "flip98/app/inspector/panels/panels.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/media/picture_file.hpp"

namespace flip98::inspector {

void save_shot(Session& session, float scale, const std::filesystem::path& path) {
    const auto width = static_cast<int>(least_width * scale);
    const auto height = static_cast<int>(least_height * scale);
    std::vector<std::uint8_t> pixels(sizeof(Pixel) * width * height);
    const auto surface = sdl::own(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32));
    Renderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
    // The first drawing finds out which glyphs are needed.
    for (int pass = 0; pass < 2; ++pass) draw_inspector(renderer, session, width, height, scale);
    SDL_RenderFlush(renderer.sdl());
    const Bytes png = encode_png(width, height, pixels);
    catch_interrupts();
    write_file(path, png);
}

}  // namespace flip98::inspector
