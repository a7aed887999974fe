// Finding a profile's figures from measurements.
#pragma once

#include <span>
#include <vector>

#include "flip98/timing/measurements.hpp"
#include "flip98/timing/workload.hpp"

namespace flip98 {

/// A measurement that has a value, ready to be run.
struct Trial {
    const Measurement* row;
    Workload workload;

    /// Predicted over measured.
    double ratio(const Profile& machine, Extent extent) const;
};

/// For the rows of this machine.
std::vector<Trial> trials_of(const Profile& machine, const Measurements& measurements);

bool times_the_display(std::span<const Trial> trials);

/// Whether the fit starts from the relatives' mean for this figure, rather than from what is usual for the CPU.
bool borrows(const Profile& machine, std::span<const Trial> trials, const CostKey& key);

struct FittedFigures {
    CostFigures figures;
    /// The standard deviation of each figure's logarithm, after the trials and before them.
    CostFigures doubt;
    CostFigures doubt_before;
};

/// The figures that best explain the trials. What they leave open stays where the fit starts.
/// The machine's own figures are not looked at.
FittedFigures fit_figures(const Profile& machine, std::span<const Trial> trials);

}  // namespace flip98
