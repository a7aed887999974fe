#include "flip98/base/csv.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Timings : public CommandLine {
public:
    /// Of the CSV that was printed.
    std::vector<std::string> column(std::string_view name) const {
        const std::vector<CsvRow> rows = parse_csv(out, ',', "out");
        const auto place = std::ranges::find(rows.at(0).cells, name) - rows[0].cells.begin();
        std::vector<std::string> cells;
        for (const CsvRow& row : std::span{rows}.subspan(1)) cells.push_back(row.cells.at(place));
        return cells;
    }
};

using Cells = std::vector<std::string>;

TEST_F(Timings, TheTvEffectIsSlowerOnTheUv11ThanOnTheDa) {
    ASSERT_EQ(run("time --effect tv -p speed=10f --machine uv11,da,xe10,ideal --csv"), 0) << err;
    const Cells seconds = column("seconds");
    EXPECT_GT(std::stod(seconds.at(0)), std::stod(seconds.at(1)));
    EXPECT_GT(std::stod(seconds.at(1)), std::stod(seconds.at(2)));
    EXPECT_EQ(column("evidence"), (Cells{"estimated", "estimated", "measured", "estimated"}));
    EXPECT_EQ(column("verdict").at(0), "fails");
    EXPECT_EQ(column("verdict").at(3), "holds");
    EXPECT_EQ(column("frames").at(3), "12");
}

TEST_F(Timings, AListOfValuesLeavesOutWhatAMachineCannotRun) {
    ASSERT_EQ(run("time --effect dot_fade -p speed=2f -p method=cpu,egc --machine uv11,da --csv"), 0) << err;
    EXPECT_EQ(column("setting"), (Cells{"method=cpu", "method=cpu", "method=egc"}));
    EXPECT_THAT(err, AllOf(HasSubstr("uv11 method=egc is left out"), HasSubstr("no EGC")));
    EXPECT_EQ(run("time --effect dot_fade -p method=egc --machine uv11"), 1);
    EXPECT_EQ(run("time --effect dot_fade -p method=cpu,egg"), 1);
    EXPECT_THAT(err, HasSubstr("'egg'"));
    EXPECT_EQ(run("time --effect dot_fade -p method=cpu,egc -p speed=1,2"), 1);
    EXPECT_THAT(err, HasSubstr("only one parameter"));
}

TEST_F(Timings, ListsEveryFrameAndEveryMachine) {
    folder.write("a.scn", "#vsync\n#fill 0xa8000 16000 0\n#vsync\n");
    ASSERT_EQ(run("time a.scn --machine uv11 --per-frame --csv"), 0) << err;
    EXPECT_EQ(column("missed_vsyncs"), (Cells{"0", "1", "0", "0", "0"}));
    EXPECT_EQ(column("vram_writes"), (Cells{"0", "16000", "0", "0", "0"}));
    ASSERT_EQ(run("time a.scn --machine ALL --json --per-frame"), 0) << err;
    EXPECT_THAT(
        out, AllOf(HasSubstr(R"("machine": "k6iii")"), HasSubstr(R"("vram_writes": 16000)"), HasSubstr("per_frame")));
}

TEST_F(Timings, WorkAtTheVeryEndIsCounted) {
    folder.write("a.scn", "#vsync\n#fill 0xa8000 7 0\n");
    ASSERT_EQ(run("time a.scn --machine ideal --csv"), 0) << err;
    EXPECT_EQ(column("vram_writes").at(0), "7");
}

TEST_F(Timings, ARowsOwnCpuAndClockCountAndAWrongUnitIsRefused) {
    const std::string heading = "machine,cpu,MHz,workload_id,value,unit\n";
    folder.write("a.csv", heading + "uv11,V30,10,cpubench,,s\nuv11,V30,8,cpubench,,s\n");
    ASSERT_EQ(run("calibrate a.csv"), 0) << err;
    EXPECT_GT(std::stod(column("predicted").at(1)), 1.1 * std::stod(column("predicted").at(0)));

    folder.write("a.csv", heading + "da,Cx486DLC,40,bus-plain-r16-n0,900,ns\n");
    ASSERT_EQ(run("calibrate a.csv --fit da -o up.toml"), 0) << err;
    EXPECT_THAT(text_of(folder / "up.toml"), HasSubstr("mhz = { value = 40,"));
    EXPECT_EQ(run("calibrate a.csv --machine up.toml"), 0) << err;

    folder.write("a.csv", heading + "da,386,20,bus-plain-r16-n0,900,ms\n");
    EXPECT_EQ(run("calibrate a.csv --fit da -o bad.toml"), 1);
    EXPECT_THAT(err, AllOf(HasSubstr("a.csv:2"), HasSubstr("unit")));
}

TEST_F(Timings, NamesStayTextInThePageAndTheCsv) {
    folder.write("=<b>.scn", "#vsync 2\n");
    ASSERT_EQ(run("time '=<b>.scn' --machine uv11,xe10 --csv -o report.html"), 0) << err;
    EXPECT_EQ(column("source").at(0), "'=<b>.scn");
    EXPECT_THAT(text_of(folder / "report.html"),
                AllOf(Not(HasSubstr("<b>")), HasSubstr("=&#60;b&#62;.scn"), HasSubstr("data:image/png;base64,iVBOR"),
                      HasSubstr("estimated, within a factor of 2")));
}

TEST_F(Timings, RenderSaysWhenAMachineCannotKeepTheSpeed) {
    ASSERT_EQ(run("render --effect tv -p speed=6f --machine uv11,ideal -o a.png"), 0) << err;
    EXPECT_THAT(err, testing::MatchesRegex(
                         "flip98: uv11 cannot keep the speed of 0.11 s: it takes [0-9.]+ s \\(estimated[^\n]*\n"));
    ASSERT_EQ(run("render --effect blocks -p speed=20f -o a.png"), 0);
    EXPECT_EQ(err, "");
}

TEST_F(Timings, AnOwnerFitsAProfileAndUsesIt) {
    folder.write("mine.csv",
                 "machine;cpu;MHz;workload_id;value;unit\nPC-9801FA;i486SX;16;bus-plain-w16-n0;700,5;ns\n"
                 "PC-9801FA;i486SX;16;bus-plain-r16-n0;1500;ns\nPC-9801FA;i486SX;16;bus-plain-stosw;;ns\n"
                 "PC-9801FA;i486SX;16;bus-plain-w16-n32;2243;ns\n");
    ASSERT_EQ(run("calibrate mine.csv"), 0) << err;
    EXPECT_THAT(err, HasSubstr("for want of a profile"));
    EXPECT_EQ(run("calibrate mine.csv --fit fa -o mine.csv"), 1);
    ASSERT_EQ(run("calibrate mine.csv --fit fa -o fa.toml"), 0) << err;
    ASSERT_EQ(run("calibrate mine.csv --machine fa.toml"), 0) << err;
    EXPECT_EQ(column("value").at(0), "700.5");
    EXPECT_NEAR(std::stod(column("predicted").at(2)), 700, 15);
    ASSERT_EQ(run("time --effect swap --machine fa.toml --csv"), 0) << err;
    EXPECT_EQ(column("evidence").at(0), "measured");
}

}  // namespace
}  // namespace flip98::test
