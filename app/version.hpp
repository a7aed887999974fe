#pragma once

#include <string>

namespace flip98 {

/// Such as "0.1.0".
std::string version();

}  // namespace flip98
