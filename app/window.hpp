#pragma once

#include <optional>
#include <string>

#include "flip98/app/controls.hpp"
#include "flip98/app/sdl.hpp"
#include "flip98/media/video/montage.hpp"

namespace flip98 {

struct WindowOptions {
    std::optional<int> scale;  ///< By default, as large as sits well on the desktop.
    bool full_screen = false;
    bool fill = false;
};

/// The SDL window. Making one throws an Error if there is no display.
class Window {
public:
    explicit Window(const WindowOptions& options, Montage montage = Montage{});

    void present(std::span<const Panel> panels);
    void set_title(const std::string& title);
    void toggle_full_screen();
    void toggle_fill() { fill_ = !fill_; }

    /// The next thing that the user asked for, or `Action::none` if there is nothing now.
    Request poll(std::optional<Prompt> prompt = {});

private:
    void make_textures();
    SDL_Texture* enlarged(int factor);

    Montage montage_;
    sdl::Video video_{"'flip98 render' writes frames without one"};
    sdl::Owned<SDL_Window> window_;
    sdl::Owned<SDL_Renderer> renderer_;
    sdl::Owned<SDL_Texture> frame_;
    sdl::Owned<SDL_Texture> enlarged_;
    int enlarged_by_ = 0;
    std::string title_;
    bool fill_;
};

}  // namespace flip98
