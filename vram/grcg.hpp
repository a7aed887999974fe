#pragma once

#include <array>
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
        next_tile_ = 0;
        masks_all_planes_ = read_modify_write() && bits<3, 0>(mode) == 0;
    }

    void load_tile(std::uint8_t tile) {
        tiles_[next_tile_] = make_word(tile, tile);
        next_tile_ = (next_tile_ + 1) % plane_count;
    }

    std::uint8_t mode() const { return mode_; }
    /// Whose tile was loaded last, if any has been since the mode was set.
    int loaded_plane() const { return (next_tile_ + plane_count - 1) % plane_count; }
    bool on() const { return bit(mode_, 7); }
    bool read_modify_write() const { return bit(mode_, 6); }
    bool includes(int plane) const { return !bit(mode_, plane); }
    std::uint8_t tile(int plane) const { return low_byte(tiles_[plane]); }

    /// Which dots a write gives the tiles: RMW takes the data as a mask, and TDW ignores it.
    template <typename Unit>
    Unit dots_written(Unit data) const {
        return read_modify_write() ? data : static_cast<Unit>(0xFFFF);
    }

    template <typename Unit>
    [[gnu::always_inline]] void write(Page& page, int offset, Unit data) const {
        const auto written = [&](int plane, Unit mask, Unit dots) {
            return select(mask, static_cast<Unit>(tiles_[plane]), dots);
        };
        if (masks_all_planes_) [[likely]] {
            Unit* const first = &page.at<Unit>(0, offset);
            constexpr std::ptrdiff_t apart = Page::plane_stride / sizeof(Unit);
            const std::array old{first[0], first[apart], first[2 * apart], first[3 * apart]};
#pragma GCC unroll 4
            for (int plane = 0; plane < plane_count; ++plane) first[plane * apart] = written(plane, data, old[plane]);
            return;
        }
        for (unsigned planes = ~mode_ & 15U; planes != 0; planes &= planes - 1) {
            Unit& dots = page.at<Unit>(std::countr_zero(planes), offset);
            dots = written(std::countr_zero(planes), dots_written(data), dots);
        }
    }

    /// TCR: a set bit for each dot that equals the tiles in every included plane.
    template <typename Unit>
    Unit compare(const Page& page, int offset) const {
        const Quad tiles = quad_of([&](int plane) { return tiles_[plane]; });
        return static_cast<Unit>(~in_any_plane((page.read<Unit>(offset) ^ tiles) & solid(~mode_)));
    }

private:
    std::array<unsigned, plane_count> tiles_{};  ///< Each twice. Not words, which a store to VRAM might alias.
    std::uint8_t mode_ = 0;
    bool masks_all_planes_ = false;
    int next_tile_ = 0;
};

}  // namespace flip98
