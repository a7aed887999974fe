// What `flip98 time` prints.
#pragma once

#include <string>

#include "flip98/app/reports/timed_run.hpp"
#include "flip98/app/table.hpp"

namespace flip98 {

/// For people. The first row of each is the heading.
std::vector<Row> cost_table(const Comparison& comparison);
std::vector<Row> verdict_table(const Comparison& comparison);

std::string timing_text(const Comparison& comparison, bool per_frame);
/// A row for each run or, `per_frame`, for each frame of each run.
std::string timing_csv(const Comparison& comparison, bool per_frame);
std::string timing_json(const Comparison& comparison, bool per_frame);

}  // namespace flip98
