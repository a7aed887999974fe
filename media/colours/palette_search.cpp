#include "flip98/media/colours/palette_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "flip98/media/colours/mixture.hpp"

namespace flip98::reducing {
namespace {

Rgb444 nearest_levels(Vector bytes) {
    const auto level = [](float byte) { return low_byte(std::lround(byte / 17)); };
    return {level(bytes.x), level(bytes.y), level(bytes.z)};
}

Vector byte_vector(Rgba colour) {
    return {static_cast<float>(colour.red), static_cast<float>(colour.green), static_cast<float>(colour.blue)};
}

/// A small patch of its own colour, such as an eye, matters more than its few dots say.
float importance(const Shade& shade) { return std::sqrt(shade.dots * std::sqrt(shade.dots)); }

/// k-means in CIELAB, adding one colour at a time where it is needed most.
class Clusters {
public:
    Clusters(std::span<const Shade> shades, std::vector<Rgb444> given)
        : given_{given.size()}, colours_{std::move(given)} {
        for (const Shade& shade : shades)
            members_.push_back({byte_vector(shade.colour), lab_of(shade.colour), importance(shade)});
    }

    std::vector<Rgb444> grow(int count) && {
        assign();
        for (int added = 0; added < count; ++added) {
            const auto need = [&](const Member& member) {
                const bool is_new = std::ranges::count(colours_, nearest_levels(member.bytes)) == 0;
                return is_new ? member.weight * member.error : 0;
            };
            const Member& neediest = *std::ranges::max_element(members_, {}, need);
            if (need(neediest) == 0) break;
            colours_.push_back(nearest_levels(neediest.bytes));
            assign();
            centre();
        }
        for (int round = 0; round < 4; ++round) centre();
        return std::move(colours_);
    }

private:
    struct Member {
        Vector bytes;
        Vector lab;
        float weight = 0;
        float error = 0;
        std::size_t cluster = 0;
    };

    void assign() {
        for (Member& member : members_) member.error = 1e9F;
        for (std::size_t i = 0; i < colours_.size(); ++i) {
            const Vector lab = lab_of(to_rgba(colours_[i]));
            for (Member& member : members_) {
                const float error = (member.lab - lab).squared();
                member.cluster = error < member.error ? i : member.cluster;
                member.error = std::min(error, member.error);
            }
        }
    }

    void centre() {
        std::array<Vector, palette_size> sums{};
        std::array<float, palette_size> weights{};
        for (const Member& member : members_) {
            sums[member.cluster] = sums[member.cluster] + member.weight * member.bytes;
            weights[member.cluster] += member.weight;
        }
        for (std::size_t i = given_; i < colours_.size(); ++i) {
            if (weights[i] > 0) colours_[i] = nearest_levels(1 / weights[i] * sums[i]);
        }
        assign();
    }

    std::size_t given_;
    std::vector<Rgb444> colours_;
    std::vector<Member> members_;
};

/// Changes one colour at a time, and keeps the change if the best mixtures for the shades get better.
class MixSearch {
public:
    MixSearch(std::span<const Shade> shades, std::vector<Rgb444> colours, int given)
        : shades_{shades}, colours_{std::move(colours)}, given_{given} {
        const Pigments pigments{colours_};
        for (const Shade& shade : shades) {
            mixtures_.emplace_back(shade.colour, pigments).settle(4 * most_shifts);
            weights_.push_back(importance(shade));
        }
    }

    const std::vector<Rgb444>& colours() const { return colours_; }

    float total_error() const {
        float sum = 0;
        for (std::size_t i = 0; i < mixtures_.size(); ++i) sum += weights_[i] * error_of(mixtures_[i]);
        return sum;
    }

    void descend(int rounds) {
        for (int round = 0; round < rounds; ++round) {
            for (int i = given_; i < std::ssize(colours_); ++i) step_downhill(i);
        }
    }

    /// Small steps cannot carry a colour across the picture's range. This takes the one that is missed least to a shade
    /// that is served badly: the worst, or one further down that list.
    void leap(std::size_t rank) {
        std::vector<std::pair<float, std::size_t>> needs(mixtures_.size());
        for (std::size_t i = 0; i < needs.size(); ++i) needs[i] = {-weights_[i] * mixtures_[i].cost(), i};
        std::ranges::sort(needs);
        const Rgb444 target = nearest_levels(byte_vector(shades_[needs[rank % needs.size()].second].colour));
        std::pair best{trial(given_, target), given_};
        for (int i = given_ + 1; i < std::ssize(colours_); ++i) best = std::min(best, {trial(i, target), i});
        trial(best.second, target);
        accept_trial(best.second, target);
    }

private:
    using Step = std::array<int, 3>;
    static constexpr int most_shifts = 6;

    /// In units of colour difference rather than their square, rounded off near zero, where none can be seen.
    static float error_of(const Mixture& mixture) { return std::sqrt(mixture.cost() + 2); }

    /// The change in the total error if one colour were another.
    float trial(int which, Rgb444 colour) {
        const Pigment pigment = pigment_of(colour);
        float change = 0;
        tried_.clear();
        for (std::size_t i = 0; i < mixtures_.size(); ++i) {
            if (!mixtures_[i].is_affected(which, pigment)) continue;
            Mixture& mixture = tried_.emplace_back(i, mixtures_[i]).second;
            mixture.replace(which, pigment);
            mixture.settle(most_shifts);
            change += weights_[i] * (error_of(mixture) - error_of(mixtures_[i]));
        }
        return change;
    }

    void accept_trial(int which, Rgb444 colour) {
        colours_[which] = colour;
        const Pigment pigment = pigment_of(colour);
        for (Mixture& mixture : mixtures_) mixture.replace(which, pigment);
        for (const auto& [i, mixture] : tried_) mixtures_[i] = mixture;
    }

    void follow(int which, Step step) {
        const auto level = [](int value) { return low_byte(std::clamp(value, 0, 15)); };
        for (;;) {
            const Rgb444 from = colours_[which];
            const Rgb444 to{level(from.red + step[0]), level(from.green + step[1]), level(from.blue + step[2])};
            if (to == from || trial(which, to) >= 0) return;
            accept_trial(which, to);
        }
    }

    void step_downhill(int which) {
        Vector slope;
        for (std::size_t i = 0; i < mixtures_.size(); ++i) {
            const Mixture& mixture = mixtures_[i];
            if (mixture.share(which) > 0) slope = slope + weights_[i] / error_of(mixture) * mixture.slope(which);
        }
        const auto down = [](float rise) { return rise > 0 ? -1 : 1; };
        const int all = down(slope.x + slope.y + slope.z);
        for (const Step step :
             {Step{all, all, all}, {down(slope.x), 0, 0}, {0, down(slope.y), 0}, {0, 0, down(slope.z)}}) {
            follow(which, step);
        }
    }

    std::span<const Shade> shades_;
    std::vector<Rgb444> colours_;
    int given_;
    std::vector<Mixture> mixtures_;
    std::vector<float> weights_;
    std::vector<std::pair<std::size_t, Mixture>> tried_;
};

}  // namespace

std::vector<Rgb444> colours_near(const std::vector<Shade>& shades, std::vector<Rgb444> given, int count) {
    return Clusters{merged(shades, 2000), std::move(given)}.grow(count);
}

std::vector<Rgb444> colours_to_mix(const std::vector<Shade>& shades, std::vector<Rgb444> given, int count) {
    if (count == 0) return given;
    const auto given_count = static_cast<int>(given.size());
    const std::vector<Shade> samples = merged(shades, 500);
    std::vector<Rgb444> start = Clusters{samples, std::move(given)}.grow(count);
    // Where the shades are few, spare colours start as copies, and spread to either side of them.
    for (std::size_t i = 0; std::ssize(start) < given_count + count; ++i) start.push_back(start[i]);
    MixSearch best{samples, std::move(start), given_count};
    best.descend(3);
    for (std::size_t rank = 0; rank < 2; ++rank) {
        MixSearch other = best;
        other.leap(rank);
        other.descend(2);
        if (other.total_error() < best.total_error()) best = std::move(other);
    }
    return best.colours();
}

}  // namespace flip98::reducing
