// Ending by an Error on Ctrl-C, rather than at once, lets a writer remove its half-written file.
#pragma once

#include <string_view>

namespace flip98 {

void catch_interrupts();

/// Throws an Error which says that `output` was not written.
void stop_if_interrupted(std::string_view output);

}  // namespace flip98
