#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "flip98/effects/stage.hpp"
#include "flip98/scene/host.hpp"
#include "flip98/scene/script.hpp"

namespace flip98 {

/// Queues a script that was read for the stage's machine. Throws its first error, if it has any. What goes wrong as it
/// runs is thrown by `Stage::next_frame`, with its place.
void queue_script(Stage& stage, std::shared_ptr<const Script> script, Host host = {});

/// Takes each line that a script prints, without its line end.
using LinePrinter = std::function<void(std::string_view line)>;

void queue_script(Stage& stage, std::shared_ptr<const Script> script, LinePrinter print);

}  // namespace flip98
