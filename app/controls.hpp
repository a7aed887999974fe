#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "flip98/scene/input.hpp"

namespace flip98 {

enum class Action : std::uint8_t {
    none,
    quit,
    pause,
    step,
    step_back,
    seek_ahead,
    seek_back,
    replay,
    skip,
    skip_all,
    answer,  ///< Keys for the script.
    inspect,
    screenshot,
    full_screen,
    fill,
    redraw,
};

struct Request {
    Action action = Action::none;
    std::string keys;  ///< Of an answer, as UTF-8.
};

/// While a script has a prompt open, the keys that answer it are the script's.
Request request_for(const SDL_Event& event, std::optional<Prompt> prompt);

std::string_view controls_help();

}  // namespace flip98
