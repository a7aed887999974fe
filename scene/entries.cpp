#include "flip98/scene/entries.hpp"

#include <algorithm>

namespace flip98 {
namespace {

/// The highest.
std::optional<int> free_entry(const Scene& scene, Entries& taken) {
    for (int index = scene.screen.colours(); index < palette_size; ++index) taken.set(index);
    if (taken.all() || !scene.screen.equipment().analog_palette) return std::nullopt;
    const DotCounts counts = scene.stage.picture_on_screen().dot_counts();
    std::optional<int> found;
    for (int index = 0; index < palette_size; ++index) {
        if (counts[index] != 0) taken.set(index);
        if (!taken[index]) found = index;
    }
    return found;
}

}  // namespace

int find_or_borrow_entry(Scene& scene, Rgb444 wanted, Entries& taken) {
    constexpr int near_enough = distance({}, {3, 3, 3});
    Palette palette = scene.screen.palette();
    const std::span entries = std::span{palette}.first(scene.screen.colours());
    const auto nearest = std::ranges::min_element(entries, {}, [&](Rgb444 entry) { return distance(entry, wanted); });
    const std::optional<int> free = distance(*nearest, wanted) > near_enough ? free_entry(scene, taken) : std::nullopt;
    if (free) {
        palette[*free] = wanted;
        scene.screen.set_palette(palette);
    }
    const int found = free.value_or(static_cast<int>(nearest - entries.begin()));
    taken.set(found);
    return found;
}

}  // namespace flip98
