#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flip98/base/files.hpp"
#include "flip98/media/video/canvas.hpp"

namespace flip98 {

/// In a patch: a dot that lets the frame before show through.
constexpr ColourCode see_through = colour_codes;

/// What GIF and PNG allow in a palette.
constexpr int most_table_entries = 256;

/// Which colours occur. `see_through` counts as one.
class ColourSet {
public:
    ColourSet() = default;
    explicit ColourSet(const Canvas& canvas) { add(canvas.dots()); }

    void add(std::span<const ColourCode> dots);
    void add(ColourCode code) { has_[code] = 1; }
    bool has(ColourCode code) const { return has_[code] != 0; }
    bool includes(const ColourSet& other) const;
    int size() const;
    /// In rising order.
    std::vector<ColourCode> codes() const;

private:
    std::array<std::uint8_t, colour_codes + 1> has_{};
};

/// A file's palette: an index for each colour of a set that has no more than `most_table_entries`.
class ColourTable {
public:
    explicit ColourTable(const ColourSet& colours);

    int size() const { return static_cast<int>(codes_.size()); }
    /// If so, it is entry 0.
    bool has_see_through() const { return codes_.front() == see_through; }
    /// Red, green and blue for each entry.
    Bytes rgb() const;
    void write_indices(std::span<const ColourCode> dots, std::uint8_t* indices) const;

private:
    std::vector<ColourCode> codes_;
    std::array<std::uint8_t, colour_codes + 1> index_of_{};
};

/// Keeps the `count` colours whose loss would show most, and gives every other dot the nearest of them.
Canvas in_fewer_colours(Canvas canvas, int count);

}  // namespace flip98
