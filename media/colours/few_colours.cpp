#include "flip98/media/colours/few_colours.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "flip98/media/colours/perception.hpp"

namespace flip98::reducing {
namespace {

struct Candidate {
    Rgb444 colour;
    Vector lab;
    float dots = 0;
    /// Those of a lower rank go first.
    int rank = 0;
};

enum CandidateRank : std::uint8_t { ordinary_rank, graphics_rank, given_rank };

/// In a screenshot, the graphics keep their colours at the cost of the text, but for those that have hardly any dots.
void rank_graphics(std::vector<Candidate>& candidates) {
    float dots = 0;
    for (const Candidate& one : candidates) dots += one.dots;
    const auto is_text = [&](const Candidate& one) { return is_text_colour(one.colour) && one.dots < dots / 20; };
    const auto graphics = std::ssize(candidates) - std::ranges::count_if(candidates, is_text);
    if (dots < screen_width * screen_height / 2.0F || graphics > palette_size) return;
    for (Candidate& one : candidates) {
        if (one.rank == ordinary_rank && !is_text(one) && one.dots >= dots / 1000) one.rank = graphics_rank;
    }
}

/// Gives the dots of the colour that is missed least to its nearest neighbour.
void drop_one(std::vector<Candidate>& candidates) {
    const auto gap = [](const Candidate& a, const Candidate& b) {
        return &a == &b ? std::numeric_limits<float>::max() : std::sqrt((a.lab - b.lab).squared());
    };
    const auto neighbour_of = [&](const Candidate& one) {
        return std::ranges::min_element(candidates, {}, [&](const Candidate& other) { return gap(one, other); });
    };
    const auto dropped = std::ranges::min_element(candidates, {}, [&](const Candidate& one) {
        return std::pair{one.rank, one.dots * gap(one, *neighbour_of(one))};
    });
    neighbour_of(*dropped)->dots += dropped->dots;
    candidates.erase(dropped);
}

}  // namespace

std::vector<Rgb444> colours_to_keep(std::span<const Shade> shades, const std::vector<Rgb444>& given, int count) {
    std::vector<Candidate> candidates;
    candidates.reserve(given.size() + shades.size());
    for (const Rgb444 colour : given) candidates.push_back({colour, pigment_of(colour).lab, 0, given_rank});
    for (const auto& [colour, dots] : shades) {
        if (std::ranges::count(given, to_rgb444(colour)) == 0)
            candidates.push_back({to_rgb444(colour), lab_of(colour), dots});
    }
    rank_graphics(candidates);
    while (candidates.size() > given.size() + count) drop_one(candidates);
    std::vector<Rgb444> kept(candidates.size());
    std::ranges::transform(candidates, kept.begin(), &Candidate::colour);
    return kept;
}

}  // namespace flip98::reducing
