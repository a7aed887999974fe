// The commands that write a source to files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "flip98/app/source.hpp"

namespace flip98 {

struct RenderOptions {
    std::optional<int> only_frame;
    std::optional<int> most_frames;
};

/// `output` is a .png file, or "-" for raw RGBA frames on standard output.
void render(const Source& source, const std::string& output, const RenderOptions& options);

void save_png(const Frame& frame, const std::filesystem::path& path);

}  // namespace flip98
