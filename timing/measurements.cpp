#include "flip98/timing/measurements.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "flip98/base/csv.hpp"
#include "flip98/base/error.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

constexpr std::size_t largest_file = 16 * mebibyte;

struct Unit {
    std::string_view name;
    double seconds;
};
constexpr std::array<Unit, 8> units{{{"frames", in_seconds(Frames{1})},
                                     {"s", 1},
                                     {"ms", 1e-3},
                                     {"us", 1e-6},
                                     {"\u00B5s", 1e-6},
                                     {"\u03BCs", 1e-6},
                                     {"ns", 1e-9},
                                     {"ns per unit", 1e-9}}};

std::string column_name(std::string_view cell) {
    std::string name = folded(cell);
    std::ranges::replace(name, ' ', '_');
    return name;
}

/// The separator is the one that comes next to the heading of the workload column.
char separator_of(std::string_view text, std::string_view file_name) {
    constexpr std::string_view heading = "workload_id";
    const std::string lower = column_name(text);
    for (std::size_t at = 0; (at = lower.find(heading, at)) != std::string::npos; at += heading.size()) {
        const std::size_t after = lower.find_first_not_of("\"_", at + heading.size());
        const std::size_t before = at == 0 ? std::string::npos : lower.find_last_not_of("\"_", at - 1);
        for (const std::size_t side : {after, before}) {
            if (side != std::string::npos && std::string_view{",;\t"}.find(lower[side]) != std::string_view::npos)
                return lower[side];
        }
    }
    throw Error{"{}: no heading row; it needs the columns machine, workload_id and unit, and value for a fit",
                file_name};
}

class Columns {
public:
    explicit Columns(const CsvRow& heading) {
        std::ranges::transform(heading.cells, std::back_inserter(names_), column_name);
    }

    bool has(std::string_view name) const { return std::ranges::count(names_, name) > 0; }

    std::string in(const CsvRow& row, std::string_view name) const {
        const auto column = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
        return column < std::min(names_.size(), row.cells.size()) ? row.cells[column] : "";
    }

    void check() const {
        for (const std::string_view name : {"machine", "workload_id", "unit"}) {
            if (!has(name)) throw Error{"the column '{}' is missing", name};
        }
        for (const std::string& name : names_) {
            if (!name.empty() && std::ranges::count(names_, name) > 1) throw Error{"there are two columns '{}'", name};
        }
    }

private:
    std::vector<std::string> names_;
};

struct Decimal {
    double value;
    double last_digit;
    std::string plain;  ///< With a decimal point.
};

/// `thousands` is the mark that could part thousands in this file, rather than decimals.
std::optional<Decimal> parse_decimal(std::string_view cell, std::string_view column, char thousands) {
    std::string plain = folded(cell);
    if (plain.empty()) return std::nullopt;
    const std::size_t first_mark = plain.find_first_of(",.");
    const std::size_t last_mark = plain.find_last_of(",.");
    if (first_mark != last_mark && plain[first_mark] != plain[last_mark]) {
        std::erase(plain, char{plain[first_mark]});
    } else if (last_mark != std::string::npos && plain[last_mark] == thousands && plain.size() - last_mark == 4 &&
               plain[0] != '0') {
        throw Error{"the '{}' in '{}' could mark decimals or thousands; write the numbers with no mark for thousands",
                    thousands, cell};
    }
    std::ranges::replace(plain, ',', '.');
    double value = -1;
    const char* const end = plain.data() + plain.size();
    if (std::from_chars(plain.data(), end, value).ptr != end || !std::isfinite(value) || value < 0) {
        throw Error{"{} must be a number such as 12.5, not '{:.40}'", column, cell};
    }
    // The digits, read without their point, count the last one's worth.
    std::string digits = plain.substr(0, plain.find('e'));
    std::erase(digits, '.');
    return Decimal{value, value / std::max(std::strtod(digits.c_str(), nullptr), 1.0), plain};
}

/// Semicolons come from the countries that write 1.250 for 1250, so there a point must show that it marks decimals.
char thousands_mark(std::span<const CsvRow> rows, const Columns& columns, char separator) {
    const auto any_number = [&](auto test) {
        return std::ranges::any_of(rows, [&](const CsvRow& row) {
            return test(folded(columns.in(row, "value"))) || test(folded(columns.in(row, "mhz")));
        });
    };
    const auto has_comma = [](const std::string& number) { return number.find(',') != std::string::npos; };
    const auto has_decimal_point = [](const std::string& number) {
        const std::size_t point = number.find('.');
        return point != std::string::npos && (number.size() - point != 4 || point > 3 || number[0] == '0');
    };
    if (separator != ',' && any_number(has_comma)) return '.';
    return separator == ';' && !any_number(has_decimal_point) ? '.' : ',';
}

Measurement read_row(CsvRow row, const Columns& columns, std::size_t width, char separator, char thousands) {
    while (row.cells.size() > width && row.cells.back().empty()) row.cells.pop_back();
    if (row.cells.size() > width) {
        throw Error{"there are {} cells under {} headings; put quotes round a cell that has '{}' in it",
                    row.cells.size(), width, separator};
    }
    row.cells.resize(width);
    Measurement measurement{.machine = columns.in(row, "machine"),
                            .cpu = columns.in(row, "cpu"),
                            .workload = columns.in(row, "workload_id"),
                            .credit = columns.in(row, "measured_by")};
    if (measurement.machine.empty()) throw Error{"the machine is missing"};

    const std::string unit = folded(columns.in(row, "unit"));
    const auto* const found = std::ranges::find(units, unit, &Unit::name);
    if (found == units.end()) throw Error{"{}", unknown_name("unit", unit, names_of(units))};
    measurement.seconds_per_unit = found->seconds;

    if (const auto mhz = parse_decimal(columns.in(row, "mhz"), "MHz", thousands)) measurement.mhz = mhz->value;
    // A value that is unknown, as in a list of workloads to predict, may be left out or marked.
    const std::string value = columns.in(row, "value");
    const bool unknown = folded(value).find_first_of("0123456789") == std::string::npos;
    if (const auto decimal = parse_decimal(unknown ? "" : value, "the value", thousands);
        decimal && decimal->value > 0) {
        measurement.value = decimal->value;
        measurement.last_digit = decimal->last_digit;
        std::ranges::replace(row.cells, value, decimal->plain);
    }
    measurement.cells = std::move(row.cells);
    return measurement;
}

}  // namespace

std::vector<std::string> Measurement::machines() const {
    constexpr std::string_view joiner = " and ";
    const std::string both = folded(machine);
    const std::size_t at = both.find(joiner);
    if (at == std::string::npos) return {machine};
    return {both.substr(0, at), both.substr(at + joiner.size())};
}

bool Measurement::is_of(const Profile& profile) const {
    return std::ranges::any_of(machines(), [&](const std::string& name) { return profile.is_called(name); });
}

Measurements parse_measurements(std::string_view text, std::string_view file_name) {
    text = without_bom(text, file_name);
    if (text.ends_with('\x1A')) text.remove_suffix(1);
    const char separator = separator_of(text, file_name);
    std::vector<CsvRow> rows = parse_csv(text, separator, file_name);
    const auto place = [&](const CsvRow& row) { return fmt::format("{}:{}", file_name, row.line); };

    const auto heading = std::ranges::find_if(rows, [](const CsvRow& row) { return Columns{row}.has("workload_id"); });
    if (heading == rows.end()) throw Error{"{}: no row has the heading workload_id in a cell of its own", file_name};
    while (heading->cells.back().empty()) heading->cells.pop_back();
    const Columns columns{*heading};
    naming_errors(place(*heading), [&] { columns.check(); });

    const char thousands = thousands_mark({heading + 1, rows.end()}, columns, separator);

    Measurements measurements{.columns = heading->cells};
    for (auto row = heading + 1; row != rows.end(); ++row) {
        const std::string where = place(*row);
        measurements.rows.push_back(naming_errors(
            where, [&] { return read_row(std::move(*row), columns, heading->cells.size(), separator, thousands); }));
        measurements.rows.back().place = where;
    }
    if (measurements.rows.empty()) throw Error{"{}: there are no rows under the headings", file_name};
    return measurements;
}

Measurements read_measurements(const std::string& path) {
    return parse_measurements(as_text(read_file(path, largest_file)), path);
}

Measurements built_in_measurements() {
    return parse_measurements(as_text(built_in_measurement_files().front().bytes), "the built-in measurements");
}

}  // namespace flip98
