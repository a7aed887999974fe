#include "flip98/media/palette_choice.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

constexpr std::array guns{&Rgb444::red, &Rgb444::green, &Rgb444::blue};
constexpr int most_rounds = 32;

/// A sorting key with no ties, so that every standard library gives the same order.
auto darkest_first(Rgb444 colour) { return std::tuple{distance(colour, Rgb444{}), colour.green, colour.red}; }

class MeanColour {
public:
    void add(const ColourUse& use) {
        dots_ += use.dots;
        for (std::size_t gun = 0; gun < guns.size(); ++gun)
            sums_[gun] += std::int64_t{use.dots} * use.colour.*guns[gun];
    }
    std::optional<Rgb444> rounded() const {
        if (dots_ == 0) return std::nullopt;
        const auto level = [&](int gun) { return low_byte((sums_[gun] + dots_ / 2) / dots_); };
        return Rgb444{level(0), level(1), level(2)};
    }

private:
    std::array<std::int64_t, 3> sums_{};
    std::int64_t dots_ = 0;
};

using Box = std::span<ColourUse>;

Rgb444 mean_of(Box box) {
    MeanColour mean;
    for (const ColourUse& use : box) mean.add(use);
    return mean.rounded().value_or(Rgb444{});
}

std::int64_t error_of(const ColourUse& use, Rgb444 shown) {
    return std::int64_t{use.dots} * distance(use.colour, shown);
}

/// The error that showing a box as its mean makes in one gun.
std::int64_t spread(Box box, std::uint8_t Rgb444::* gun) {
    const Rgb444 mean = mean_of(box);
    std::int64_t error = 0;
    for (const ColourUse& use : box) {
        Rgb444 shown = use.colour;
        shown.*gun = mean.*gun;
        error += error_of(use, shown);
    }
    return error;
}

std::uint8_t Rgb444::* widest_gun(Box box) {
    return *std::ranges::max_element(guns, {}, [&](auto gun) { return spread(box, gun); });
}

/// Sorts the box along its widest gun, and tells how many colours hold the first half of its dots.
std::size_t median_of(Box box) {
    std::ranges::sort(box, {}, [gun = widest_gun(box)](const ColourUse& use) {
        return std::pair{use.colour.*gun, darkest_first(use.colour)};
    });
    std::int64_t balance = 0;
    for (const ColourUse& use : box) balance += use.dots;
    std::size_t count = 0;
    while (balance > 0 && count + 1 < box.size()) balance -= std::int64_t{2} * box[count++].dots;
    return count;
}

/// There must be more than `count` colours, so that some box always has a spread.
std::vector<Rgb444> median_cut(Box all, std::size_t count) {
    std::vector<Box> boxes{all};
    while (boxes.size() < count) {
        Box& widest = *std::ranges::max_element(boxes, {}, [](Box box) { return spread(box, widest_gun(box)); });
        const std::size_t median = median_of(widest);
        const Box upper = widest.subspan(median);
        widest = widest.first(median);
        boxes.push_back(upper);
    }
    std::vector<Rgb444> means(count);
    std::ranges::transform(boxes, means.begin(), mean_of);
    return means;
}

Rgb444 worst_served(std::span<const ColourUse> uses, std::span<const Rgb444> chosen) {
    const auto error = [&](const ColourUse& use) { return error_of(use, chosen[nearest_colour(chosen, use.colour)]); };
    return std::ranges::max_element(uses, {}, error)->colour;
}

/// One round of k-means over the last `movable` colours. One that serves no dot goes where it is needed most.
std::vector<Rgb444> refined(std::span<const ColourUse> uses, std::vector<Rgb444> chosen, std::size_t movable) {
    std::array<MeanColour, palette_size> means{};
    for (const ColourUse& use : uses) means[nearest_colour(chosen, use.colour)].add(use);
    for (std::size_t i = chosen.size() - movable; i < chosen.size(); ++i) {
        const std::optional<Rgb444> mean = means[i].rounded();
        chosen[i] = mean ? *mean : worst_served(uses, chosen);
    }
    return chosen;
}

std::vector<Rgb444> sixteen_of_many(Box uses, KeepBlack keep_black) {
    const std::size_t movable = keep_black == KeepBlack::yes ? palette_size - 1 : palette_size;
    std::vector<Rgb444> chosen = median_cut(uses, movable);
    chosen.insert(chosen.begin(), palette_size - movable, Rgb444{});
    for (int round = 0; round < most_rounds; ++round) {
        std::vector<Rgb444> better = refined(uses, chosen, movable);
        if (better == chosen) break;
        chosen = std::move(better);
    }
    return chosen;
}

}  // namespace

std::vector<Rgb444> choose_colours(std::vector<ColourUse> uses, KeepBlack keep_black) {
    std::vector<Rgb444> chosen;
    if (uses.size() > palette_size) {
        chosen = sixteen_of_many(uses, keep_black);
    } else {
        for (const ColourUse& use : uses) chosen.push_back(use.colour);
    }
    std::ranges::sort(chosen, {}, darkest_first);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return chosen;
}

int nearest_colour(std::span<const Rgb444> candidates, Rgb444 colour) {
    const auto nearest =
        std::ranges::min_element(candidates, {}, [&](Rgb444 other) { return distance(colour, other); });
    return static_cast<int>(nearest - candidates.begin());
}

}  // namespace flip98
