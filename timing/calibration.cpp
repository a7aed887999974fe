#include "flip98/timing/calibration.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "flip98/base/error.hpp"
#include "flip98/base/parallel.hpp"
#include "flip98/base/text.hpp"
#include "flip98/timing/accuracy.hpp"

namespace flip98 {
namespace {

std::optional<CpuType> cpu_called(std::string_view name) {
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
    return std::nullopt;
}

/// The machine with the row's CPU and clock. A nominal clock, such as 10 for 9.83 MHz, is no change.
Profile as_in(const Measurement& row, Profile machine) {
    const auto changed = [&](const char* key) {
        machine.provenance[key] = {Evidence::documented, "the measurements' file"};
    };
    if (const auto cpu = cpu_called(row.cpu); cpu && cpu != machine.cpu) {
        machine.cpu = *cpu;
        changed("type");
    }
    if (const double mhz = row.mhz.value_or(machine.mhz); std::abs(mhz - machine.mhz) > 0.03 * machine.mhz) {
        if (mhz < 1 || mhz > 10'000) throw Error{"{}: MHz must be from 1 to 10000", row.place};
        machine.mhz = mhz;
        changed("mhz");
    }
    if (machine.cpu != CpuType::ideal && machine.mhz < 1) throw Error{"{}: give the CPU's MHz", row.place};
    return machine;
}

bool same_cpu(const Profile& a, const Profile& b) { return a.cpu == b.cpu && a.mhz == b.mhz; }

/// The machine as its rows have it, and under their name for it.
Profile as_measured(Profile machine, const Measurements& measurements) {
    const Measurement* first = nullptr;
    for (const Measurement& row : measurements.rows) {
        if (!row.value || !row.is_of(machine)) continue;
        const Profile its = as_in(row, machine);
        if (first && !same_cpu(its, machine)) {
            throw Error{
                "{}: the CPU or the clock is not that of {}; a profile is of one, so give each its own machine name",
                row.place, first->place};
        }
        machine = its;
        first = first ? first : &row;
        if (!row.is_of(Profile{.other_names = machine.other_names})) machine.other_names.push_back(row.machine);
    }
    if (!first) throw Error{"no row has a value for the machine '{}'", machine.name};
    return machine;
}

/// An owner's display benchmarks must not undo what is known of the same CPU.
void add_known_cpubench(Measurements& measurements, const Profile& machine) {
    const auto times_its_cpu = [&](const Measurement& row) {
        return folded(row.workload) == "cpubench" && row.value && row.is_of(machine) &&
               same_cpu(as_in(row, machine), machine);
    };
    if (std::ranges::any_of(measurements.rows, times_its_cpu)) return;
    std::ranges::copy_if(built_in_measurements().rows, std::back_inserter(measurements.rows), times_its_cpu);
}

void refuse_if_unexplained(const Miss& worst) {
    const double ratio = 1 + worst.error;
    if (ratio > 0.5 && ratio < 2) return;
    throw Error{"{}: even the best fit gives {:.3g} for {}, where the file has {}; check its value and unit",
                worst.row->place, ratio * worst.row->value.value_or(0), worst.row->workload,
                worst.row->value.value_or(0)};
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

Provenance provenance_of(const CostKey& key, const FittedFigures& fit, const Profile& machine,
                         std::span<const Trial> trials) {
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

void state_uncertainty(Profile& machine, const FittedFigures& fit, double own_error) {
    Provenance& provenance = machine.provenance["uncertainty"];
    if (machine.measured) {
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

std::size_t find_or_add(std::vector<Profile>& machines, const Measurement& row) {
    const auto named = std::ranges::find_if(machines, [&](const Profile& machine) { return row.is_of(machine); });
    Profile machine = named == machines.end() ? typical_profile(row) : as_in(row, *named);
    if (named != machines.end()) {
        if (same_cpu(machine, *named)) return named - machines.begin();
        machine.name += fmt::format(" as a {} at {} MHz", name_of(machine.cpu), machine.mhz);
    }
    machines.push_back(std::move(machine));
    return machines.size() - 1;
}

}  // namespace

Profile typical_profile(const Measurement& row) {
    if (!cpu_called(row.cpu) || !row.mhz) {
        throw Error{
            "{}: flip98 has no profile of '{:.60}'; give its cpu (8086, V30, 286, 386, 486 or Pentium) and its MHz in "
            "columns of those names",
            row.place, row.machine};
    }
    Profile machine = as_in(row, {.name = row.machine, .title = row.machine, .other_names = row.machines()});
    machine.relatives =
        machine.cpu >= CpuType::i486 ? std::vector<std::string>{"xe10"} : std::vector<std::string>{"es", "ds"};
    for (const char* key : {"pages", "planes", "palette", "charger", "gdc", "gdc_mhz"}) {
        machine.provenance[key] = {Evidence::estimated, "assumed; mend it if the machine has less"};
    }
    machine.figures = fit_figures(machine, {}).figures;
    return machine;
}

Profile fitted_profile(Profile machine, Measurements measurements) {
    if (machine.cpu == CpuType::ideal) throw Error{"'{}' is no real machine, and has nothing to fit", machine.name};
    machine = as_measured(machine, measurements);
    add_known_cpubench(measurements, machine);
    const std::vector<Trial> trials = trials_of(machine, measurements);
    const FittedFigures fit = fit_figures(machine, trials);

    machine.measured = times_the_display(trials);
    machine.basis = basis_of(machine, trials);
    for (const CostKey& key : cost_keys) {
        machine.figures.*key.figure = to_four_digits(fit.figures.*key.figure);
        machine.provenance[std::string{key.name}] = provenance_of(key, fit, machine, trials);
    }
    const Accuracy accuracy{misses_of(machine, trials)};
    refuse_if_unexplained(accuracy.worst);
    state_uncertainty(machine, fit, accuracy.of_90_percent);
    return machine;
}

std::vector<Prediction> predict(const Measurements& measurements, std::vector<Profile>& machines) {
    constexpr std::size_t most_machines = 1000;
    const std::vector<Measurement>& rows = measurements.rows;
    std::vector<Prediction> predictions;
    std::vector<Workload> workloads;
    std::map<std::tuple<std::string, std::string, double>, std::size_t> places;
    for (const Measurement& row : rows) {
        const auto [place, is_new] = places.try_emplace({row.machine, row.cpu, row.mhz.value_or(0)});
        if (places.size() > most_machines)
            throw Error{"{}: more than {} machines; split the file", row.place, most_machines};
        if (is_new) place->second = find_or_add(machines, row);
        predictions.push_back({place->second, 0});
        workloads.push_back(
            naming_errors(row.place, [&] { return parse_workload(row.workload, machines[place->second]); }));
    }
    in_parallel(rows.size(), [&](std::size_t number) {
        const auto run = [&] { return run_workload(workloads[number], machines[predictions[number].machine]); };
        predictions[number].value = naming_errors(rows[number].place, run) / rows[number].seconds_per_unit;
    });
    return predictions;
}

}  // namespace flip98
