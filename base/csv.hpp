#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flip98 {

struct CsvRow {
    int line;  ///< Where it begins, from 1.
    std::vector<std::string> cells;
};

constexpr std::size_t most_csv_columns = 100;
constexpr std::size_t most_csv_rows = 20'000;

/// The rows that have anything in them. Throws an Error that names the file and the line of a quote left open, or of
/// a cell past the limits.
std::vector<CsvRow> parse_csv(std::string_view text, char separator, std::string_view file_name);

/// With commas and a line end. A cell that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_line(std::span<const std::string> cells);

}  // namespace flip98
