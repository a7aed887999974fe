#pragma once

#include <string>

#include "flip98/app/source.hpp"

namespace flip98 {

/// The one that plays it, quoted for a POSIX shell.
std::string command_line_for(const SourceOptions& options);

}  // namespace flip98
