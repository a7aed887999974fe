#pragma once

#include <cstdint>

#include "flip98/base/bits.hpp"
#include "flip98/vram/page.hpp"

namespace flip98 {

/// The graphic charger: one CPU access reaches all four planes, through a tile of eight dots for each.
///
///     mode   7: on   6: RMW, else TDW and TCR   3-0: leave out plane E, G, R, B
class Grcg {
public:
    void set_mode(std::uint8_t mode) {
        mode_ = mode;
        included_ = solid(~mode);
        next_tile_ = 0;
    }

    void load_tile(std::uint8_t tile) {
        tiles_ = select(solid(1U << next_tile_), in_all_planes(make_word(tile, tile)), tiles_);
        next_tile_ = (next_tile_ + 1) % plane_count;
    }

    std::uint8_t mode() const { return mode_; }
    /// Whose tile was loaded last, if any has been since the mode was set.
    int loaded_plane() const { return (next_tile_ + plane_count - 1) % plane_count; }
    bool on() const { return bit(mode_, 7); }
    bool read_modify_write() const { return bit(mode_, 6); }
    bool includes(int plane) const { return word_of(included_, plane) != 0; }
    std::uint8_t tile(int plane) const { return low_byte(word_of(tiles_, plane)); }

    /// Which dots a write gives the tiles: RMW takes the data as a mask, and TDW ignores it.
    template <typename Unit>
    Unit dots_written(Unit data) const {
        return read_modify_write() ? data : static_cast<Unit>(0xFFFF);
    }

    template <typename Unit>
    void write(Page& page, int offset, Unit data) const {
        page.write<Unit>(offset,
                         select(in_all_planes(dots_written(data)) & included_, tiles_, page.read<Unit>(offset)));
    }

    /// TCR: a set bit for each dot that equals the tiles in every included plane.
    template <typename Unit>
    Unit compare(const Page& page, int offset) const {
        return static_cast<Unit>(~in_any_plane((page.read<Unit>(offset) ^ tiles_) & included_));
    }

private:
    Quad tiles_ = 0;
    Quad included_ = ~Quad{};
    std::uint8_t mode_ = 0;
    int next_tile_ = 0;
};

}  // namespace flip98
