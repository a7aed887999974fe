#include "flip98/vram/graphics_memory.hpp"

#include <algorithm>

namespace flip98 {
namespace {

constexpr int block_bytes = 2 * Egc::block_words;
using Block = std::array<std::uint8_t, block_bytes>;

/// Calls `action(first, count)` for each piece of at most a block's bytes.
template <typename Action>
void in_blocks(std::size_t total, Action action) {
    const int bytes = static_cast<int>(total);
    for (int first = 0; first < bytes; first += block_bytes) action(first, std::min(block_bytes, bytes - first));
}

void write_plane(const Grcg charger, int plane, std::uint8_t* __restrict dots, const std::uint8_t* __restrict data,
                 std::size_t bytes) {
    for (std::size_t at = 0; at < bytes; ++at)
        dots[at] = select(charger.dots_written(data[at]), charger.tile(plane), dots[at]);
}

}  // namespace

void GraphicsMemory::set_grcg_mode(std::uint8_t mode) {
    grcg_.set_mode(mode);
    choose_route();
}

void GraphicsMemory::select_egc(bool selected) {
    egc_selected_ = selected;
    choose_route();
}

void GraphicsMemory::choose_route() {
    const Route grcg = grcg_.read_modify_write() ? Route::grcg_rmw : Route::grcg_tdw;
    const Route charger = egc_selected_ ? Route::egc : grcg;
    steering_ = (steering_ & ~route_bits) | static_cast<std::size_t>(grcg_.on() ? charger : Route::plain);
}

void GraphicsMemory::fill(PlaneAddress to, int words, std::uint16_t value) {
    Block block;
    fill_words(block.data(), std::min(Egc::block_words, words), value);
    in_blocks(2 * words, [&](int first, int count) { upload(to + first, std::span{block}.first(count)); });
}

void GraphicsMemory::upload(PlaneAddress to, std::span<const std::uint8_t> data) {
    Page& dots = accessed();
    if (route() == Route::plain) {
        std::ranges::copy(data, dots.plane(to.plane) + to.offset);
    } else if (route() == Route::egc) {
        in_blocks(data.size(),
                  [&](int first, int count) { egc_.write_block(dots, to.offset + first, data.subspan(first, count)); });
    } else {
        for (int plane = 0; plane < plane_count; ++plane) {
            if (grcg_.includes(plane))
                write_plane(grcg_, plane, dots.plane(plane) + to.offset, data.data(), data.size());
        }
    }
}

void GraphicsMemory::download(PlaneAddress from, std::span<std::uint8_t> data) {
    if (route() == Route::plain || route() == Route::grcg_rmw) {
        std::copy_n(accessed().plane(from.plane) + from.offset, data.size(), data.begin());
        return;
    }
    for (int at = 0; at < std::ssize(data); at += 2) store(&data[at], read<std::uint16_t>(from + at));
}

void GraphicsMemory::move(PlaneAddress to, PlaneAddress from, int words, Direction direction) {
    // A destination just ahead of the source feeds the copy its own output, so a block must stay within the gap.
    const int sign = static_cast<int>(direction);
    const int gap = (to.offset - from.offset) * sign;
    const bool feeds_back = gap > 0 && (route() != Route::plain || to.plane == from.plane);
    const int most = feeds_back ? std::clamp(gap / 2, 1, Egc::block_words) : Egc::block_words;

    for (int done = 0; done < words; done += most) {
        const int count = std::min(most, words - done);
        const int first = 2 * done * sign;
        if (route() == Route::egc) {
            egc_.move_block(accessed(), to.offset + first, from.offset + first, count, direction);
            continue;
        }
        const int lowest = direction == Direction::up ? first : first - 2 * (count - 1);
        Block block;
        download(from + lowest, std::span{block}.first(2 * count));
        upload(to + lowest, std::span{block}.first(2 * count));
    }
}

void GraphicsMemory::blend(PlaneAddress at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask) {
    if (route() == Route::plain) {
        blend_bytes(accessed().plane(at.plane) + at.offset, data, mask.data());
        return;
    }
    for (int i = 0; i < std::ssize(data); i += 2) {
        write(at + i,
              select(load<std::uint16_t>(&mask[i]), load<std::uint16_t>(&data[i]), read<std::uint16_t>(at + i)));
    }
}

}  // namespace flip98
