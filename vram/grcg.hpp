#pragma once

#include <array>
#include <cstdint>

#include "flip98/base/bits.hpp"
#include "flip98/vram/page.hpp"

namespace flip98 {

/// The graphic charger: one CPU access reaches all four planes, through a tile of eight dots for each.
///
///     mode   7: on   6: RMW, else TDW and TCR   3-0: leave out plane E, G, R, B
///
/// It treats each byte by itself, so `Unit` may be of any width and at any address.
class Grcg {
public:
    void set_mode(std::uint8_t mode) {
        mode_ = mode;
        next_tile_ = 0;
    }

    void load_tile(std::uint8_t tile) {
        tiles_[next_tile_] = make_word(tile, tile);
        next_tile_ = (next_tile_ + 1) % plane_count;
    }

    bool on() const { return bit(mode_, 7); }
    bool read_modify_write() const { return bit(mode_, 6); }
    bool includes(int plane) const { return !bit(mode_, plane); }

    /// What a write of `data` makes of a plane's dots: RMW takes the data as a mask, and TDW ignores it.
    template <typename Unit>
    Unit written(int plane, Unit dots, Unit data) const {
        const auto tile = static_cast<Unit>(tiles_[plane]);
        return read_modify_write() ? select(data, tile, dots) : tile;
    }

    template <typename Unit>
    void write(Page& page, int offset, Unit data) const {
        const Grcg charger = *this;  // A copy, which the stores below cannot be suspected of changing.
        for (int plane = 0; plane < plane_count; ++plane) {
            std::uint8_t* const at = page.plane(plane) + offset;
            if (charger.includes(plane)) store(at, charger.written(plane, load<Unit>(at), data));
        }
    }

    /// TCR: a set bit for each dot that equals the tiles in every included plane.
    template <typename Unit>
    Unit compare(const Page& page, int offset) const {
        unsigned differing = 0;
        for (int plane = 0; plane < plane_count; ++plane) {
            if (includes(plane)) differing |= load<Unit>(page.plane(plane) + offset) ^ tiles_[plane];
        }
        return static_cast<Unit>(~differing);
    }

private:
    std::array<std::uint16_t, plane_count> tiles_{};
    std::uint8_t mode_ = 0;
    int next_tile_ = 0;
};

}  // namespace flip98
