#pragma once

#include <set>

namespace flip98 {

/// The variables that #flag_on or #flag_off has set, by the numbers of their names.
struct Flags {
    std::set<int> named;
};

}  // namespace flip98
