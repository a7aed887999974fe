#pragma once

#include "flip98/media/image.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// Whether each new dot would cover only dots that are alike.
bool scales_without_loss(const Image& image, Rect part, int width, int height);

/// A part of the image at a size that a Picture may have. Pixel art (16 stored colours or fewer), and whatever can be
/// scaled without loss, takes the nearest dot and so keeps its colours and indices. The rest is averaged by area.
Image resampled(const Image& image, Rect part, int width, int height);

}  // namespace flip98
