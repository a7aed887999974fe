#include "flip98/app/sdl.hpp"

namespace flip98::sdl {
namespace {

/// Without a display SDL starts a driver that shows nothing, and does not say so.
bool fell_back_to_invisible() {
    const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (asked_for == nullptr || *asked_for == '\0') &&
           (driver == "offscreen" || driver == "dummy" || driver == "evdev");
}

}  // namespace

Video::Video(std::string_view alternative) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw Error{"there is no display ({}); {}", SDL_GetError(), alternative};
    if (fell_back_to_invisible()) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw Error{"there is no display; {}", alternative};
    }
    has_controllers_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;  // If not, there are still the keys.
    typing_ = SDL_IsTextInputActive() == SDL_TRUE;
    cursor_ = SDL_ShowCursor(SDL_QUERY);
}

Video::~Video() {
    take_text(typing_);
    SDL_ShowCursor(cursor_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO | (has_controllers_ ? SDL_INIT_GAMECONTROLLER : 0));
}

bool poll(SDL_Event& event) {
    if (SDL_PollEvent(&event) == 0) return false;
    if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    return true;
}

bool toggle_full_screen(SDL_Window* window) {
    const auto is_full = [&] { return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0; };
    SDL_SetWindowFullscreen(window, is_full() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    return is_full();
}

void take_text(bool wanted) {
    if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) wanted ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace flip98::sdl
