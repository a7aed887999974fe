#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

using Flows = Scripts;

TEST_F(Flows, JumpsGoBothWaysAndTheHostHearsOfLabels) {
    EXPECT_EQ(
        output(
            "#set n = 0\n#jump B\n#label a\n#print a{n}\n#label b\n#set n += 1\n#if n < 3 #jump a\n#halt\n#print no"),
        "a1 a2");
    EXPECT_THAT(labels, ElementsAre("b", "a", "b", "a", "b"));
}

TEST_F(Flows, OneBranchOfAnIfRuns) {
    EXPECT_EQ(
        output(
            "#repeat 4 i\n#if i == 0\n#print a\n#else_if i == 1\n#print b\n#else_if i < 3\n#print c\n#else\n#print d\n"
            "#end\n#print .\n#end"),
        "a . b . c . d .");
}

TEST_F(Flows, LoopsNestAndCanBeLeft) {
    EXPECT_EQ(
        output(
            "#repeat 2 i\n#repeat 9 j\n#if j > i #break\n#print {i}{j}\n#end\n#end\n#repeat 0 #print never\n"
            "#set n = 3\n#while n\n#print {n}\n#set n -= 1\n#end\n#repeat\n#vsync\n#if frame() == 5 #jump out\n#end\n"
            "#label out\n#print {frame()}"),
        "00 10 11 3 2 1 5");
}

TEST_F(Flows, EachCallHasItsOwnVariables) {
    EXPECT_EQ(output("#repeat 2 n #call down n + 1\n"
                     "#sub down n\n#if n == 0 #return\n#repeat n i\n#call down n - 1\n#print {n}.{i}\n#end\n#end"),
              "1.0 1.0 2.0 1.0 2.1");
    EXPECT_THAT(failure("#sub a\n#call a\n#end\n#call a"), error("2:1", "1000 deep"));
}

TEST_F(Flows, FlagsHaveNamesOrNumbers) {
    EXPECT_EQ(output("#flag_on 7 seen\n#flag_off seen\n#if_flag later no\n#if_flag seen no next\n#label no\n#print no\n"
                     "#label next\n#if_flag 7 end\n#print no\n#label end\n#print {seen}\n#flag_on later"),
              "0");
}

TEST_F(Flows, AnotherFileHasItsOwnLabelsAndFolderButTheSameVariables) {
    std::filesystem::create_directory(folder / "part");
    folder.write("part/two.scn",
                 "#jump top\n#print no\n#label top\n#upload 0xa8000 d.bin\n#print {peek(0xa8000) + n}\n"
                 "#if n < 2 #file_change ..\\A.SCN");
    folder.write("part/d.bin", "@@");
    const std::string first = "#label top\n#set n += 1\n#file_change part/two.scn\n#print no";
    folder.write("a.scn", first);
    EXPECT_EQ(output(first), "65 66");

    folder.write("bad.scn", "\n#jump top");
    EXPECT_THAT(read("#label top\n#file_change bad.scn")->errors(),
                ElementsAre(HasSubstr("bad.scn:2:7: unknown label")));
}

TEST_F(Flows, RampsStepAtEachSyncAndEndExactly) {
    EXPECT_EQ(output("#ramp x 100 0 4f #print {frame()}:{x}"), "1:75 2:50 3:25 4:0");
    EXPECT_EQ(output("#ramp x 0 160 4f ease=in #print {x}"), "10 40 90 160");
    EXPECT_EQ(output("#ramp x 0 50 5f every=2 #print {frame()}:{x}"), "2:20 4:40 5:50");
    EXPECT_EQ(output("#ramp x 0 9 0 #print {frame()}:{x}"), "0:9");
    EXPECT_EQ(output("#ramp x 0 4 4f\n#if x == 1 #vsync 2\n#print {frame()}:{x}\n#end"), "3:1 3:2 3:3 4:4");
}

TEST_F(Flows, DelaysAddUpWithoutRoundingToFrames) {
    EXPECT_EQ(output("#repeat 100 #delay 100\n#print {frame()}"), "564");
    EXPECT_EQ(
        output(
            "#set n = 4\n#delay 34f\n#delay (n * 2)f\n#print {frame()}\n#delay 1.5s\n#delay n * 125\n#print {frame()}"),
        "42 154");
}

TEST_F(Flows, ACueIsAtAnAbsoluteFrameAndWarnsOnceWhenLate) {
    const auto frames =
        run("#vsync 3\n#cue 10\n#fill 0xa8000 40 0xffff\n#repeat 2 #cue 8\n#cue 1s\n#print {frame()}", "ideal");
    EXPECT_EQ(frames[9].index_at(0, 0), 0);
    EXPECT_EQ(frames[10].index_at(0, 0), 1);
    EXPECT_THAT(printed, ElementsAre("56"));
    EXPECT_THAT(warnings, ElementsAre(error("4:11", "frame 8 comes 2 frames late")));
}

TEST_F(Flows, ALoopThatTakesNoTimeIsNamed) {
    EXPECT_THAT(read("#vsync\n#label spin\n#set x += 1\n#jump spin\n#repeat\n#print a\n#end")->errors(),
                ElementsAre(error("4:1", "'spin' takes no time"), error("5:1", "#repeat takes no time")));
    EXPECT_THAT(failure("#label spin\n#fill 0xa8000 16000 0\n#jump spin"), error("3:1", "'spin' takes no time"));
    EXPECT_THAT(failure("#vsync\n #while 1\n#end", "xe10"), error("2:2", "#while takes no time"));
    EXPECT_THAT(failure("#repeat 1000000000 #repeat 1000000000 #fill 0xa8000 16000 0"),
                HasSubstr("#repeat takes no time"));
    folder.write("a.scn", "#file_change a.scn");
    EXPECT_THAT(failure("#file_change a.scn"), error("1:1", "a.scn takes no time"));
    EXPECT_EQ(output("#set cx = 32000\n#label next\n#set cx -= 1\n#if cx #jump next\n#print done"), "done");
}

TEST_F(Flows, AScriptThatNeverEndsPointsToFrames) {
    EXPECT_THAT(failure("#vsync 2\n#repeat #delay 3600s"), AllOf(error("2:9", "one hour"), HasSubstr("--frames")));
}

TEST_F(Flows, BlocksThatDoNotFitAreFoundWithoutRunning) {
    EXPECT_THAT(read("#end\n#else\n#break\n#return\n#jump inside\n#repeat 2\n#label inside\n#sub late\n#end\n#end\n"
                     "#label inside\n#sub two a b\n#jump top\n#end\n#label top\n#call two 1\n#call tow 1 2\n"
                     "#repeat none\n#end\n#if 1 #end\n#join music\n#while 1")
                    ->errors(),
                ElementsAre(error("1:1", "no block"), error("2:1", "#if"), error("3:1", "no loop"),
                            error("4:1", "no #sub"), error("5:7", "cannot enter"), error("8:1", "inside a block"),
                            error("11:1", "line 7 already"), error("13:7", "cannot leave"),
                            error("16:7", "takes 2 values, not 1"), error("17:7", "did you mean 'two'"),
                            error("18:9", "unknown variable"), error("20:7", "line of its own"),
                            error("21:7", "unknown background task"), error("22:1", "not closed")));
    std::string deep;
    for (int level = 0; level <= limits::nesting; ++level) deep += "#if 1 ";
    EXPECT_THAT(read(deep + "#vsync")->errors(), ElementsAre(HasSubstr("at most 100 deep")));
}

TEST_F(Flows, TheHostCanAskWhichLineIsRunning) {
    const auto stage = begin("#vsync 2\n\n  #vsync 9");
    stage->next_frame();
    EXPECT_EQ(running->line, 1);
    for (int frame = 0; frame < 3; ++frame) stage->next_frame();
    EXPECT_EQ(running->with(""), (folder / "a.scn:3:3: ").string());
}

TEST_F(Scripts, AStartThatIsNeverReachedIsWarnedOf) {
    run("#if 0\n#start\n#end\n#vsync 30");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("before its #start")));
}

TEST_F(Scripts, AComputedTimeDoesNotWrapRound) { EXPECT_THAT(failure("#delay (18446745)s"), HasSubstr("hour")); }

}  // namespace
}  // namespace flip98::test
