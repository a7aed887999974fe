#pragma once

#include <optional>

#include "flip98/media/formats/png_chunks.hpp"
#include "flip98/media/video/colour_table.hpp"

namespace flip98 {

/// How a PNG file stores dots of the given colours: as indices up to 256 of them, and as RGB beyond.
class PngFormat {
public:
    explicit PngFormat(const ColourSet& colours);

    bool has_see_through() const { return has_see_through_; }
    /// The signature, and the chunks that must come before any dots.
    Bytes header(Size size) const;
    /// The zlib stream for IDAT or fdAT.
    Bytes packed(const Canvas& canvas) const;

private:
    Bytes rows_of(const Canvas& canvas) const;

    std::optional<ColourTable> table_;
    bool has_see_through_;
};

}  // namespace flip98
