#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "flip98/effects/stage.hpp"
#include "flip98/scene/script.hpp"

namespace flip98 {

/// Takes each line that a script prints, without its line end.
using LinePrinter = std::function<void(std::string_view line)>;

/// Queues a script that was read for the stage's machine. Throws its first error, if it has any.
void queue_script(Stage& stage, std::shared_ptr<const Script> script, LinePrinter print);

}  // namespace flip98
