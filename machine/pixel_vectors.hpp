#pragma once

#include <cstdint>

#include "flip98/machine/frame.hpp"

namespace flip98 {

/// Does the work of `Frame::to_rgba` at the speed of memory. Gives false, and does nothing, on a CPU without AVX2.
bool paint_by_vectors(const Frame& frame, std::uint8_t* pixels, std::size_t pitch);

}  // namespace flip98
