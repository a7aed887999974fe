#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "flip98/scene/input.hpp"

namespace flip98 {

class Source;

struct InspectOptions {
    /// Where it opens, paused. Without one it plays from the start.
    std::optional<std::int64_t> frame;
    /// What a person has answered so far. Later prompts answer themselves after a second.
    std::vector<Keystroke> keys;
    /// Whether a person was at the keys up to `frame`, and not the answers that `render` gives.
    bool attended = false;

    std::optional<int> line;  ///< Of that frame: the beam has just finished it.
    std::optional<double> ui_scale;
    std::string panels;  ///< Their names, with commas. By default, those that the script asks for.
    std::string dot;     ///< "X,Y": the one that is pointed at.
    std::vector<std::string> breaks;
    /// Draws it to this PNG file, with no display, instead of opening a window.
    std::filesystem::path shot;
};

/// Inspects the source on its first machine, and returns when the window is closed.
/// The caller's own SDL window may stay open meanwhile; its events are dropped, but for SDL_QUIT, which is left in the
/// queue. Throws an Error if there is no display, or the program was built without Dear ImGui.
void inspect(const Source& source, const InspectOptions& options);

}  // namespace flip98
