// The inspector's pictures, as plain pixels.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "flip98/app/inspector/session.hpp"
#include "flip98/app/inspector/words/plain_words.hpp"

namespace flip98::inspector {

/// Bytes R, G, B and A.
using Pixel = std::uint32_t;

constexpr Pixel rgb(std::uint32_t hex) { return 0xFF00'0000 | (hex & 0xFF) << 16 | (hex & 0xFF00) | hex >> 16; }
constexpr Pixel halfway(Pixel a, Pixel b) { return (a & b) + (((a ^ b) & 0xFEFE'FEFE) >> 1); }

constexpr Pixel lit_colour = rgb(0xFFC53D);
inline constexpr std::array plane_colours{rgb(0x6FA8FF), rgb(0xFF7A70), rgb(0x62E07A), rgb(0xF0F0F0)};
inline constexpr std::array<Pixel, kind_count> kind_colours{rgb(0xFF5CE1), rgb(0xFFD93D), rgb(0x4DE8FF),
                                                            rgb(0xFF8A3D), rgb(0xFFFFFF), rgb(0x3FBF5F),
                                                            rgb(0x5C85FF), rgb(0xC49BFF), rgb(0x8A93A5)};

struct Bitmap {
    Bitmap(int across, int down, Pixel colour = rgb(0)) : width{across}, height{down}, pixels(across * down, colour) {}

    Pixel& at(int x, int y) { return pixels[y * width + x]; }
    Pixel at(int x, int y) const { return pixels[y * width + x]; }
    /// What lies outside is left out.
    void fill(Rect area, Pixel colour);

    int width;
    int height;
    std::vector<Pixel> pixels;
};

/// Halved or enlarged by a whole factor, so that smoothing it to this width neither blurs it nor beats with a dither.
Bitmap prepared_for_width(Bitmap bitmap, int width);

/// The picture of this frame, whole, with the edits and without the layers that are switched off.
Frame screen_frame(const Session& session);
/// The same as far as the beam has come, and below that the frame before, dimmed.
Bitmap screen_bitmap(const Session& session);
Bitmap page_bitmap(const Session& session, int page);
Bitmap plane_bitmap(const Session& session, int page, int plane);

int colour_index(const Chips& chips, VramDot dot);

/// Where a time is on a beam map of this size, whose top is vertical sync.
Point place_on_beam_map(Time time, int width, int height);
/// Each operation of the frame where the beam is as it happens. Those that are still to come are dim.
Bitmap beam_bitmap(const Timeline& timeline, int width, int height);

}  // namespace flip98::inspector
