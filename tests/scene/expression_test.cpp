#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

using Expressions = Scripts;

TEST_F(Expressions, GiveTheSameWhetherTheyAreWorkedOutAtOnceOrAsTheScriptRuns) {
    for (const auto& [text, expected] :
         std::initializer_list<std::pair<const char*, const char*>>{{"X + 2 * 3 - 4", "9"},
                                                                    {"(X + 2) * 3", "27"},
                                                                    {"-X / 2", "-3"},
                                                                    {"-X % 4", "-3"},
                                                                    {"X - 1 - 1", "5"},
                                                                    {"X << 4 | 1", "113"},
                                                                    {"-X >> 1", "-4"},
                                                                    {"X & 2 == 2", "1"},
                                                                    {"X ^ 5 & 3", "6"},
                                                                    {"~X & 0xff", "248"},
                                                                    {"!X", "0"},
                                                                    {"X > 7 || X <= 7 && X != 8", "1"},
                                                                    {"X < 7 || X >= 8", "0"},
                                                                    {"X == 7 ? 1 : X ? 2 : 3", "1"},
                                                                    {"X || 1 / 0", "1"},
                                                                    {"!X && 1 / 0", "0"},
                                                                    {"X + 0a8h + 0b101 + 010", "190"},
                                                                    {"sin(X + 57)", "256"},
                                                                    {"sin(X + 25)", "181"},
                                                                    {"cos(X - 135)", "-256"},
                                                                    {"abs(-X) + min(X, 3) + max(X, 30)", "40"},
                                                                    {"sqrt(X * X - 1)", "6"},
                                                                    {"signed(X + 0xf8, 8)", "-1"},
                                                                    {"rgb(X, 16, -1)", "2032"},
                                                                    {"(X - 6 << 63) / -1", "-9223372036854775808"}}) {
        for (const std::string_view value : {"7", "x"}) {
            std::string expression = text;
            for (char& letter : expression) letter = letter == 'X' ? value[0] : letter;
            EXPECT_EQ(output(fmt::format("#set x = 7\n#set y = {}\n#print {{y}}", expression)), expected) << expression;
        }
    }
    EXPECT_EQ(output("#poke 0xa8000 + 2 * 40 1 + 1 3\n#peekw 0xa8050"), "peekw 0xa8050 = 0x0302");
}

TEST_F(Expressions, AMinusWithASpaceOnlyBeforeItBeginsAnArgument) {
    EXPECT_EQ(
        output("#sub show a b\n#print {a},{b}\n#end\n#call show 5 -1\n#call show 5 - 1 5-2\n#call show (5 -1) -3"),
        "5,-1 4,3 4,-3");
}

TEST_F(Expressions, VariablesHaveElementsThatBeginAsZero) {
    EXPECT_EQ(output("#repeat 50 i #set x[i] = i * i\n#set x[7] += 1 x[x[2]] <<= 2 x -= 1\n"
                     "#print \"{x[7]} {x[4]} {x[0]} {x[49]} {x[5000]}\""),
              "50 64 -1 2401 0");
}

TEST_F(Expressions, TextsTakeValuesAndOtherTexts) {
    EXPECT_EQ(output("#set_str who \"Ann \"\"A\"\"\"\n#set_str all \"{who}, {6 * 7} {{x}} ## kept\"\n#print {all}\n"
                     "#set who = 3\n#print {who}\n#set_str n 12\n#print {n + 1}"),
              "Ann \"A\", 42 {x} ## kept 3 13");
}

TEST_F(Expressions, ReadsGoThroughTheBusAndCostTime) {
    const std::string script =
        "#poked 0xa8000 0x12345680\n#poke 0xe0000 0xc0\n#out 0xa4 1\n"
        "#print \"{peek(0xa8001)} {peekw(0xa8002)} {peekd(0xa8000)} {in(0xa4)} {dot(0, 0)} {dot(1, 0)}\"";
    EXPECT_EQ(output(script), "86 4660 305419904 1 9 8");
    EXPECT_EQ(output("#repeat 100000 #set x = x + 1\n#print {frame()}", "uv11"), "0");
    EXPECT_NE(output("#repeat 100000 #set x = peek(0xa8000)\n#print {frame()}", "uv11"), "0");
}

TEST_F(Expressions, RandomNumbersFollowTheirSeed) {
    // The 10,000th number of the standard's generator with its default seed is 4123659995.
    EXPECT_EQ(output("#seed 5489\n#repeat 10000 #set x = random(1 << 30)\n#print {x}"), "1030914998");
    const std::string dice = "#repeat 20 #print {random(6)}";
    EXPECT_EQ(output(dice), output("#seed 0\n" + dice));
    EXPECT_NE(output(dice), output("#seed 1\n" + dice));
}

TEST_F(Expressions, WhatGoesWrongAsTheyRunHasItsPlace) {
    EXPECT_THAT(failure("#set x = 0\n  #print {1 / x}"), error("2:3", "divides by zero"));
    EXPECT_THAT(failure("#set x = 256\n#out 0xa8 x"),
                error("2:1", "BYTE must be a number from 0 to 255 (0xff), not 256"));
    EXPECT_THAT(failure("#set x[-1] = 0"), error("1:1", "index"));
    EXPECT_THAT(failure("#set x = 64\n#set x <<= x"), error("2:1", "shift"));
    EXPECT_THAT(failure("#set x = 0x4a0\n#outw x 0", "uv11"), error("2:1", "no EGC"));
    EXPECT_THAT(failure("#set_str s a\n#repeat 20 #set_str s {s}{s}"), error("2:12", "4096 bytes"));
}

TEST_F(Expressions, MistakesAreFoundWithoutRunning) {
    EXPECT_THAT(
        read("#set speed = 1\n#vsync sped\n#vsync (1 +\n#vsync sine(1)\n#vsync min(1)\n#vsync 1.5\n#set x 1\n"
             "#if speed = 1\n#end\n#vsync 1 / 0\n#print {\n#delay 3x\n#vsync " +
             std::string(200, '('))
            ->errors(),
        ElementsAre(error("2:8", "did you mean 'speed'"), error("3:12", "expected a number"),
                    error("4:8", "did you mean 'sin'"), error("5:8", "min(A, B)"), error("6:8", "no whole number"),
                    error("7:8", "#set x = 1"), error("8:11", "does not belong"), error("10:8", "divides by zero"),
                    error("11:9", "{{"), error("12:8", "34f"), error("13:108", "at most 100 deep")));
}

}  // namespace
}  // namespace flip98::test
