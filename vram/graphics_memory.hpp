#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "flip98/vram/egc.hpp"
#include "flip98/vram/grcg.hpp"
#include "flip98/vram/page.hpp"

namespace flip98 {

/// A byte of the accessed page, as seen through one plane's window.
struct PlaneAddress {
    int plane;
    int offset;

    constexpr PlaneAddress operator+(int bytes) const { return {plane, offset + bytes}; }
};

/// Both pages of graphics VRAM, behind the chargers. No access may pass the end of its plane.
class GraphicsMemory {
public:
    enum class Route : std::uint8_t { plain, grcg_tdw, grcg_rmw, egc };

    const Page& page(int number) const { return pages_[number]; }
    Page& page(int number) { return pages_[number]; }
    Page& accessed() { return page_at(steering_ & ~route_bits); }

    int shown_page() const { return shown_; }
    int accessed_page() const { return steering_ <= route_bits ? 0 : 1; }
    void show_page(int number) { shown_ = number; }
    void access_page(int number) { steering_ = number * sizeof(Page) | (steering_ & route_bits); }

    Route route() const { return static_cast<Route>(steering_ & route_bits); }
    const Grcg& grcg() const { return grcg_; }
    const Egc& egc() const { return egc_; }
    bool egc_selected() const { return egc_selected_; }
    void set_grcg_mode(std::uint8_t mode);
    void load_grcg_tile(std::uint8_t tile) { grcg_.load_tile(tile); }
    void select_egc(bool selected);
    /// The EGC, while its registers take writes.
    Egc* active_egc() { return route() == Route::egc ? &egc_ : nullptr; }

    /// A byte, or a word at an even offset.
    template <typename Unit>
    Unit read(PlaneAddress at) {
        const Page& dots = accessed();
        if (route() == Route::egc) return egc_.read<Unit>(dots, at.offset);
        if (route() == Route::grcg_tdw) return grcg_.compare<Unit>(dots, at.offset);
        return load<Unit>(dots.plane(at.plane) + at.offset);
    }

    template <typename Unit>
    [[gnu::always_inline]] void write(PlaneAddress at, Unit data) {
        if (route() == Route::plain) [[likely]] {
            page_at(steering_).at<Unit>(at.plane, at.offset) = data;
        } else if (route() == Route::egc) [[unlikely]] {
            egc_.write(accessed(), at.offset, data);
        } else {
            grcg_.write(accessed(), at.offset, data);
        }
    }

    /// Whether the two bytes of a word at an odd address go in falling order, as they do in a leftward EGC run.
    bool high_byte_first() const { return route() == Route::egc && egc_.direction() == Direction::down; }

    // Each of these equals a loop of word accesses. Offsets are even, but for writes without the EGC.
    void fill(PlaneAddress to, int words, std::uint16_t value);
    void upload(PlaneAddress to, std::span<const std::uint8_t> data);
    void download(PlaneAddress from, std::span<std::uint8_t> data);
    void move(PlaneAddress to, PlaneAddress from, int words, Direction direction);
    /// Reads each word, and writes it back with the dots of `data` where `mask` is set.
    void blend(PlaneAddress at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask);

private:
    static constexpr std::size_t route_bits = 3;

    void choose_route();
    Page& page_at(std::size_t start) { return *reinterpret_cast<Page*>(reinterpret_cast<std::byte*>(&pages_) + start); }

    std::array<Page, 2> pages_;
    int shown_ = 0;
    /// Where the accessed page starts in `pages_`, with the route in the low bits: one load steers an access.
    std::size_t steering_ = 0;
    bool egc_selected_ = false;
    Grcg grcg_;
    Egc egc_;
};

}  // namespace flip98
