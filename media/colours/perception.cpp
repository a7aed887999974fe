#include "flip98/media/colours/perception.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace flip98::reducing {
namespace {

/// The eye mixes dots by their light, but scalers and video codecs by their numbers. Tones lie between the two.
constexpr double share_of_light = 0.5;

/// Slopes are taken over this many steps of a byte each way, about as far as a mixture can be off.
constexpr int slope_reach = 16;

struct GunLevel {
    float light;
    float tone;
    float light_per_tone;
};

const std::array<GunLevel, 256>& gun_levels() {
    static const auto table = [] {
        std::array<GunLevel, 256> levels{};
        for (int i = 0; i < 256; ++i) {
            const double value = i / 255.0;
            const double light = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);  // sRGB
            levels[i] = {static_cast<float>(light), static_cast<float>(std::lerp(value, light, share_of_light))};
        }
        for (int i = 0; i < 256; ++i) {
            const GunLevel& low = levels[std::max(i - slope_reach, 0)];
            const GunLevel& high = levels[std::min(i + slope_reach, 255)];
            levels[i].light_per_tone = (high.light - low.light) / (high.tone - low.tone);
        }
        return levels;
    }();
    return table;
}

Vector guns_of(Rgba colour, float GunLevel::* field) {
    const auto& levels = gun_levels();
    return {levels[colour.red].*field, levels[colour.green].*field, levels[colour.blue].*field};
}

/// X, Y and Z from the guns' light, each relative to white.
// NOLINTNEXTLINE(modernize-use-std-numbers): only by chance is the first near log10(e).
constexpr Vector x_row{0.43395F, 0.37621F, 0.18984F};
constexpr std::array<Vector, 3> xyz_rows{{x_row, {0.21267F, 0.71515F, 0.07218F}, {0.01776F, 0.10948F, 0.87276F}}};

/// By Newton's method from the float's bits, which is quicker than std::cbrt and the same on every host.
float cube_root(float number) {
    auto root = std::bit_cast<float>(std::bit_cast<std::uint32_t>(number) / 3 + 0x2A51'4067);
    for (int round = 0; round < 2; ++round) root = (2 * root + number / (root * root)) * (1.0F / 3);
    return root;
}

struct Response {
    float value;
    float slope;
};

/// CIELAB's curve for each of X, Y and Z.
std::array<Response, 3> responses_to(Rgba colour) {
    const Vector light = guns_of(colour, &GunLevel::light);
    std::array<Response, 3> responses{};
    std::ranges::transform(xyz_rows, responses.begin(), [&](Vector row) -> Response {
        const float amount = dot(row, light);
        if (amount < 0.008856F) return {7.787F * amount + 16.0F / 116, 7.787F};
        const float root = cube_root(amount);
        return {root, root / (3 * amount)};
    });
    return responses;
}

Vector lab_from(const std::array<Response, 3>& xyz) {
    return {116 * xyz[1].value - 16, 500 * (xyz[0].value - xyz[1].value), 200 * (xyz[1].value - xyz[2].value)};
}

}  // namespace

Vector lab_of(Rgba colour) { return lab_from(responses_to(colour)); }

Pigment pigment_of(Rgb444 colour) { return {guns_of(to_rgba(colour), &GunLevel::tone), lab_of(to_rgba(colour))}; }

Viewpoint::Viewpoint(Rgba colour) : tone_{guns_of(colour, &GunLevel::tone)} {
    const std::array<Response, 3> xyz = responses_to(colour);
    const Vector slopes = guns_of(colour, &GunLevel::light_per_tone);
    const auto change = [&](int row) { return xyz[row].slope * (xyz_rows[row] * slopes); };
    const Vector along_a = 500 * (change(0) - change(1));
    const Vector along_b = 200 * (change(1) - change(2));

    // A vivid colour can be further off before it shows, in chroma more than in hue, by about half of what CIE94
    // allows.
    lab_ = lab_from(xyz);
    const float a = lab_.y + 0.001F;  // Gives grey a hue.
    const float chroma = std::max(std::sqrt(a * a + lab_.z * lab_.z), 1e-6F);
    const float chroma_scale = 1 / (1 + 0.02F * chroma);
    const float hue_scale = 1 / (1 + 0.007F * chroma);
    axes_ = {116 * change(1), chroma_scale / chroma * (a * along_a + lab_.z * along_b),
             hue_scale / chroma * (a * along_b - lab_.z * along_a)};
    contrast_weights_ = {1, chroma_scale * hue_scale, chroma_scale * hue_scale};
}

}  // namespace flip98::reducing
