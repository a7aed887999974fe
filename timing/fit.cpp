// Least squares on logarithms, with a prior for each figure, by Levenberg and Marquardt's method.
#include "flip98/timing/fit.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "flip98/base/error.hpp"
#include "flip98/base/parallel.hpp"

namespace flip98 {
namespace {

using Figure = double CostFigures::*;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// What is known of a figure before any measurement of the machine.
struct Prior {
    Figure figure;
    Figure base;    ///< It is a multiple of this earlier figure, if there is one.
    double to_386;  ///< The usual value.
    double from_486;
    double spread;  ///< The standard deviation of its logarithm.
};

// clang-format off
constexpr std::array<Prior, cost_keys.size()> priors{{
    {&CostFigures::fetch,                nullptr,              65,   1,    1.5},
    {&CostFigures::store,                nullptr,              10,   40,   1},
    {&CostFigures::jump,                 nullptr,              3,    4,    0.6},  // In clocks.
    {&CostFigures::string_read,          nullptr,              125,  40,   0.4},
    {&CostFigures::string_write,         nullptr,              125,  100,  0.4},
    {&CostFigures::posting,              nullptr,              350,  700,  0.3},
    {&CostFigures::read,                 nullptr,              700,  800,  0.6},
    {&CostFigures::write,                nullptr,              1100, 160,  0.5},
    {&CostFigures::second_read,          &CostFigures::read,   1,    0.25, 0.3},
    {&CostFigures::rmw_write,            &CostFigures::write,  1.1,  1.6,  0.2},
    {&CostFigures::charged_read_factor,  nullptr,              1,    1,    0.1},
    {&CostFigures::charged_write_factor, nullptr,              1,    1,    0.1},
    {&CostFigures::tdw_dword_factor,     nullptr,              2,    2,    0.2},
    {&CostFigures::split_write_factor,   nullptr,              2,    2,    0.1},
    {&CostFigures::visible_factor,       nullptr,              1,    1,    0.1},
    {&CostFigures::port,                 nullptr,              1000, 400,  0.4},
    {&CostFigures::text_status,          &CostFigures::port,   1,    1,    0.8},
    {&CostFigures::graphics_status,      &CostFigures::port,   1,    1,    0.8},
    {&CostFigures::wait_port,            nullptr,              1200, 1200, 0.8},
}};
// clang-format on
constexpr int figure_count = priors.size();

/// How far a real routine strays from its count of instructions by class.
constexpr double model_noise = 0.02;

const CostKey& key_of(Figure figure) { return *std::ranges::find(cost_keys, figure, &CostKey::figure); }

std::ptrdiff_t place_of(Figure figure) { return std::ranges::find(priors, figure, &Prior::figure) - priors.begin(); }

bool posts_writes(const Profile& machine) { return machine.cpu >= CpuType::i286; }

double multiple(const CostFigures& figures, const Prior& prior) {
    return figures.*prior.figure / (prior.base ? figures.*prior.base : 1);
}

class Fitter {
public:
    Fitter(const Profile& machine, std::span<const Trial> trials) : machine_{machine}, trials_{trials} {
        std::vector<Profile> relatives;
        std::ranges::transform(machine.relatives, std::back_inserter(relatives), find_profile);
        for (int place = 0; place < figure_count; ++place) {
            centre_[place] = std::log(expected(priors[place], relatives));
            spread_[place] = priors[place].spread;
        }
    }

    FittedFigures run() const {
        Solution best = descend_from(centre_);
        // A write that the CPU's own time hides has no slope to follow. One that is far too slow always has.
        if (best.misses.squaredNorm() > 4 * static_cast<double>(trials_.size())) {
            const Solution other =
                descend_from(centre_ + 2.5 * Vector::Unit(figure_count, place_of(&CostFigures::write)));
            if (other.misses.squaredNorm() < best.misses.squaredNorm()) best = other;
        }
        const Matrix covariance =
            (best.slopes.transpose() * best.slopes).ldlt().solve(Matrix::Identity(figure_count, figure_count));
        return {figures_at(best.at), doubts(covariance), doubts(spread_.cwiseAbs2().asDiagonal())};
    }

private:
    struct Solution {
        Vector at;
        Vector misses = {};
        Matrix slopes = {};
    };

    Solution descend_from(const Vector& start) const {
        constexpr int most_rounds = 30;
        constexpr double settled = 0.01;
        Solution best{start, misses_at(start)};
        best.slopes = slopes_at(best.at, best.misses);
        double damping = 0.01;
        for (int round = 0; round < most_rounds; ++round) {
            Matrix curvature = best.slopes.transpose() * best.slopes;
            curvature.diagonal() *= 1 + damping;
            const Vector next =
                best.at - curvature.ldlt().solve(best.slopes.transpose() * best.misses).cwiseMax(-1).cwiseMin(1);
            const Vector misses = misses_at(next);
            const double gain = best.misses.squaredNorm() - misses.squaredNorm();
            damping *= gain > 0 ? 0.1 : 10;
            if (gain > 0) best = {next, misses, slopes_at(next, misses)};
            if (std::abs(gain) < settled && damping < 0.01) break;
        }
        return best;
    }

    double expected(const Prior& prior, const std::vector<Profile>& relatives) const {
        if (!borrows(machine_, trials_, key_of(prior.figure))) {
            const double usual = machine_.cpu >= CpuType::i486 ? prior.from_486 : prior.to_386;
            return prior.figure == &CostFigures::jump ? usual * 1000 / machine_.mhz : usual;
        }
        double sum = 0;
        for (const Profile& relative : relatives) sum += multiple(relative.figures, prior);
        return std::max(sum / static_cast<double>(relatives.size()), 0.01);
    }

    CostFigures figures_at(const Vector& at) const {
        CostFigures figures;
        for (int place = 0; place < figure_count; ++place) {
            const Prior& prior = priors[place];
            const CostKey& key = key_of(prior.figure);
            const double value = std::exp(at[place]) * (prior.base ? figures.*prior.base : 1);
            figures.*prior.figure = std::clamp(value, key.lowest, key.highest);
        }
        // Averages over whole frames cannot tell visible lines from blanking, and the first CPUs post no writes.
        const auto scans = [](const Trial& trial) { return trial.workload.family.starts_with("scan"); };
        if (std::ranges::none_of(trials_, scans)) figures.visible_factor = 1;
        if (!posts_writes(machine_)) figures.posting = 0;
        return figures;
    }

    /// For each trial and then each prior, in standard deviations.
    Vector misses_at(const Vector& at) const {
        Profile machine = machine_;
        machine.figures = figures_at(at);
        Vector misses(trials_.size() + figure_count);
        in_parallel(trials_.size(), [&](std::size_t number) {
            const Trial& trial = trials_[number];
            const double rounding = trial.row->last_digit / std::sqrt(12) / trial.row->value.value_or(1);
            misses[static_cast<int>(number)] =
                std::log(trial.ratio(machine, Extent::sample)) / std::hypot(model_noise, rounding);
        });
        misses.tail(figure_count) = (at - centre_).cwiseQuotient(spread_);
        return misses;
    }

    Matrix slopes_at(const Vector& at, const Vector& misses) const {
        constexpr double step = 0.02;
        Matrix slopes(misses.size(), figure_count);
        for (int place = 0; place < figure_count; ++place) {
            slopes.col(place) = (misses_at(at + step * Vector::Unit(figure_count, place)) - misses) / step;
        }
        return slopes;
    }

    static CostFigures doubts(const Matrix& covariance) {
        CostFigures doubts;
        for (int place = 0; place < figure_count; ++place) {
            Vector terms = Vector::Unit(figure_count, place);
            if (const Figure base = priors[place].base) terms[place_of(base)] = 1;
            doubts.*priors[place].figure = std::sqrt(terms.dot(covariance * terms));
        }
        return doubts;
    }

    const Profile& machine_;
    std::span<const Trial> trials_;
    Vector centre_{figure_count};
    Vector spread_{figure_count};
};

}  // namespace

double Trial::ratio(const Profile& machine, Extent extent) const {
    const double seconds = naming_errors(row->place, [&] { return run_workload(workload, machine, extent); });
    return seconds / row->seconds_per_unit / row->value.value_or(1);
}

std::vector<Trial> trials_of(const Profile& machine, const Measurements& measurements) {
    std::vector<Trial> trials;
    for (const Measurement& row : measurements.rows) {
        if (!row.value || !row.is_of(machine)) continue;
        trials.push_back({&row, naming_errors(row.place, [&] { return parse_workload(row.workload, machine); })});
    }
    return trials;
}

bool times_the_display(std::span<const Trial> trials) {
    return std::ranges::any_of(trials, [](const Trial& trial) { return trial.workload.uses_display; });
}

/// Times differ too much from model to model to be worth borrowing once the machine's own display was timed.
bool borrows(const Profile& machine, std::span<const Trial> trials, const CostKey& key) {
    const bool is_time = key.name.ends_with("_ns") && priors[place_of(key.figure)].base == nullptr;
    if (key.figure == &CostFigures::visible_factor || (key.figure == &CostFigures::posting && !posts_writes(machine)))
        return false;
    return !machine.relatives.empty() && !(is_time && times_the_display(trials));
}

FittedFigures fit_figures(const Profile& machine, std::span<const Trial> trials) {
    return Fitter{machine, trials}.run();
}

}  // namespace flip98
