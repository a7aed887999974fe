#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "flip98/scene/limits.hpp"
#include "flip98/scene/place.hpp"

namespace flip98::language {

/// The errors of a script, in the order of their places.
class Problems {
public:
    /// `line` is the text of the place's line. Once it is full, it takes no more.
    void add(int source, const Place& place, std::string_view line, std::string_view message);
    bool full() const { return problems_.size() >= limits::errors; }

    /// Each as "file:line:column: what is wrong".
    std::vector<std::string> messages() const;
    /// The same, each followed by its line and a mark under the column.
    std::string report() const;

private:
    struct Problem {
        int source;
        int line;
        int column;
        std::string message;
        std::string excerpt;
    };

    std::vector<Problem> problems_;
};

}  // namespace flip98::language
