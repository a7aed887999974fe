#pragma once

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>

#include "flip98/app/controls.hpp"
#include "flip98/media/video/montage.hpp"

namespace flip98 {

struct WindowOptions {
    std::optional<int> scale;  ///< By default, as large as sits well on the desktop.
    bool full_screen = false;
    bool fill = false;
};

/// Without a display SDL starts a driver that shows nothing, and does not say so.
bool fell_back_to_invisible();

/// The SDL window. Making one throws an Error if there is no display.
class Window {
public:
    explicit Window(const WindowOptions& options, Montage montage = Montage{});

    void present(std::span<const Panel> panels);
    void set_title(const std::string& title);
    void toggle_full_screen();
    void toggle_fill() { fill_ = !fill_; }

    /// The next thing that the user asked for, or `Action::none` if there is nothing now.
    static Request poll(std::optional<Prompt> prompt = {});

private:
    struct Session {
        Session();
        Session(const Session&) = delete;
        Session& operator=(const Session&) = delete;
        ~Session() { SDL_Quit(); }
    };
    struct Destroy {
        void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
        void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
        void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    };
    template <typename Object>
    using Owned = std::unique_ptr<Object, Destroy>;

    SDL_Texture* enlarged(int factor);

    Montage montage_;
    Session session_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> frame_;
    Owned<SDL_Texture> enlarged_;
    int enlarged_by_ = 0;
    std::string title_;
    bool full_screen_ = false;
    bool fill_;
};

}  // namespace flip98
