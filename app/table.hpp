#pragma once

#include <string>
#include <vector>

namespace flip98 {

using Row = std::vector<std::string>;

/// Lined up for a terminal. The first row is the heading.
std::string as_markdown(std::vector<Row> rows);

}  // namespace flip98
