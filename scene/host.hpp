#pragma once

#include <functional>
#include <string_view>

namespace flip98 {

/// How a running script reaches the program around it. Whatever is left as it is, is ignored.
struct Host {
    /// Takes each line that the script prints, without its line end.
    std::function<void(std::string_view line)> print = [](std::string_view) {};
};

}  // namespace flip98
