#pragma once

#include <map>
#include <memory>
#include <vector>

#include "flip98/scene/drawing/options.hpp"

namespace flip98::drawing {

/// A rectangle of a sheet in main memory.
struct Cutting {
    std::shared_ptr<const graphics::Cel> sheet;
    Rect area;
    /// Where it goes unless told otherwise.
    Point place;

    const Palette& palette() const { return sheet->picture.palette; }
    /// `within` counts from its top left. Throws an Error unless that lies inside.
    Cutting part(Rect within) const;
};

/// What a script calls a picture: one cel or more.
using Cels = std::vector<Cutting>;

constexpr std::size_t most_cels = 4096;

/// The pictures that a script has named.
class Album {
public:
    /// Of the sheets that are made as the script runs, and of the lists of cels.
    static constexpr std::size_t most_bytes = 256 * mebibyte;

    void define(Name name, Cels cels);
    /// Throws an Error if the line that defines it has not run.
    const Cels& operator[](Name name) const;
    /// The cel `cel` of the picture `PICTURE`.
    const Cutting& cel(const CommandValues& values) const;

    /// Counts a sheet against the limit for as long as it is in use.
    std::shared_ptr<const graphics::Cel> keep(graphics::Cel sheet);

private:
    void charge(std::size_t bytes);

    std::map<int, Cels> pictures_;
    std::shared_ptr<std::size_t> bytes_ = std::make_shared<std::size_t>();
};

/// Throws an Error that says how many there are.
const Cutting& cel_at(const Cels& cels, std::int64_t number);

namespace option {
CommandArgument picture();
CommandArgument new_picture();
CommandArgument cel();
}  // namespace option

}  // namespace flip98::drawing
