#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "flip98/app/options.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

/// The two pictures of a transition, as the command line gives them.
struct PictureOptions {
    std::string from = "dusk";
    std::string to = "harbour";
    std::string fit = "auto";

    /// Gives what it has declared.
    std::vector<Option> declare(Options& options);
};

/// Both are 640x400.
struct PicturePair {
    Picture from;
    Picture to;
    std::vector<std::filesystem::path> files;  ///< What was read for them.
};

/// Says on standard error when colours were lost.
PicturePair load_pictures(const PictureOptions& options);

}  // namespace flip98
