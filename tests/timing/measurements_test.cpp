#include "flip98/timing/measurements.hpp"

#include "flip98/base/csv.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Measurements, ReadsWhatSpreadsheetsSave) {
    for (const std::string_view text : {
             "machine,workload_id,value,unit\nDS,wide-rep-32,1.35,frames",
             "\uFEFFMachine,Workload ID,VALUE,Unit\r\n\r\n,,,\r\nDS , wide-rep-32 ,\"1.35\",Frames\r\n\x1A",
             "My results; March\n\nmachine;workload_id;value;unit;;\nDS;wide-rep-32;1,35;frames;;\n",
             "sep=;\nunit;value;machine;workload_id\rframes;１．３５;DS;wide-rep-32\r",
             "machine,workload_id,value,unit\nDS,wide-rep-32,13.5E-01,frames",
             "machine\tworkload_id\tvalue\tunit\nDS\twide-rep-32\t1.35\tframes\n",
             "\"workload_id\",\"machine\",\"value\",\"unit\"\n\"wide-rep-32\",\"DS\",\"1,35\",\"frames\"\n",
         }) {
        const Measurements read = parse_measurements(text, "a.csv");
        ASSERT_EQ(read.rows.size(), 1) << text;
        EXPECT_EQ(read.columns.size(), 4);
        EXPECT_EQ(read.rows[0].workload, "wide-rep-32");
        EXPECT_EQ(read.rows[0].value, 1.35);
        EXPECT_DOUBLE_EQ(read.rows[0].last_digit, 0.01);
        EXPECT_TRUE(read.rows[0].is_of(find_profile("ds")));
    }
}

TEST(Measurements, AnErrorNamesTheLineAndTheCause) {
    const auto error = [](std::string_view rows) {
        return error_of([&] { parse_measurements(fmt::format("machine,workload_id,value,unit\n{}", rows), "a.csv"); });
    };
    EXPECT_THAT(error("\"D\nS\",a,1,s\nDS,a,1x,s"), AllOf(HasSubstr("a.csv:4:"), HasSubstr("'1x'")));
    EXPECT_THAT(error("DS,a,-1,s"), HasSubstr("'-1'"));
    EXPECT_THAT(error("DS,a,1,35,s"), HasSubstr("5 cells under 4 headings"));
    EXPECT_THAT(error("DS,a,\"1,744\",ns"), HasSubstr("decimals or thousands"));
    EXPECT_THAT(error("DS,a,1,frame"), HasSubstr("did you mean 'frames'"));
    EXPECT_THAT(error("\"DS,a,1,s\n"), AllOf(HasSubstr("a.csv:2:"), HasSubstr("not closed")));
    EXPECT_THAT(
        error_of([] { parse_measurements("machine;workload_id;value;unit\nDS;a;1.680;ns\nDS;a;1.200,5;ns", "a.csv"); }),
        HasSubstr("decimals or thousands"));
    EXPECT_THAT(error_of([] { parse_measurements("machine;workload_id;value;unit\nDS;a;1.250;ns", "a.csv"); }),
                HasSubstr("decimals or thousands"));
    EXPECT_EQ(error("DS,a,1,s" + std::string(5000, ',')), "no error");
    EXPECT_THAT(error("DS,a,1,s" + std::string(5000, ',') + "x"), HasSubstr("more than 100 columns"));
    EXPECT_THAT(error(""), HasSubstr("no rows"));
    EXPECT_THAT(error_of([] { parse_measurements("a,b\n1,2\n", "a.csv"); }), HasSubstr("workload_id"));
    EXPECT_THAT(error_of([] { parse_measurements("machine,workload_id\n1,2\n", "a.csv"); }),
                HasSubstr("'unit' is missing"));
}

TEST(Measurements, ARowMayBeOfTwoMachines) {
    const Measurement row{.machine = "PC-9801RA21 and DA"};
    EXPECT_TRUE(row.is_of(find_profile("ra21")));
    EXPECT_TRUE(row.is_of(find_profile("da")));
    EXPECT_FALSE(row.is_of(find_profile("ra2")));
}

TEST(Csv, TextStaysTextAndReadsBack) {
    const std::vector<std::string> formulas{"=1+1", "@A1", "+cmd", " -2+3", "-2.5"};
    EXPECT_EQ(csv_line(formulas), "'=1+1,'@A1,'+cmd,' -2+3,-2.5\n");
    const std::vector<std::string> cells{"a,b", "say \"x\"", "", "two\nlines", "日本"};
    EXPECT_EQ(parse_csv(csv_line(cells), ',', "")[0].cells, cells);
}

}  // namespace
}  // namespace flip98::test
