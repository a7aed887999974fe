#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "flip98/media/colour_rules.hpp"
#include "flip98/media/colours/shades.hpp"

namespace flip98::reducing {

/// Of an opaque colour, from the top four bits of each byte.
constexpr int hardware_number(Rgba colour) { return colour.red >> 4 << 8 | (colour.green & 0xF0) | colour.blue >> 4; }

constexpr bool needs_no_colour(Rgba colour, const ColourRules& rules) { return rules.keep_holes && is_hole(colour); }

/// The opaque colour that a dot is to have.
constexpr Rgba wanted_colour(Rgba colour, const ColourRules& rules) {
    return rules.keep_holes ? Rgba{colour.red, colour.green, colour.blue} : over_black(colour);
}

/// Which colours an image uses, and how much.
class Census {
public:
    /// Keeps a reference to both.
    Census(const Image& image, const ColourRules& rules);

    const Image& image() const { return *image_; }
    /// Of an indexed image.
    int dots_of_entry(int entry) const { return entry_dots_[entry]; }
    /// By `hardware_number`.
    const std::vector<int>& dots_by_colour() const { return colour_dots_; }
    bool has_holes() const { return has_holes_; }

    /// False if the table cannot take them all.
    bool add_to(ShadeTable& table) const;

private:
    template <typename Visit>
    bool each_run(Visit visit) const;

    const Image* image_;
    const ColourRules* rules_;
    std::array<int, 256> entry_dots_{};
    std::vector<int> colour_dots_ = std::vector<int>(colour_codes);
    bool has_holes_ = false;
};

/// Those of the 4096 colours that the images use.
std::vector<Shade> hardware_shades(std::span<const Census> censuses);

/// Their colours as they are stored, on the finest lattice that can hold them.
ShadeTable stored_shades(std::span<const Census> censuses);

}  // namespace flip98::reducing
