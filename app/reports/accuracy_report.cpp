#include "flip98/app/reports/accuracy_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "flip98/app/table.hpp"
#include "flip98/base/error.hpp"
#include "flip98/timing/accuracy.hpp"

namespace flip98 {
namespace {

/// A row of errors for each machine, and one for all.
class ErrorTable {
public:
    void add(const std::string& machine, const std::vector<Miss>& misses) {
        if (misses.empty()) return;
        rows_.push_back(row_of(machine, misses));
        all_.insert(all_.end(), misses.begin(), misses.end());
    }

    bool empty() const { return all_.empty(); }

    std::string text() const {
        std::vector<Row> rows = rows_;
        if (rows.size() > 2) rows.push_back(row_of("all", all_));
        return as_markdown(rows);
    }

    /// A line that names each row that was further off than the target allows, if any was.
    std::string outliers() const {
        constexpr double target = 0.15;
        std::set<std::string> names;
        for (const Miss& miss : all_) {
            if (std::abs(miss.error) > target) names.insert(miss.row->machine + ' ' + miss.row->workload);
        }
        return names.empty() ? "" : fmt::format("\nBeyond {}%: {}\n", 100 * target, fmt::join(names, ", "));
    }

private:
    static Row row_of(const std::string& machine, const std::vector<Miss>& misses) {
        const Accuracy accuracy{misses};
        const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
        return {machine,
                std::to_string(accuracy.rows),
                percent(accuracy.mean),
                percent(accuracy.of_90_percent),
                percent(accuracy.of_95_percent),
                fmt::format("{:+.1f}% {}", 100 * accuracy.worst.error, accuracy.worst.row->workload)};
    }

    std::vector<Row> rows_{{"Machine", "Rows", "Mean error", "90% within", "95% within", "Worst"}};
    std::vector<Miss> all_;
};

}  // namespace

std::string accuracy_report(const Measurements& measurements, std::span<const Profile> machines,
                            std::span<const Prediction> predictions, std::size_t with_profiles) {
    std::vector<std::vector<Miss>> misses(machines.size());
    for (std::size_t number = 0; number < predictions.size(); ++number) {
        const Measurement& row = measurements.rows[number];
        if (row.value)
            misses[predictions[number].machine].push_back({&row, predictions[number].value / *row.value - 1});
    }
    ErrorTable table;
    for (std::size_t place = 0; place < machines.size(); ++place) table.add(machines[place].name, misses[place]);
    std::string text = table.empty() ? "No row has a value to compare with.\n" : table.text();

    std::vector<std::string_view> unknown;
    for (const Profile& machine : machines.subspan(with_profiles)) unknown.emplace_back(machine.name);
    if (unknown.empty()) return text;
    return text + fmt::format("Estimated from the CPU alone, for want of a profile (see --fit): {}\n",
                              fmt::join(unknown, ", "));
}

std::string validation_report(const Measurements& measurements, std::span<const Profile> machines,
                              std::span<const Prediction> predictions, int splits) {
    ErrorTable thirds;
    ErrorTable families;
    for (std::size_t place = 0; place < machines.size(); ++place) {
        if (std::ranges::count(predictions, place, &Prediction::machine) == 0) continue;
        const Profile& machine = machines[place];
        const std::vector<Trial> trials = trials_of(machine, measurements);
        std::vector<Miss> misses;
        for (int split = 1; split <= splits; ++split) {
            std::ranges::copy(misses_with_thirds_left_out(machine, trials, split), std::back_inserter(misses));
        }
        thirds.add(machine.name, misses);
        families.add(machine.name, misses_with_families_left_out(machine, trials));
    }
    if (thirds.empty()) throw Error{"--validate needs at least two values of one machine's display"};
    return "With a random third of the rows left out:\n\n" + thirds.text() + thirds.outliers() +
           (families.empty() ? "" : "\nWith a family of workloads left out:\n\n" + families.text());
}

}  // namespace flip98
