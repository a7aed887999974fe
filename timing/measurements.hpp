#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "flip98/machine/profile.hpp"

namespace flip98 {

/// A row of a measurements file.
struct Measurement {
    std::string place;  ///< The file and the line.
    std::vector<std::string> cells;

    std::string machine;
    std::string cpu;
    std::optional<double> mhz;
    std::string workload;
    std::string credit;
    double seconds_per_unit = 1;
    std::optional<double> value;
    double last_digit = 0;  ///< What 1 in the last place of the value as written is worth.

    /// The machines that the row is of: "PC-9801ES and DS" is two.
    std::vector<std::string> machines() const;
    bool is_of(const Profile& profile) const;
};

struct Measurements {
    std::vector<std::string> columns;
    std::vector<Measurement> rows;
};

/// Reads CSV as spreadsheets save it. Throws an Error that names the file, the line and the mend.
Measurements parse_measurements(std::string_view text, std::string_view file_name);

Measurements read_measurements(const std::string& path);

/// From real machines. The rows credit those who measured.
Measurements built_in_measurements();

}  // namespace flip98
