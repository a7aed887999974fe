#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

using Background = Scripts;

TEST_F(Background, RunsDuringWaitsAndBeforeItsStarter) {
    EXPECT_EQ(
        output("#background #ramp x 0 3 3f #print b{x}\n#print first\n#repeat 2\n#vsync\n#print m{frame()}\n#end\n"
               "#join\n#print end{frame()}"),
        "first b1 m1 b2 m2 b3 end3");
}

TEST_F(Background, TakesACopyOfTheVariablesOfItsBlocks) {
    EXPECT_EQ(output("#repeat 3 i\n#background\n#vsync 3 - i\n#print {i}\n#end\n#end\n#join"), "2 1 0");
}

TEST_F(Background, IsJoinedOrStoppedByName) {
    EXPECT_EQ(output("#background blink\n#background #repeat #repeat 9 i #delay 1f\n#repeat\n#vsync 2\n#print "
                     "{frame()}\n#end\n#end\n"
                     "#background slow #vsync 5\n#join slow\n#stop blink\n#join\n#vsync 9\n#print end{frame()}"),
              "2 4 end14");
    EXPECT_EQ(output("#background me\n#print a\n#stop me\n#print b\n#end\n#vsync"), "a");
}

TEST_F(Background, EndsWithTheScript) {
    EXPECT_EQ(digests("#background #repeat #vsync\n#vsync 5").size(), 7U);
    EXPECT_EQ(digests("#background\n#vsync 3\n#halt\n#end\n#vsync 500").size(), 5U);
}

TEST_F(Background, NeverGetsTheCpuInTheMiddleOfWork) {
    EXPECT_EQ(
        output("#background #ramp x 0 2 2f #print b{x}\n#vsync\n#repeat 20 #fill 0xa8000 16000 0\n"
               "#out 0xa2 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13\n#gdc_wait\n#print m\n#join",
               "uv11"),
        "b1 m b2");
}

TEST_F(Background, MistakesHaveTheirPlace) {
    EXPECT_THAT(failure("#background a #join b\n#background b #join a\n#join"), HasSubstr("wait for each other"));
    EXPECT_THAT(failure("#background #print {1 / frame()}\n#vsync"), error("1:13", "divides by zero"));
    EXPECT_THAT(failure("#repeat 2000 #background #vsync"), error("1:14", "1000 tasks"));
    EXPECT_THAT(failure("#background #vsync\n#start"), error("2:1", "#join"));
}

}  // namespace
}  // namespace flip98::test
