#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

TEST_F(Scripts, ReadTheSameHoweverTheyWereSavedOrTyped) {
    std::filesystem::create_directory(folder / "Art");
    folder.write("Art/Two words.bin", "\x12\x34");
    for (const std::string_view text : {
             "#upload 0xa8000 \"Art/Two words.bin\"\n#peekw 0xa8000",
             "\uFEFF\r\n\t#UPLOAD\t0XA8000 \"Art\\Two words.bin\" ## 絵\r\n\r\n#PeekW 0688128##\x8A\x47\r\n\x1A",
             "＃＃　絵\r＃ｕｐｌｏａｄ　０ｘａ８０００　\"Art/Two words.bin\"\r＃ｐｅｅｋｗ　０ｘａ８０００\r",
         }) {
        run(text);
        EXPECT_THAT(printed, ElementsAre("peekw 0xa8000 = 0x3412"));
    }
}

TEST_F(Scripts, EveryErrorHasItsFileLineAndColumn) {
    folder.write("odd.bin", "123");
    EXPECT_THAT(read("#otu 1 2\n"
                     "　#out 0xa8 256\n"
                     "#fill 0xa8000 5\n"
                     "#move 1 2 3 up\n"
                     "#upload 0xa8000 none.bin\n"
                     "#upload 0xa8000 odd.bin\n"
                     "# a remark\n"
                     "#outw 0x4a0 0xfff0\n"
                     "#start\n#start\n"
                     "#pokew 0 1 by=stoss\n"
                     "#upload 0 \"open\n"
                     "#upload 0 odd.bin at=2 words=1\n"
                     "#vsync 200000\n#vsync 200000\n",
                     "uv11")
                    ->errors(),
                ElementsAre(error("1:1", "did you mean '#out'"), error("2:12", "BYTE must be a number from 0 to 255"),
                            error("3:1", "VALUE is missing"), error("4:13", "[down]"), error("5:17", "none.bin"),
                            error("6:1", "whole words"), error("7:1", "after ##"), error("8:1", "no EGC"),
                            error("10:1", "only once"), error("11:15", "did you mean 'stos'"),
                            error("12:11", "not closed"), error("13:1", "only 3 bytes"), error("15:1", "one hour")));
}

TEST_F(Scripts, TwoFramesFollowTheOneInWhichTheyEnd) {
    EXPECT_EQ(run("", "ideal").size(), 2U);
    EXPECT_EQ(run("#line 5", "ideal").size(), 3U);
    EXPECT_EQ(run("#vsync 34").size(), 36U);
    EXPECT_EQ(run("#vsync\n#work registers=20000", "uv11").size(), 4U);
}

TEST_F(Scripts, WhatComesBeforeStartIsNeitherTimedNorRecorded) {
    const auto frames =
        run("#fill 0xa8000 16000 0xffff\n#vsync 9\n#out 0xa2 0x70\n#out 0xa0 0x80 0x3e\n#start\n#vsync", "uv11");
    EXPECT_EQ(frames.size(), 3U);
    EXPECT_EQ(frames[0].index_at(0, 0), 0);
    EXPECT_EQ(frames[0].index_at(0, 399), 1);
}

TEST_F(Scripts, GdcPortsAreWaitedForUnlessToldOtherwise) {
    run("#out 0xa2 0x49\n#out 0xa0 0x34 0x12\n#out 0xa2 0xe0\n#in 0xa2 nowait\n#in 0xa2\n#in 0xa2");
    EXPECT_THAT(printed, ElementsAre("in 0x00a2 = 0xff", "in 0x00a2 = 0x34", "in 0x00a2 = 0x12"));

    const std::string long_job = "#out 0xa2 0x4c\n#out 0xa0 2 0xff 0x0f\n#out 0xa2 0x20\n#out 0xa0 0 0\n";
    const std::string many =
        long_job + "#out 0xa2 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 12";
    EXPECT_EQ(run(many).back().index_at(0, 0), 16);
    EXPECT_EQ(run(many + " nowait").back().index_at(0, 0), 0);
}

TEST_F(Scripts, AFigureThatWouldTakeDaysIsRefusedAsItBegins) {
    for (const char* const model : {"xe10", "ideal"}) {
        EXPECT_THAT(error_of([&] {
                        run("#out 0xa2 0x46\n#out 0xa0 15\n#out 0xa2 0x4c\n#out 0xa0 0x10 0xff 0x3f 0xff 0x3f\n#out "
                            "0xa2 0x68\n#gdc_wait",
                            model);
                    }),
                    AllOf(HasSubstr("a.scn:6:1:"), HasSubstr("one hour")));
    }
}

TEST_F(Scripts, BlendTakesItsMaskFromAfterItsData) {
    folder.write("row.bin", "\x55\x55\x0F\xF0");
    run("#poked 0xa8000 0xffffffff\n#blend 0xa8000 row.bin 1\n#readw 0xa8000\n#peekd 0xa8000");
    EXPECT_THAT(printed, ElementsAre("peekd 0xa8000 = 0xffff5ff5"));
}

}  // namespace
}  // namespace flip98::test
