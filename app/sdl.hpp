// What the player's window and the inspector's both need of SDL.
#pragma once

#include <SDL.h>

#include <memory>
#include <string_view>

#include "flip98/base/error.hpp"

namespace flip98::sdl {

struct Destroy {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Destroy>;

/// Throws an Error with SDL's reason if it is null.
template <typename Object>
Owned<Object> own(Object* made, std::string_view attempt = "draw") {
    if (!made) throw Error{"cannot {}: {}", attempt, SDL_GetError()};
    return Owned<Object>{made};
}

/// SDL's video and controllers, which another window may be using too. They are left as they were found.
class Video {
public:
    /// Throws an Error that ends in `alternative` if there is no display.
    explicit Video(std::string_view alternative);
    Video(Video&&) = delete;
    ~Video();

private:
    bool has_controllers_;
    bool typing_;
    int cursor_;
};

/// The next event, if there is one. Controllers are opened and closed as they come and go.
bool poll(SDL_Event& event);

/// Gives whether it is then full screen.
bool toggle_full_screen(SDL_Window* window);

/// Only while text is wanted: a Japanese input method would swallow the keys.
void take_text(bool wanted);

}  // namespace flip98::sdl
