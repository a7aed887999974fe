#include "flip98/app/table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flip98 {

std::string as_markdown(std::vector<Row> rows) {
    std::vector<std::size_t> widths(rows[0].size());
    for (const Row& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [](const std::string& cell, std::size_t width) { return std::max(width, cell.size()); });
    }
    Row rule;
    for (const std::size_t width : widths) rule.emplace_back(width, '-');
    rows.insert(rows.begin() + 1, rule);

    std::string text;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text += fmt::format("| {:{}} ", row[column], widths[column]);
        text += "|\n";
    }
    return text;
}

}  // namespace flip98
