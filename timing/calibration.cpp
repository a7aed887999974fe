#include "flip98/timing/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "flip98/base/error.hpp"
#include "flip98/base/parallel.hpp"
#include "flip98/base/text.hpp"
#include "flip98/timing/accuracy.hpp"

namespace flip98 {
namespace {

CpuType cpu_called(std::string_view name) {
    using enum CpuType;
    constexpr std::array<std::pair<std::string_view, CpuType>, 12> words{{{"pentium", pentium},
                                                                          {"celeron", pentium},
                                                                          {"k6", pentium},
                                                                          {"5x86", i486},
                                                                          {"586", pentium},
                                                                          {"486", i486},
                                                                          {"386", i386},
                                                                          {"286", i286},
                                                                          {"v30", v30},
                                                                          {"v33", i286},
                                                                          {"v50", v30},
                                                                          {"8086", i8086}}};
    for (const auto& [word, cpu] : words) {
        if (folded(name).find(word) != std::string::npos) return cpu;
    }
    throw Error{"the cpu '{:.40}' is none of 8086, V30, 286, 386, 486 and Pentium", name};
}

double to_four_digits(double value) { return std::stod(fmt::format("{:.3e}", value)); }

/// Such as "72 rows (bus, scan)".
std::string rows_in(std::span<const Trial> trials) {
    std::set<std::string> kinds;
    for (const Trial& trial : trials) kinds.insert(trial.workload.family.substr(0, trial.workload.family.find('-')));
    return fmt::format("{} row{} ({})", trials.size(), trials.size() == 1 ? "" : "s", fmt::join(kinds, ", "));
}

std::string basis_of(const Profile& machine, std::span<const Trial> trials) {
    if (!machine.measured) return fmt::format("No display measurements. Its CPU is fitted to {}", rows_in(trials));
    std::set<std::string> credits;
    for (const Trial& trial : trials) {
        if (!trial.row->credit.empty()) credits.insert(trial.row->credit);
    }
    return fmt::format("Fitted to {}{}{:.2000}", rows_in(trials),
                       credits.empty() ? "" : ". Measured by: ", fmt::format("{}", fmt::join(credits, " | ")));
}

Provenance provenance_of(const CostKey& key, const Fit& fit, const Profile& machine, std::span<const Trial> trials) {
    constexpr double pinned_down = 0.6;
    constexpr double nudged = 0.9;
    const double doubt = fit.doubt.*key.figure;
    const double narrowing = doubt / fit.doubt_before.*key.figure;
    const double percent = std::ceil(100 * doubt);
    if (narrowing < pinned_down)
        return {Evidence::measured, fmt::format("fit to {}, give or take {}%", rows_in(trials), percent)};
    if (narrowing < nudged)
        return {Evidence::estimated, fmt::format("loose fit to {}, give or take {}%", rows_in(trials), percent)};
    if (!borrows(machine, trials, key)) return {Evidence::estimated, "usual for the CPU; no row tells"};
    return {Evidence::estimated, fmt::format("as on {}; no row tells", fmt::join(machine.relatives, " and "))};
}

void state_uncertainty(Profile& machine, const Fit& fit, std::span<const Trial> trials) {
    Provenance& provenance = machine.provenance["uncertainty"];
    if (machine.measured) {
        const double own_error = Accuracy{misses_of(machine, trials)}.of_90_percent;
        const double factor = std::max({1 + new_routine_error, 1 + own_error, std::exp(fit.doubt.write)});
        machine.uncertainty = std::min(std::round(20 * factor) / 20, 100.0);
        provenance = {Evidence::estimated,
                      "the error on a family of workloads left out of a fit, or this fit's own if that is more"};
    } else if (machine.cpu == CpuType::i386) {
        machine.uncertainty = 1.25;
        provenance = {Evidence::estimated, "the ES and the DS have the same CPU and clock, and differ by up to 18%"};
    } else {
        machine.uncertainty = 2;
        provenance = {Evidence::estimated,
                      "for work bound by VRAM: the 286LS's RMW write takes well over twice the DS's"};
    }
}

}  // namespace

Profile typical_profile(const Measurement& row) {
    if (row.cpu.empty() || row.mhz < 1 || row.mhz > 10'000) {
        throw Error{
            "{}: flip98 has no profile of '{:.60}'; give its cpu and its MHz, from 1 to 10000, in columns of those "
            "names",
            row.place, row.machine};
    }
    Profile machine{
        .name = row.machine, .title = row.machine, .other_names = row.machines(), .mhz = row.mhz.value_or(1)};
    machine.cpu = naming_errors(row.place, [&] { return cpu_called(row.cpu); });
    machine.relatives =
        machine.cpu >= CpuType::i486 ? std::vector<std::string>{"xe10"} : std::vector<std::string>{"es", "ds"};
    for (const char* key : {"pages", "planes", "palette", "charger", "gdc", "gdc_mhz"}) {
        machine.provenance[key] = {Evidence::estimated, "assumed; mend it if the machine has less"};
    }
    for (const char* key : {"type", "mhz"}) machine.provenance[key] = {Evidence::documented, "the measurements' file"};
    machine.figures = fit_figures(machine, {}).figures;
    return machine;
}

Profile fitted_profile(Profile machine, const Measurements& measurements) {
    if (machine.cpu == CpuType::ideal) throw Error{"'{}' is no real machine, and has nothing to fit", machine.name};
    const std::vector<Trial> trials = trials_of(machine, measurements);
    if (trials.empty()) throw Error{"no row has a value for the machine '{}'", machine.name};
    const Fit fit = fit_figures(machine, trials);

    machine.measured = times_the_display(trials);
    machine.basis = basis_of(machine, trials);
    for (const CostKey& key : cost_keys) {
        machine.figures.*key.figure = to_four_digits(fit.figures.*key.figure);
        machine.provenance[std::string{key.name}] = provenance_of(key, fit, machine, trials);
    }
    state_uncertainty(machine, fit, trials);
    return machine;
}

std::vector<Prediction> predict(const Measurements& measurements, std::vector<Profile>& machines) {
    const std::vector<Measurement>& rows = measurements.rows;
    std::vector<Prediction> predictions;
    std::vector<Workload> workloads;
    std::map<std::string, std::size_t> places;
    for (const Measurement& row : rows) {
        if (!places.contains(row.machine)) {
            const auto found =
                std::ranges::find_if(machines, [&](const Profile& machine) { return row.is_of(machine); });
            places[row.machine] = found - machines.begin();
            if (found == machines.end()) machines.push_back(typical_profile(row));
        }
        predictions.push_back({places[row.machine], 0});
        workloads.push_back(
            naming_errors(row.place, [&] { return parse_workload(row.workload, machines[places[row.machine]]); }));
    }
    in_parallel(rows.size(), [&](std::size_t number) {
        const auto run = [&] { return run_workload(workloads[number], machines[predictions[number].machine]); };
        predictions[number].value = naming_errors(rows[number].place, run) / rows[number].seconds_per_unit;
    });
    return predictions;
}

}  // namespace flip98
