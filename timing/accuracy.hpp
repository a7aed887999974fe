// How far predictions are from measurements.
#pragma once

#include <span>
#include <vector>

#include "flip98/timing/fit.hpp"

namespace flip98 {

/// The error of a routine that no fit has seen: at least nine in ten rows of a family that was left out are within
/// this.
constexpr double new_routine_error = 0.2;

struct Miss {
    const Measurement* row;
    double error;  ///< Relative to the measurement, and positive if the prediction is too slow.
};

/// Of the errors' sizes. There must be at least one.
struct Accuracy {
    explicit Accuracy(std::vector<Miss> misses);

    std::size_t rows;
    double mean;
    double of_90_percent;
    double of_95_percent;
    Miss worst;
};

std::vector<Miss> misses_of(const Profile& machine, std::span<const Trial> trials);

/// Deals the trials at random into thirds, and predicts each from a fit to the other two.
std::vector<Miss> misses_with_thirds_left_out(const Profile& machine, std::span<const Trial> trials, unsigned seed);

/// Predicts each family of workloads from a fit to the others. Gives nothing if there is only one.
std::vector<Miss> misses_with_families_left_out(const Profile& machine, std::span<const Trial> trials);

}  // namespace flip98
