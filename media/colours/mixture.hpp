#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flip98/media/colours/perception.hpp"

namespace flip98::reducing {

constexpr int tile_dots = 16;

/// For each of up to 16 colours, how many dots of a 4x4 tile have it.
using TileCounts = std::array<std::uint8_t, palette_size>;

/// Up to 16 colours to mix.
struct Pigments {
    explicit Pigments(std::span<const Rgb444> colours);

    std::vector<Pigment> all;
    /// Past this contrast a dot looks like a speck of dirt. A palette with wide gaps has to allow more.
    float speck_contrast = 0;
};

/// Shares of up to 16 colours that stand for a wanted one. Its cost is the square of how far their mean is from that,
/// plus a part for the grain of the dots themselves, which makes it prefer colours that are close.
class Mixture {
public:
    /// All of the nearest colour.
    Mixture(Rgba wanted, const Pigments& pigments);

    /// Shifts shares from one colour to another while that lowers the cost, at most so many times.
    void settle(int most_shifts);

    float cost() const { return mean_.squared() + grain_; }
    float share(int colour) const { return shares_[colour]; }

    /// Whether to replace a colour with this one can change the lowest cost.
    bool is_affected(int colour, const Pigment& pigment) const;
    void replace(int colour, const Pigment& pigment);

    /// How the cost rises with each gun of a colour's tone.
    Vector slope(int colour) const;

    /// The best whole numbers of dots near the shares.
    TileCounts counts() const;

private:
    using Lanes = std::array<float, palette_size>;

    Vector look(int colour) const { return {x_[colour], y_[colour], z_[colour]}; }
    void set_colour(int colour, const Pigment& pigment);
    float grain_of(const Pigment& pigment) const;

    Viewpoint viewpoint_;
    float speck_weight_;
    /// A coordinate to an array, so that the compiler makes vector code of loops over the colours.
    Lanes x_{};
    Lanes y_{};
    Lanes z_{};
    Lanes grains_{};
    Lanes shares_{};
    Vector mean_;
    float grain_ = 0;
};

}  // namespace flip98::reducing
