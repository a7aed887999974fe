#include "flip98/app/controls.hpp"

namespace flip98 {
namespace {

Action action_for_key(const SDL_KeyboardEvent& key) {
    const SDL_Keycode code = key.keysym.sym;
    if (code == SDLK_PERIOD || code == SDLK_RIGHT) return Action::step;
    if (key.repeat != 0) return Action::none;
    switch (code) {
        case SDLK_ESCAPE:
        case SDLK_q: return Action::quit;
        case SDLK_SPACE:
        case SDLK_p: return Action::pause;
        case SDLK_r: return Action::replay;
        case SDLK_RETURN: return (key.keysym.mod & KMOD_ALT) != 0 ? Action::full_screen : Action::skip;
        case SDLK_s:
        case SDLK_F12: return Action::screenshot;
        case SDLK_f:
        case SDLK_F11: return Action::full_screen;
        case SDLK_z: return Action::fill;
        default: return Action::none;
    }
}

Action action_for_button(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_BACK: return Action::quit;
        case SDL_CONTROLLER_BUTTON_START: return Action::pause;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Action::step;
        case SDL_CONTROLLER_BUTTON_B: return Action::replay;
        case SDL_CONTROLLER_BUTTON_A: return Action::skip;
        case SDL_CONTROLLER_BUTTON_X: return Action::screenshot;
        case SDL_CONTROLLER_BUTTON_Y: return Action::full_screen;
        default: return Action::none;
    }
}

}  // namespace

Action action_for(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return Action::quit;
        case SDL_KEYDOWN: return action_for_key(event.key);
        case SDL_CONTROLLERBUTTONDOWN: return action_for_button(event.cbutton.button);
        case SDL_WINDOWEVENT: return Action::redraw;
        default: return Action::none;
    }
}

std::string_view controls_help() {
    return "Keys: Esc quit, Space pause, . or Right one frame, R replay, Enter skip the effect,\n"
           "      S screenshot, F full screen, Z fill the window";
}

}  // namespace flip98
