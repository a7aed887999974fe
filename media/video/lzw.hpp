#pragma once

#include <span>

#include "flip98/base/files.hpp"

namespace flip98 {

/// Appends GIF's image data for at least one index of `index_bits` bits, 2 to 8: the code size, then LZW in sub-blocks.
void append_lzw(Bytes& gif, std::span<const std::uint8_t> indices, int index_bits);

}  // namespace flip98
