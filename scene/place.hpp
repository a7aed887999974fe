#pragma once

#include <string>
#include <string_view>

namespace flip98 {

/// A place in a script. Lines and columns count from 1, and columns are characters.
struct Place {
    std::string_view file;
    int line = 0;
    int column = 0;

    /// "file:line:column: message".
    std::string with(std::string_view message) const {
        return std::string{file} + ':' + std::to_string(line) + ':' + std::to_string(column) + ": " +
               std::string{message};
    }
};

}  // namespace flip98
