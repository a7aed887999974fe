#pragma once

#include <cstdint>
#include <span>

#include "flip98/base/error.hpp"
#include "flip98/media/image.hpp"

// One decoder for each format, behind decode_image, which adds the file's name to their errors.
namespace flip98 {

Image decode_bmp(std::span<const std::uint8_t> file);
Image decode_gif(std::span<const std::uint8_t> file);
Image decode_png(std::span<const std::uint8_t> file);

inline Error cut_short() { return Error{"the file is cut short; copy or save it again"}; }

inline Error damaged(std::string_view format, std::string_view fault) {
    return Error{"not a valid {} file ({}); save it again", format, fault};
}

}  // namespace flip98
