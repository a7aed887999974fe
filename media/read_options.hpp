#pragma once

#include <optional>
#include <string>

#include "flip98/vram/colour.hpp"

namespace flip98 {

/// What a file without a header cannot say for itself.
struct ReadOptions {
    /// One of `format_names()`. Empty: by content.
    std::string format;
    /// The planes of a dump, in the file's order. Empty: as many of "brge" as the size gives.
    std::string plane_order;
    /// From one plane of a dump to the next. Zero: what the size gives.
    int plane_bytes = 0;
    /// For a file that has none.
    std::optional<Palette> palette;
};

}  // namespace flip98
