#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/options.hpp"
#include "flip98/app/reports/accuracy_report.hpp"
#include "flip98/app/source.hpp"
#include "flip98/base/csv.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"
#include "flip98/timing/calibration.hpp"

namespace flip98 {
namespace {

/// Five digits, and no exponent.
std::string as_decimal(double value) {
    return fmt::format("{:.{}f}", value,
                       std::clamp(4 - static_cast<int>(std::floor(std::log10(std::max(value, 1e-12)))), 0, 12));
}

std::string with_predictions(const Measurements& measurements, std::span<const Prediction> predictions) {
    std::vector<std::string> heading = measurements.columns;
    const auto column = static_cast<std::size_t>(std::ranges::find(heading, "predicted", folded) - heading.begin());
    if (column == heading.size()) heading.emplace_back("predicted");
    std::string text = csv_line(heading);
    for (std::size_t number = 0; number < predictions.size(); ++number) {
        std::vector<std::string> cells = measurements.rows[number].cells;
        cells.resize(heading.size());
        cells[column] = as_decimal(predictions[number].value);
        text += csv_line(cells);
    }
    return text;
}

/// A built-in machine or a profile file, or else a machine of the file's, whose name may be cut short at the front.
Profile machine_to_fit(const std::string& name, const Measurements& measurements) {
    if (std::error_code unreadable; std::filesystem::is_regular_file(name, unreadable)) return find_profile(name);
    const std::vector<Profile> known = built_in_machines();
    const auto called = [&](const Profile& machine) { return machine.is_called(name); };
    if (const auto found = std::ranges::find_if(known, called); found != known.end()) return *found;

    std::map<std::string_view, const Measurement*> all;
    std::map<std::string_view, const Measurement*> alike;
    for (const Measurement& row : measurements.rows) {
        if (row.is_of(Profile{.name = name})) return typical_profile(row);
        all.try_emplace(row.machine, &row);
        if (folded(row.machine).ends_with(folded(name))) alike.try_emplace(row.machine, &row);
    }
    if (alike.size() == 1 || all.size() == 1) return typical_profile(*(alike.empty() ? all : alike).begin()->second);
    std::vector<std::string_view> names;
    std::ranges::transform(all, std::back_inserter(names), [](const auto& entry) { return entry.first; });
    throw Error{"--fit: {}", unknown_name("machine", name, names)};
}

class CalibrateCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Run the benchmarks that were timed on real machines, and compare");
        options.text("FILE", file_, "", "Measurements as CSV; by default the built-in ones");
        options.text("--machine", machines_, "FILE",
                     "Profiles of your own, with commas, for the rows that are of them");
        options.text("--fit", fit_, "MACHINE", "Fit a profile to this machine's rows").excludes("--machine");
        options
            .text("-o,--output", output_, "PROFILE.toml",
                  "Where the fitted profile goes, rather than to standard output")
            .needs("--fit");
        options.flag("--validate", validate_, "Fit again with rows left out, and give the error on those")
            .excludes("--fit");
        options.number("--splits", splits_, 1, 100, "How often --validate deals the rows into thirds")
            .needs("--validate");
        options.example("calibrate > predicted.csv", "The built-in measurements beside the model's figures");
        options.example("calibrate mine.csv --fit PC-9801FA -o fa.toml", "A profile for a machine that you measured");
    }

    int run() override {
        const Measurements measurements = file_.empty() ? built_in_measurements() : read_measurements(file_);
        if (!fit_.empty()) return fit(measurements);

        std::vector<Profile> machines = own_machines(measurements);
        std::ranges::copy(built_in_machines(), std::back_inserter(machines));
        const std::size_t with_profiles = machines.size();
        const std::vector<Prediction> predictions = predict(measurements, machines);
        if (validate_) {
            std::cout << validation_report(measurements, machines, predictions, splits_);
            return 0;
        }
        std::cout << with_predictions(measurements, predictions) << std::flush;
        std::cerr << accuracy_report(measurements, machines, predictions, with_profiles);
        return 0;
    }

private:
    std::vector<Profile> own_machines(const Measurements& measurements) const {
        std::vector<Profile> machines;
        for (const std::string& name : machine_names_in(machines_)) {
            const Profile& machine = machines.emplace_back(find_profile(name));
            if (std::ranges::none_of(measurements.rows, [&](const Measurement& row) { return row.is_of(machine); })) {
                throw Error{"{}: no row is of this machine; put the name that the rows give it in its other_names",
                            name};
            }
        }
        return machines;
    }

    int fit(const Measurements& measurements) const {
        protect_inputs(std::array<std::filesystem::path, 2>{file_, fit_}, output_);
        std::vector<Profile> machine{fitted_profile(machine_to_fit(fit_, measurements), measurements)};
        const std::string text = profile_text(machine[0]);
        naming_errors("the names and credits are not UTF-8; save the measurements as CSV UTF-8",
                      [&] { parse_profile(text, "profile"); });
        if (output_.empty()) {
            std::cout << text;
        } else {
            catch_interrupts();
            write_file(output_, text);
        }
        Measurements own = measurements;
        std::erase_if(own.rows, [&](const Measurement& row) { return !row.is_of(machine[0]); });
        const std::vector<Prediction> predictions = predict(own, machine);
        std::cerr << accuracy_report(own, machine, predictions, 1);
        return 0;
    }

    std::string file_;
    std::string machines_;
    std::string fit_;
    std::string output_;
    bool validate_ = false;
    int splits_ = 1;
};

}  // namespace

std::unique_ptr<Subcommand> calibrate_command() { return std::make_unique<CalibrateCommand>(); }

}  // namespace flip98
