#include "flip98/timing/accuracy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

#include "flip98/base/parallel.hpp"

namespace flip98 {
namespace {

double size_of(const Miss& miss) { return std::abs(miss.error); }

/// `groups` has a label for each trial. Only the display's trials are predicted.
template <typename Label>
std::vector<Miss> misses_with_each_left_out(Profile machine, std::span<const Trial> trials,
                                            const std::vector<Label>& groups) {
    std::vector<Miss> misses;
    for (const Label& group : std::set<Label>{groups.begin(), groups.end()}) {
        std::vector<Trial> seen;
        std::vector<Trial> unseen;
        for (std::size_t number = 0; number < trials.size(); ++number) {
            (groups[number] == group && trials[number].workload.uses_display ? unseen : seen).push_back(trials[number]);
        }
        if (unseen.empty() || !times_the_display(seen)) continue;
        machine.figures = fit_figures(machine, seen).figures;
        std::ranges::copy(misses_of(machine, unseen), std::back_inserter(misses));
    }
    return misses;
}

}  // namespace

Accuracy::Accuracy(std::vector<Miss> misses) : rows{misses.size()} {
    std::ranges::sort(misses, {}, size_of);
    const auto within = [&](std::size_t percent) { return size_of(misses[(rows * percent + 99) / 100 - 1]); };
    mean = std::transform_reduce(misses.begin(), misses.end(), 0.0, std::plus{}, size_of) / static_cast<double>(rows);
    of_90_percent = within(90);
    of_95_percent = within(95);
    worst = misses.back();
}

std::vector<Miss> misses_of(const Profile& machine, std::span<const Trial> trials) {
    std::vector<Miss> misses(trials.size());
    in_parallel(trials.size(), [&](std::size_t number) {
        misses[number] = {trials[number].row, trials[number].ratio(machine, Extent::whole) - 1};
    });
    return misses;
}

std::vector<Miss> misses_with_thirds_left_out(const Profile& machine, std::span<const Trial> trials, unsigned seed) {
    // std::shuffle would deal otherwise with each standard library.
    std::mt19937 random{seed};
    std::vector<std::size_t> thirds;
    for (std::size_t number = 0; number < trials.size(); ++number) {
        thirds.push_back(number % 3);
        std::swap(thirds.back(), thirds[random() % thirds.size()]);
    }
    return misses_with_each_left_out(machine, trials, thirds);
}

std::vector<Miss> misses_with_families_left_out(const Profile& machine, std::span<const Trial> trials) {
    std::vector<std::string> families;
    std::ranges::transform(trials, std::back_inserter(families),
                           [](const Trial& trial) { return trial.workload.family; });
    return misses_with_each_left_out(machine, trials, families);
}

}  // namespace flip98
