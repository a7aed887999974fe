// From measurements to profiles, and back.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "flip98/timing/measurements.hpp"

namespace flip98 {

/// For the machine of a row, going only by its CPU and clock. Throws an Error if the row does not give them.
Profile typical_profile(const Measurement& row);

/// The machine with its figures fitted to its rows, each saying what it rests on. Throws an Error if it has none,
/// or if one is beyond explaining.
Profile fitted_profile(Profile machine, Measurements measurements);

struct Prediction {
    std::size_t machine;  ///< Its place in `machines`.
    double value;         ///< In the row's unit.
};

/// Runs each row's workload on the first of `machines` that the row is of. For any other machine, CPU or clock a
/// profile is added. The measured values are not looked at.
std::vector<Prediction> predict(const Measurements& measurements, std::vector<Profile>& machines);

}  // namespace flip98
