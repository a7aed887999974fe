#include "flip98/media/colours/seating.hpp"

#include <algorithm>
#include <tuple>

namespace flip98::reducing {
namespace {

/// A sorting key with no ties, so that every standard library gives the same order.
auto darkest_first(Rgb444 colour) { return std::tuple{distance(colour, Rgb444{}), colour.green, colour.red}; }

}  // namespace

Seating seated(std::vector<Rgb444> colours, Homes homes, const ColourRules& rules) {
    std::ranges::sort(colours, {}, darkest_first);
    colours.erase(std::ranges::unique(colours).begin(), colours.end());
    std::vector<int> usable;
    for (int i = 0; i < palette_size; ++i) {
        if (rules.fixed[i]) homes[i] = {rules.fixed[i]};
        if (!rules.reserved[i]) usable.push_back(i);
    }
    const auto seats_of = [&](Rgb444 colour) {
        return std::ranges::count_if(usable, [&](int i) { return homes[i].colour == colour; });
    };
    const auto cost_of_taking = [&](int i) {
        const std::optional<Rgb444> held = homes[i].colour;
        const bool is_needed = held && seats_of(*held) == 1 && std::ranges::count(colours, *held) == 1;
        return std::pair{is_needed || rules.fixed[i], homes[i].dots};
    };
    for (const Rgb444 colour : colours) {
        if (seats_of(colour) == 0) homes[std::ranges::min(usable, {}, cost_of_taking)] = {colour};
    }

    Seating seating;
    for (int i = 0; i < palette_size; ++i) seating.palette[i] = homes[i].colour.value_or(Rgb444{});
    for (const Rgb444 colour : colours) {
        seating.inks.push_back(
            {colour, low_byte(*std::ranges::find_if(usable, [&](int i) { return homes[i].colour == colour; }))});
    }
    return seating;
}

}  // namespace flip98::reducing
