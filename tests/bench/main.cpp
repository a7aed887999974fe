// Prints each workload's time in units of m, the time of one memcpy of a 32-bit frame in the same run.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "bench/workloads.hpp"

namespace flip98::bench {
namespace {

/// Keeps the best of each workload's repetitions: on a shared host, noise only ever adds time.
class BestTimes final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const double microseconds = 1e6 * run.real_accumulated_time / run.counters.at("units").value;
            double& best = best_.try_emplace(run.run_name.function_name, microseconds).first->second;
            best = std::min(best, microseconds);
        }
    }

    void print(const std::vector<Workload>& all) const {
        const auto unit = best_.find(all[0].name);
        fmt::print("{:44} {:>9} {:>7} {:>7}\n", "On xe10, with the cost model on", "us", "m", "target");
        for (const Workload& workload : all) {
            const auto best = best_.find(workload.name);
            if (best == best_.end()) continue;
            fmt::print("{:44} {:9.1f}", workload.name, best->second);
            if (unit != best_.end() && workload.target_in_m > 0) {
                const double in_m = best->second / unit->second;
                fmt::print(" {:7.2f} {:7.2f} {}", in_m, workload.target_in_m,
                           in_m <= workload.target_in_m ? "met" : "MISSED");
            }
            fmt::print("\n");
        }
    }

private:
    std::map<std::string, double> best_;
};

void measure(benchmark::State& state, const Workload& workload) {
    const auto work = workload.prepare();
    double units = 0;
    for ([[maybe_unused]] const auto iteration : state) units += work();
    state.counters["units"] = units;
}

}  // namespace
}  // namespace flip98::bench

int main(int argc, char** argv) {
    using namespace flip98::bench;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    std::vector<Workload> all = workloads();
    for (const Topic::List list : Topic::all()) std::ranges::move(list(), std::back_inserter(all));
    for (const Workload& workload : all) {
        benchmark::RegisterBenchmark(workload.name.c_str(), measure, workload)->MinTime(0.04)->Repetitions(9);
    }
    BestTimes times;
    benchmark::RunSpecifiedBenchmarks(&times);
    times.print(all);
}
