#pragma once

#include <array>

#include "flip98/media/image.hpp"

// Colours as the eye takes them, alone and as mixtures of neighbouring dots.
namespace flip98::reducing {

struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vector operator*(Vector a, Vector b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend constexpr Vector operator*(float factor, Vector a) { return {factor * a.x, factor * a.y, factor * a.z}; }
    friend constexpr float dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    constexpr float squared() const { return dot(*this, *this); }
};

/// CIE L*, a* and b*.
Vector lab_of(Rgba colour);

/// A colour that dots can have.
struct Pigment {
    /// Red, green and blue on a scale where a mixture of dots looks like their mean.
    Vector tone;
    Vector lab;
};

Pigment pigment_of(Rgb444 colour);

/// How other tones look from one colour: as differences in lightness, chroma and hue, of which 1 is just visible.
class Viewpoint {
public:
    explicit Viewpoint(Rgba colour);

    Vector look_of(Vector tone) const {
        const Vector step = tone - tone_;
        return {dot(axes_[0], step), dot(axes_[1], step), dot(axes_[2], step)};
    }

    /// The square of how much a single dot stands out. Unlike `look_of`, it holds for colours that are far off.
    float contrast_of(Vector lab) const { return dot(contrast_weights_, (lab - lab_) * (lab - lab_)); }

    /// A slope along the three differences, as one along the guns' tones.
    Vector slope_of(Vector slope) const { return slope.x * axes_[0] + slope.y * axes_[1] + slope.z * axes_[2]; }

private:
    Vector tone_;
    Vector lab_;
    Vector contrast_weights_;
    std::array<Vector, 3> axes_;
};

}  // namespace flip98::reducing
