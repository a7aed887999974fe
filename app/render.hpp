#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "flip98/app/source.hpp"
#include "flip98/media/video/clip.hpp"

namespace flip98 {

struct RenderOptions {
    std::optional<int> only_frame;
    std::optional<int> most_frames;
    ClipOptions clip;  ///< Its sizing holds for every output.
};

/// `output` is a .png, .gif, .apng or .mp4 file, or "-" for raw RGBA frames on standard output.
void render(const Source& source, const std::string& output, const RenderOptions& options);

/// As 8-bit RGB.
void save_png(const Canvas& picture, const std::filesystem::path& path);

}  // namespace flip98
