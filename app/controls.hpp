#pragma once

#include <SDL.h>

#include <cstdint>
#include <string_view>

namespace flip98 {

enum class Action : std::uint8_t { none, quit, pause, step, replay, skip, screenshot, full_screen, fill, redraw };

/// What a key, a game controller's button or a change to the window asks for.
Action action_for(const SDL_Event& event);

std::string_view controls_help();

}  // namespace flip98
