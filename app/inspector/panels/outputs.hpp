#pragma once

#include <filesystem>
#include <optional>

namespace flip98::inspector {

class Session;

/// Returns when the window is closed. Without a scale, the layout grows with the window. Throws an Error if there is no
/// display.
void run_window(Session& session, std::optional<float> scale);

/// A PNG of 1280x720 times the scale. It needs no display.
void save_shot(Session& session, float scale, const std::filesystem::path& path);

}  // namespace flip98::inspector
