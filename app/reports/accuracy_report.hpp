// The tables of `flip98 calibrate`. The predictions are those of the measurements' rows on `machines`.
#pragma once

#include <span>
#include <string>

#include "flip98/timing/calibration.hpp"

namespace flip98 {

/// Errors by machine. The machines after the first `with_profiles` are marked as having none.
std::string accuracy_report(const Measurements& measurements, std::span<const Profile> machines,
                            std::span<const Prediction> predictions, std::size_t with_profiles);

/// Errors on the display's rows when they are left out of the fit: in random thirds, and a family at a time.
std::string validation_report(const Measurements& measurements, std::span<const Profile> machines,
                              std::span<const Prediction> predictions, int splits);

}  // namespace flip98
