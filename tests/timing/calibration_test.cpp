#include "flip98/timing/calibration.hpp"

#include <cstdlib>

#include "flip98/timing/accuracy.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

double seconds_of(std::string_view workload, const Profile& machine, Extent extent = Extent::whole) {
    return run_workload(parse_workload(workload, machine), machine, extent);
}

/// The five kinds that the targets are for.
std::vector<Trial> display_trials(const Profile& machine, const Measurements& measurements) {
    std::vector<Trial> trials = trials_of(machine, measurements);
    std::erase_if(trials, [](const Trial& trial) { return trial.workload.family.find('-') == std::string::npos; });
    return trials;
}

void expect_targets_met(const std::vector<Miss>& misses) {
    const Accuracy accuracy{misses};
    EXPECT_LE(accuracy.mean, 0.03);
    EXPECT_LE(accuracy.of_95_percent, 0.08);
    EXPECT_LE(std::abs(accuracy.worst.error), 0.15)
        << accuracy.worst.row->machine << ' ' << accuracy.worst.row->workload;
}

bool thorough() { return std::getenv("FLIP98_TEST_ALL") != nullptr; }

TEST(Calibration, TheBuiltInProfilesMeetTheTargetsOnEveryMachine) {
    const Measurements measurements = built_in_measurements();
    std::size_t rows = 0;
    for (const Profile& machine : built_in_machines()) {
        const std::vector<Miss> misses = misses_of(machine, display_trials(machine, measurements));
        EXPECT_EQ(machine.measured, !misses.empty()) << machine.name;
        if (!misses.empty()) expect_targets_met(misses);
        rows += misses.size();
    }
    EXPECT_EQ(rows, 472);
}

TEST(Calibration, RowsLeftOutOfTheFitMeetTheTargets) {
    const Measurements measurements = built_in_measurements();
    const Profile machine = find_profile("k6iii");
    expect_targets_met(misses_with_thirds_left_out(machine, trials_of(machine, measurements), 1));
}

TEST(Calibration, NineRowsInTenOfAFamilyLeftOutAreWithinTheStatedError) {
    if (!thorough()) GTEST_SKIP() << "it takes a minute; ./dev test --all runs it";
    const Measurements measurements = built_in_measurements();
    std::vector<Miss> misses;
    for (const Profile& machine : built_in_machines()) {
        std::ranges::copy(misses_with_families_left_out(machine, trials_of(machine, measurements)),
                          std::back_inserter(misses));
    }
    EXPECT_LE(Accuracy{misses}.of_90_percent, new_routine_error);
}

TEST(Calibration, TheBuiltInProfilesAreWhatTheFitGives) {
    const Measurements measurements = built_in_measurements();
    for (const Profile& machine : built_in_machines()) {
        if (machine.cpu == CpuType::ideal || (machine.measured && machine.name != "ap3" && !thorough())) continue;
        const Profile fitted = fitted_profile(machine, measurements);
        for (const CostKey& key : cost_keys) {
            EXPECT_NEAR(fitted.figures.*key.figure, machine.figures.*key.figure, 0.02 * machine.figures.*key.figure)
                << machine.name << ' ' << key.name;
        }
    }
}

TEST(Calibration, AFitFindsTheFiguresOfAMachineThatItHasNeverSeen) {
    Profile real = find_profile("xe10");
    real.mhz = 66;
    real.figures.read = 900;
    real.figures.write = 310;
    real.figures.rmw_write = 620;
    real.figures.port = 480;
    std::string csv = "machine,cpu,MHz,workload_id,value,unit\n";
    for (const char* name :
         {"bus-plain-w16-n0", "bus-plain-w16-n64", "bus-plain-r16-n0", "bus-rmw-w16-n0", "bus-io-outa6-n0"}) {
        csv += fmt::format("Mine,i486DX2,66,{},{:.1f},ns\n", name, 1e9 * seconds_of(name, real));
    }
    const Measurements measurements = parse_measurements(csv, "mine.csv");
    const Profile fitted = fitted_profile(typical_profile(measurements.rows[0]), measurements);
    for (const auto figure : {&CostFigures::read, &CostFigures::write, &CostFigures::rmw_write, &CostFigures::port}) {
        EXPECT_NEAR(fitted.figures.*figure, real.figures.*figure, 0.02 * real.figures.*figure);
    }
    EXPECT_EQ(fitted.provenance.at("read_ns").evidence, Evidence::measured);
    EXPECT_EQ(fitted.provenance.at("wait_port_ns").evidence, Evidence::estimated);
}

TEST(Calibration, APredictionDoesNotLookAtTheValue) {
    const auto predicted = [](std::string_view value) {
        std::vector<Profile> machines = built_in_machines();
        const std::string csv =
            fmt::format("machine,workload_id,value,unit\nPC-9801DS/U2,xfade-grcg-160,{},frames\n", value);
        return predict(parse_measurements(csv, "a.csv"), machines)[0].value;
    };
    EXPECT_EQ(predicted("0.5"), predicted("900"));
    EXPECT_EQ(predicted("0.5"), predicted(""));
}

TEST(Workloads, EachDoesTheAccessesThatItsNameSays) {
    // Only the accesses take time on this machine, so the time counts them.
    const Profile counter{.cpu = CpuType::pentium,
                          .mhz = 1e9,
                          .figures = {.read = 1000, .second_read = 1000, .write = 1, .rmw_write = 1}};
    const auto nanoseconds = [&](std::string_view name) { return 1e9 * seconds_of(name, counter); };
    EXPECT_NEAR(nanoseconds("xfade-cpu-160"), 1600 * 10 * 1001, 0.5);
    EXPECT_NEAR(nanoseconds("xfade-grcg-48"), 400 * 3 + 1600 * 3 * 1001, 0.5);
    EXPECT_NEAR(nanoseconds("xfade-egcbatch-224"), 400 * 14 * (4 + 1001), 0.5);
    for (const char* method : {"disp", "march", "movs", "rep"}) {
        EXPECT_NEAR(nanoseconds(fmt::format("wide-{}-640", method)), 4000 + 4655 * 40, 0.5) << method;
    }
    EXPECT_NEAR(nanoseconds("sprite-movs-grcg-pre"), 16'000 + 1960 * 8 * 1.5, 40);
    EXPECT_NEAR(nanoseconds("sprite-check2-4plane-rot"), 16'000 + 1960 * 4 * (16 - 14 / 8.0) * 1001, 1);
    EXPECT_NEAR(nanoseconds("bus-plain-w3-n5") - nanoseconds("bus-plain-w8-n0"), 2, 0.001);
    EXPECT_NEAR(nanoseconds("bus-egc-movsw_vx") - nanoseconds("bus-plain-stosw"), 1000, 0.001);
}

TEST(Workloads, ASampleStandsForTheWhole) {
    for (const char* machine : {"ds", "nw133"}) {
        for (const char* name :
             {"sprite-checkboth-grcg-pre", "wide-rep-32", "wide-march-416", "xfade-egcrow-32", "xfade-grcg-64"}) {
            const Profile profile = find_profile(machine);
            EXPECT_NEAR(seconds_of(name, profile, Extent::sample) / seconds_of(name, profile), 1, 0.01)
                << machine << ' ' << name;
        }
    }
}

TEST(Workloads, ABadNameSaysWhichPart) {
    const auto error = [](std::string_view name) { return error_of([&] { seconds_of(name, find_profile("uv11")); }); };
    EXPECT_THAT(error("sprit-mov-grcg-pre"), HasSubstr("did you mean 'sprite'"));
    EXPECT_THAT(error("wide-rep"), HasSubstr("the width is missing"));
    EXPECT_THAT(error("wide-rep-0"), HasSubstr("1 to 4096"));
    EXPECT_THAT(error("bus-plain-w16-8"), HasSubstr("n0 to n"));
    EXPECT_THAT(error("cpubench-2"), HasSubstr("a part too many"));
    EXPECT_THAT(error(""), HasSubstr("missing"));
    EXPECT_THAT(error("xfade-egcrow-32"), HasSubstr("has no EGC"));
}

}  // namespace
}  // namespace flip98::test
