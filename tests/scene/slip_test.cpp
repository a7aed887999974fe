#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

using Slips = Scripts;

TEST_F(Slips, AFlagThatIsSetNowhereIsAnError) {
    EXPECT_THAT(read("#if_flag sialed e\n#if_flag sailed e\n#flag_on sailed\n#label e")->errors(),
                ElementsAre(error("1:10", "did you mean 'sailed'")));
}

TEST_F(Slips, AWaitInTheMiddleOfATextIsAnError) {
    EXPECT_THAT(read("Wait here#w then go on\nあ#pageい\n#text \"a#w b\"")->errors(),
                ElementsAre(error("1:10", "next line"), error("2:2", "next line")));
    EXPECT_THAT(read("a #world #pages #w")->errors(), IsEmpty());
}

TEST_F(Slips, ABareNumberInTheWrongUnitIsAnError) {
    EXPECT_THAT(read("#stop_mp3 fade=500\n#delay 1.5\n#cue 12.5\n#stop_mp3 fade=500s\n#stop_mp3 fade=1.5\n#delay 1.5ms")
                    ->errors(),
                ElementsAre(error("1:16", "seconds here; write 500ms"), error("2:8", "milliseconds here; write 1.5s"),
                            error("3:6", "frames here")));
}

TEST_F(Slips, ARefusalNamesTheMend) {
    EXPECT_THAT(
        read("#put first.png\n#sprite 0 airship.png\n#shake 10\n#print a {1}\n#sprite 0 p 5\n#put dusk")->errors(),
        ElementsAre(error("1:6", "#picture"), error("2:11", "#picture"), error("3:8", "size, "),
                    error("4:10", "quotes"), error("5:13", "X,Y takes 2"), error("6:6", "#picture")));
    EXPECT_THAT(failure("#wait_music 1"), HasSubstr("channel=0"));
}

TEST_F(Slips, OtherSpellingsMeanTheSame) {
    EXPECT_EQ(digests("#fill_box 0,0,9,9 COLOR=red\n#g_load dusk\n#g_change fade color=white speed=4f"),
              digests("#fill_box 0,0,9,9 colour=red\n#g_load dusk\n#g_change fade colour=white speed=4f"));
    EXPECT_EQ(digests("#set_text_area 32,300, 576,80 panel=50\nA"),
              digests("#set_text_area 32 300 576 80 panel=50\nA"));
}

TEST_F(Slips, ShiftJisHasTheCharactersOfNec) {
    for (const char* const name : {"cp932", "Shift_JIS", "sjis"}) {
        settings.encoding = name;
        EXPECT_EQ(output("#print \x87\x40"), "①");
    }
}

TEST_F(Slips, VariablesThatHoldTextsAreComparedAsTexts) {
    EXPECT_EQ(output("#set_str n Bob\n#set_str m Al\n#set_str b Bob\n#set_str t 07\n#set s = 7 z = 0\n"
                     "#print \"{n == m} {n != m} {n == b} {t == s} {n == z} {1 + (n == b)} {s + 0 == t}\""),
              "0 1 1 1 0 2 1");
}

TEST_F(Slips, ALateCueIsNotPutDownToTheMachine) {
    const auto stage = begin("#delay 1s\n#cue 4");
    stage->skip_to_end();
    EXPECT_EQ(stage->machine().most_late(), Frames{});
    EXPECT_THAT(warnings, ElementsAre(error("2:1", "late")));
}

}  // namespace
}  // namespace flip98::test
