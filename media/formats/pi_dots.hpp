#pragma once

#include "flip98/media/formats/decoders.hpp"

namespace flip98 {

/// Expands the compressed dots that Pi and its variants share, at 4 or 8 bits a dot. Whatever trails is ignored.
Bytes expand_pi_dots(FileBytes data, int width, int height, int depth);

}  // namespace flip98
