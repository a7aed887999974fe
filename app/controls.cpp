#include "flip98/app/controls.hpp"

namespace flip98 {
namespace {

Action action_for_key(const SDL_KeyboardEvent& key) {
    const SDL_Keycode code = key.keysym.sym;
    if (code == SDLK_PERIOD || code == SDLK_RIGHT) return Action::step;
    if (code == SDLK_COMMA || code == SDLK_LEFT) return Action::step_back;
    if (code == SDLK_PAGEDOWN) return Action::seek_ahead;
    if (code == SDLK_PAGEUP) return Action::seek_back;
    if (key.repeat != 0) return Action::none;
    switch (code) {
        case SDLK_ESCAPE:
        case SDLK_q: return Action::quit;
        case SDLK_SPACE:
        case SDLK_p: return Action::pause;
        case SDLK_HOME:
        case SDLK_r: return Action::replay;
        case SDLK_RETURN: return (key.keysym.mod & KMOD_ALT) != 0 ? Action::full_screen : Action::skip;
        case SDLK_END:
        case SDLK_TAB: return Action::skip_all;
        case SDLK_i: return Action::inspect;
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
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Action::step_back;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Action::seek_ahead;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Action::seek_back;
        case SDL_CONTROLLER_BUTTON_B: return Action::replay;
        case SDL_CONTROLLER_BUTTON_A: return Action::skip;
        case SDL_CONTROLLER_BUTTON_X: return Action::screenshot;
        case SDL_CONTROLLER_BUTTON_Y: return Action::full_screen;
        default: return Action::none;
    }
}

Action action_for(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return Action::quit;
        case SDL_KEYDOWN: return action_for_key(event.key);
        case SDL_CONTROLLERBUTTONDOWN: return action_for_button(event.cbutton.button);
        case SDL_RENDER_DEVICE_RESET:
        case SDL_RENDER_TARGETS_RESET:
        case SDL_WINDOWEVENT: return Action::redraw;
        default: return Action::none;
    }
}

std::optional<char32_t> script_key(const SDL_KeyboardEvent& pressed, Prompt::Kind kind) {
    const SDL_Keycode code = pressed.keysym.sym;
    if (code == SDLK_RETURN || code == SDLK_KP_ENTER) {
        // A key that is held down must not answer one prompt after another.
        if (pressed.repeat == 0 && (pressed.keysym.mod & KMOD_ALT) == 0) return key::enter;
    }
    if (code == SDLK_UP) return key::up;
    if (code == SDLK_DOWN) return key::down;
    if (code == SDLK_BACKSPACE) return key::backspace;
    if (kind != Prompt::Kind::choice) return std::nullopt;
    if (code >= SDLK_KP_1 && code <= SDLK_KP_9) return U'1' + (code - SDLK_KP_1);
    if (code >= SDLK_1 && code <= SDLK_9) return code;
    return std::nullopt;
}

std::optional<char32_t> script_key(const SDL_Event& event, Prompt::Kind kind) {
    if (event.type == SDL_KEYDOWN) return script_key(event.key, kind);
    if (event.type == SDL_MOUSEBUTTONDOWN && kind == Prompt::Kind::key) return key::enter;
    if (event.type != SDL_CONTROLLERBUTTONDOWN) return std::nullopt;
    switch (event.cbutton.button) {
        case SDL_CONTROLLER_BUTTON_A: return key::enter;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return key::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return key::down;
        default: return std::nullopt;
    }
}

}  // namespace

Request request_for(const SDL_Event& event, std::optional<Prompt> prompt) {
    if (!prompt) return {action_for(event)};
    if (const auto pressed = script_key(event, prompt->kind)) return {Action::answer, {static_cast<char>(*pressed)}};
    if (prompt->kind == Prompt::Kind::text) {
        if (event.type == SDL_TEXTINPUT) return {Action::answer, event.text.text};
        const bool types =
            event.type == SDL_KEYDOWN && event.key.keysym.sym >= SDLK_SPACE && event.key.keysym.sym < SDLK_DELETE;
        if (types) return {};
    }
    return {action_for(event)};
}

std::string_view controls_help() {
    return "Keys: Esc quit, Space pause, Right and Left one frame, Page Down and Up five seconds, R replay,\n"
           "      Enter answer or skip, Tab skip to the end, I inspect, S screenshot, F full screen, Z fill the window";
}

}  // namespace flip98
