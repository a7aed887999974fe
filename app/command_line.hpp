#pragma once

namespace flip98 {

/// Gives the exit status: 0, 1 for a failure, or 2 for a command line that makes no sense.
int run_command_line(int argc, const char* const* argv);

}  // namespace flip98
