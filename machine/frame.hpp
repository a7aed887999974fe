#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flip98/vram/colour.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// One 640x400 picture as the beam drew it: colour indices, and the palette in force on each line.
/// Indices 0 to 15 are palette entries. 16 to 23 are the eight fixed colours of text; 16 is also a blanked dot.
class Frame {
public:
    static constexpr int fixed_plane = plane_count;
    static constexpr std::size_t rgba_pitch = std::size_t{4} * screen_width;
    static constexpr std::size_t rgba_bytes = rgba_pitch * screen_height;

    /// A plane for each bit of the index.
    struct alignas(16) Line {
        std::array<DotRow, plane_count + 1> planes;
        bool has_fixed_colours;  ///< If not, the last plane holds nothing of meaning.
    };

    struct PaletteChange {
        int first_line;
        Palette palette;
    };

    Frame() : lines_(screen_height), palettes_{{}} {}

    int index_at(int x, int y) const;
    Rgb444 at(int x, int y) const;
    const Line& line(int y) const { return lines_[y]; }
    /// In order from line 0, each different from the one before.
    std::span<const PaletteChange> palettes() const { return palettes_; }
    /// Calls `visit(palette, first_line, end_line)` for each of them.
    template <typename Visit>
    void for_each_palette(Visit visit) const {
        for (auto change = palettes_.begin(); change != palettes_.end(); ++change) {
            visit(change->palette, change->first_line,
                  change + 1 == palettes_.end() ? screen_height : change[1].first_line);
        }
    }

    /// Writes bytes R, G, B, 255 for each dot, with `pitch` bytes from row to row. Throws an Error if they do not fit.
    void to_rgba(std::span<std::uint8_t> pixels, std::size_t pitch = rgba_pitch) const;

    // For the scan-out, which goes from the top down.
    Line& line(int y) { return lines_[y]; }
    void use_palette(int from_line, const Palette& palette);

private:
    std::vector<Line> lines_;
    std::vector<PaletteChange> palettes_;
};

}  // namespace flip98
