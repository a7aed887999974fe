#pragma once

#include <optional>
#include <string_view>

#include "flip98/media/video/colour_table.hpp"

namespace flip98 {

void append_png_numbers(Bytes& bytes, std::initializer_list<std::int64_t> numbers);
/// With its length, type and checksum.
Bytes png_chunk(std::string_view type, std::span<const std::uint8_t> data);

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
