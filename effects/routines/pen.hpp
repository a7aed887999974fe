#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "flip98/effects/routines/row_mask.hpp"
#include "flip98/effects/routines/screen.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

/// Whole words of one VRAM row, and the dots that are to go there where the mask is set.
struct MaskedRow {
    int first_word = 0;
    std::array<std::span<const std::uint8_t>, plane_count> planes;
    std::span<const std::uint8_t> mask;

    /// From the same place in a screen-sized picture.
    static MaskedRow of(const Picture& picture, WordRun run, const std::uint8_t* mask) {
        const auto dots = [&](int plane) { return picture.plane(plane).subspan(2 * run.first_word, 2 * run.words); };
        return {run.first_word, {dots(0), dots(1), dots(2), dots(3)}, std::span{mask, mask + 2 * run.words}};
    }

    int words() const { return static_cast<int>(mask.size() / 2); }
};

/// Draws single rows by one method. It switches its charger on when made, and off in `put_down`.
/// Places are counted in dots or words from the start of a plane.
class Pen {
public:
    /// For each plane of each row.
    static constexpr Work next_row{.registers = 2, .loops = 1};

    Pen(Screen& screen, Method method);
    void put_down() const;

    void draw(const MaskedRow& row);
    /// At any alignment.
    void copy(const Picture& picture, int from_dot, int to_dot, int width);
    void fill(int to_dot, int width, int index);
    /// Within VRAM, which only the EGC does in one pass. The two runs may overlap.
    void move_dots(int from_dot, int to_dot, int width);
    /// For the EGC: stores the row in spare VRAM, and copies it from there through the mask register.
    void draw_by_way_of(const MaskedRow& row, int spare_word);
    /// For the EGC: the masked dots of the other page, a word at a time, to the back page or the front one.
    void copy_from_other_page(const RowMask& mask, bool to_back);
    /// For the GRCG, which it leaves off: the masked dots of runs on a few rows, in one pass for each plane.
    void draw_runs(const Picture& picture, const MaskedRuns& runs, std::span<const std::uint8_t> mask);

private:
    /// A row at any alignment touches one word more than a screen row has, and the EGC may need another to start.
    using RowBuffer = std::array<std::uint8_t, row_bytes + 4>;

    /// The most that the bus operations of one row could take.
    struct Budget {
        int calls = 0;
        int streamed_words = 0;
        int blended_words = 0;
    };

    /// Of one of each.
    struct Prices {
        Duration call;
        Duration streamed;
        Duration blended;
    };

    static Prices prices_of(const Costs& costs, Method method);
    void draw_by_cpu(const MaskedRow& row) const;
    void draw_by_grcg(const MaskedRow& row);
    void draw_by_egc(const MaskedRow& row);
    void copy_by_egc(const Picture& picture, int from_dot, int to_dot, int width);
    void keep_masked_dots(const MaskedRow& row);
    MaskedRow row_for(int to_dot, int width);
    void avoid_beam(int first_word, int words, Budget budget) const;
    void copy_vram_unshifted();
    void set_egc(Port port, int value);
    std::span<const std::uint8_t> buffered(int plane, int words) const {
        return std::span{buffers_[plane]}.first(2 * words);
    }

    Screen& screen_;
    Bus bus_;
    Method method_;
    int planes_;
    Prices prices_;
    std::array<RowBuffer, plane_count> buffers_{};
    RowMask edges_{0, 1};  ///< Of the last row, as the next mostly has the same.
    int edges_width_ = 1;
    std::array<int, 8> egc_registers_{-1, -1, -1, -1, -1, -1, -1, -1};  ///< As last written, to spare port writes.
};

}  // namespace flip98
