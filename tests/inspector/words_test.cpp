#include <gmock/gmock.h>

#include "flip98/app/inspector/words/plain_words.hpp"
#include "flip98/app/inspector/words/registers.hpp"
#include "inspector/inspected.hpp"

namespace flip98::test {
namespace {

using namespace inspector;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> told(std::string_view script) {
    const Inspected it{script, "ideal"};
    std::vector<std::string> words;
    for (const Step& step : it.timeline().study().steps) words.push_back(plain_words(step));
    return words;
}

TEST(PlainWords, PagesPaletteAndWaits) {
    EXPECT_THAT(told("#out 0xa4 1\n#out 0xa6 0\n#out 0xa8 3\n#out 0xac 12\n#line 9\n#vsync 2\n"),
                ElementsAre("show page 1", "draw on page 0", "choose colour 3", "set the red of colour 3 to 12",
                            "wait for the beam to reach line 9", "wait for 2 vertical syncs"));
}

TEST(PlainWords, AScrollIsToldInLinesAtEitherClock) {
    const std::string scroll = "#out 0xa2 0x70\n#out 0xa0 0x80 0x02 0x00 0x18 0x05 0x00\n";
    EXPECT_THAT(told(scroll),
                ElementsAre(HasSubstr("SCROLL"), "begin partition 1's start address", "start the display 16 lines down",
                            "begin partition 1's length", "give partition 1 a height of 384 lines",
                            HasSubstr("partition 2"), "start partition 2 0 lines down and 80 dots across"));
    EXPECT_THAT(told("#out 0x6a 0x83 0x85\n#out 0xa2 0x47\n#out 0xa0 80\n" + scroll),
                testing::Contains("start the display 16 lines down"));
}

TEST(PlainWords, AWriteNamesItsPlaneOrItsCharger) {
    const std::vector<std::string> words = told(
        "#fill 0xb0000 + 160 80 0\n#poke 0xa00a2 65\n#out 0x7c 0xc0\n#out 0x7e 0 0xaa\n#pokew 0xa8002 1\n#outw 0x4ac "
        "0x30\n");
    EXPECT_THAT(words, ElementsAre("fill 2 lines of plane R at 0,2 on page 0", "write 1 character at cell 1,1",
                                   HasSubstr("turn the GRCG on"), HasSubstr("plane B"),
                                   "set the GRCG's tile for plane R to 10101010",
                                   "write a word at 16,0 on page 0, through the GRCG",
                                   "EGC: run rightwards, shifted 3 dots right (ignored: the EGC is off)"));
}

TEST(PlainWords, EveryPortWriteHasSome) {
    for (int port = 0; port < 0x4B0; port = port == 0xFF ? 0x4A0 : port + 1) {
        for (const int value : {0x00, 0x07, 0x70, 0xFF}) {
            const op::Out out{Port{low_word(port)}, low_word(value), Width::byte};
            ASSERT_THAT(plain_words({.event = {.operation = out}}), testing::SizeIs(testing::Gt(8U))) << port;
        }
    }
}

std::vector<std::string> changed_in_frame(const Inspected& it, Decoder decode) {
    const Playhead& before = it.timeline().study().start;
    std::vector<std::string> values;
    for (const Field& field : with_changes(decode(it.session.chips(), it.timeline().state().notes),
                                           decode(before.machine.chips(), before.notes))) {
        if (field.changed) values.push_back(field.value);
    }
    return values;
}

TEST(Registers, OnlyWhatTheChipTookIsShownAsChanged) {
    Inspected it{
        "#outw 0x4a6 9\n#out 0x7c 0x80\n#out 0x6a 7 5 6\n#outw 0x4a2 0x40ff\n#vsync\n#outw 0x4a8 0x1234\n#outw 0x4aa "
        "5\n#out 0x7e 0x55\n"};
    EXPECT_THAT(changed_in_frame(it, egc_fields), ElementsAre("on", HasSubstr("foreground")));
    it.go_to(end_of_frame(1));
    EXPECT_THAT(changed_in_frame(it, egc_fields), ElementsAre("0005 background colour 5"));
    EXPECT_THAT(changed_in_frame(it, grcg_fields), ElementsAre("55 01010101"));
    EXPECT_THAT(changed_in_frame(it, gdc_fields), testing::IsEmpty());
}

TEST(Registers, PartitionsAreBandsOfTheScreen) {
    const Inspected it{"#out 0xa2 0x70\n#out 0xa0 0x80 0x02 0x00 0x18 0 0 0 1\n"};
    EXPECT_THAT(bands_of(it.session.chips(), it.session.chips().graphics_gdc),
                ElementsAre(testing::FieldsAre(0, 0, 384, 640, 40, 384), testing::FieldsAre(1, 384, 16, 0, 40, 16)));
}

TEST(Registers, ALongerBackPorchMovesTheBandsAndTheirDots) {
    const Inspected it{"#out 0xa2 0x0f\n#out 0xa0 0x02 0x26 0x03 0x11 0x83 0x07 0x90 0xa5\n#vsync 2\n"};
    EXPECT_EQ(bands_of(it.session.chips(), it.session.chips().graphics_gdc).at(0).first_line, 16);
    EXPECT_EQ(it.session.timeline().study().lines[17].word, 40);
}

TEST(Breaks, MatchPortsAndAnyPartOfARun) {
    EXPECT_TRUE(Break{"Ａ４"}.matches(op::Out{port::shown_page, 1, Width::byte}));
    EXPECT_FALSE(Break{"a6"}.matches(op::Out{port::shown_page, 1, Width::byte}));
    EXPECT_TRUE(Break{"0xa8 - 0AEh"}.matches(op::In{port::palette_red}));
    const op::Move down{Address{0xA8100}, Address{0xB0100}, 4, Direction::down};
    for (const char* const inside : {"a80fa", "a8101", "b00fa", "a8000-a80fa"})
        EXPECT_TRUE(Break{inside}.matches(down)) << inside;
    for (const char* const outside : {"a80f9", "a8102", "100"}) EXPECT_FALSE(Break{outside}.matches(down)) << outside;
    for (const char* const wrong : {"", "page", "ae-a8", "100000", "a4-"})
        EXPECT_THAT(error_of([&] { Break{wrong}.name(); }), HasSubstr("hexadecimal")) << wrong;
}

}  // namespace
}  // namespace flip98::test
