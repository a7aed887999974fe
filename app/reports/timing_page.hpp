#pragma once

#include <string>

#include "flip98/app/reports/timed_run.hpp"

namespace flip98 {

/// One HTML page that needs no other file. It plays each run again, for its film strip.
std::string timing_page(const Comparison& comparison);

}  // namespace flip98
