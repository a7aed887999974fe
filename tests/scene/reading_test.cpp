#include <sys/stat.h>

#include "flip98/roms/content.hpp"
#include "flip98/scene/commands.hpp"
#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

using namespace std::string_view_literals;

using Reading = Scripts;

TEST_F(Reading, JapaneseGivesTheSameFramesInUtf8AndShiftJis) {
    std::filesystem::create_directory(folder / "art");
    folder.write("art/表.png", as_text(built_in_pictures()[0].bytes));
    // The second bytes of 表 and ソ are backslashes, and that of ボ is a brace.
    const auto expected = digests("#g_load art/表.png\n#g_copy\n表ソボ①Ⅲ㈱～ｱ\\#w");
    const std::string_view shift_jis =
        "#g_load ART\\\x95\x5C.PNG\r\n#g_copy\r\n"
        "\x95\x5C\x83\x5C\x83\x7B\x87\x40\x87\x56\x87\x8A\x81\x60\xB1\\\x81\x94w\r\n\x1A";
    EXPECT_THAT(read(shift_jis)->errors(), ElementsAre(error("1:13", "--encoding cp932"), error("3:1", "--encoding")));
    settings.encoding = "cp932";
    EXPECT_EQ(digests(shift_jis), expected);
    EXPECT_NE(expected.front(), expected.back());
}

TEST_F(Reading, OtherEncodingsAreNamedOrTheMessageSaysTo) {
    const std::string_view utf16 = "\xFF\xFE#\0p\0r\0i\0n\0t\0 \0\x42\x30"sv;
    EXPECT_THAT(failure(utf16), HasSubstr("--encoding utf-16"));
    settings.encoding = "UTF-16";
    EXPECT_EQ(output(utf16), "あ");
    settings.encoding = "cp932";
    EXPECT_THAT(failure("#vsync\nab\x81\x20"), error("2:3", "--encoding"));
    settings.encoding = "klingon";
    EXPECT_THAT(failure("#vsync"), HasSubstr("--encoding 'klingon' is unknown"));
}

TEST_F(Reading, EveryKindOfArgumentMayBeFullWidthOrInCapitals) {
    EXPECT_EQ(
        digests("＃ＳＥＴ　ｘ＝２\r\n＃Ｇ＿ＬＯＡＤ\t＃Ｆ８０\r\n＃ｒｅｐｅａｔ　Ｘ　＃ｄｅｌａｙ　０．１Ｓ\r\n"
                "＃ｇ＿ｃｈａｎｇｅ　ＴＶ　ＳＰＥＥＤ＝４ｆ\r\n＃ｊｕｍｐ　Ａ\r\nno\r\n＃ｌａｂｅｌ　a\r\nyes\x1A"),
        digests("#set x=2\n#g_load #f80\n#repeat x #delay 0.1s\n#g_change tv speed=4f\nyes"));
}

TEST_F(Reading, AFileIsReadInBlocksWhereverItsLinesEnd) {
    for (int padding = 65'525; padding < 65'540; ++padding) {
        const auto path = folder.write("long.scn", fmt::format("##{:{}}\r\n#vsync\r\n#what\r", "", padding));
        EXPECT_THAT(Script(path, find_profile("ideal")).errors(), ElementsAre(error("3:1", "'#what'"))) << padding;
    }
    EXPECT_THAT(read(std::string(mebibyte + 1, 'a'))->errors(), ElementsAre(error("1:1", "at most")));
}

TEST_F(Reading, ATraceTakesLessRoomThanItsText) {
    std::string text;
    for (int word = 0; word < 20'000; ++word)
        text += fmt::format("#pokew {:#x} {:#06x}\n#out 0xa6 0x01\n", 0xa8000 + word, word);
    EXPECT_LT(read(text)->program().code.size(), text.size() * 3 / 4);
}

TEST_F(Reading, AFileNameInTheWrongCaseMustBeClear) {
    folder.write("a.bin", "aa");
    folder.write("A.bin", "AA");
    EXPECT_EQ(output("#upload 0xa8000 A.bin\n#print {peek(0xa8000)}"), "65");
    EXPECT_THAT(read("#upload 0 A.BIN")->errors(), ElementsAre(error("1:11", "could be 'A.bin' or 'a.bin'")));
}

TEST_F(Reading, ItKnowsItsFilesAlsoThoseThatAreMissing) {
    folder.write("d.bin", "dd");
    folder.write("b.scn", "#upload 0 ./D.BIN\n#g_load gone.png\n#g_load dusk");
    EXPECT_THAT(read("#upload 0 d.bin\n#file_change b.scn")->files(),
                ElementsAre(folder / "a.scn", folder / "d.bin", folder / "b.scn", folder / "gone.png"));
}

TEST_F(Reading, AStrangersScriptCannotBlockOrSteerTheTerminal) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const auto script = read("#upload 0 pipe\n#print \"\x1B[2J\"\n#\xC2\x9B");
    EXPECT_THAT(script->errors(), ElementsAre(error("1:11", "not a plain file"), error("2:9", "control character 1Bh"),
                                              error("3:2", "control character 9Bh")));
    EXPECT_EQ(script->report().find_first_of("\x1B\x9B"), std::string::npos);
}

TEST_F(Reading, TheReportShowsEachLineAndMarksTheColumn) {
    EXPECT_THAT(read("#vsync\n#print 絵 絵")->report(),
                testing::EndsWith("      2 | #print 絵 絵\n        |           ^\n"));
    std::string many;
    for (int line = 0; line < 500; ++line) many += "#jump nowhere\n";
    EXPECT_THAT(read(many)->errors(), AllOf(testing::SizeIs(101), testing::Contains(HasSubstr("too many errors"))));
}

TEST(Declarations, AreWellFormed) {
    for (const Command& command : script_commands()) {
        SCOPED_TRACE(command.name);
        EXPECT_EQ(find_command(command.name), &command);
        EXPECT_FALSE(command.help.empty());
        EXPECT_LE(command.arguments.size(), CommandValues::most_arguments);
        EXPECT_TRUE(std::ranges::is_partitioned(
            command.arguments, [](const auto& argument) { return argument.use != CommandArgument::Use::named; }));
        for (const CommandArgument& argument : command.arguments) {
            if (argument.type != CommandArgument::Type::choice) continue;
            EXPECT_LT(argument.preset_value, std::ssize(argument.choices)) << argument.name;
        }
    }
}

TEST(BuiltInScenes, HaveNoErrorsAndReadNoFile) {
    for (const BuiltInFile& scene : built_in_scenes()) {
        const auto script = Script::built_in(scene.name, find_profile("xe10"));
        EXPECT_THAT(script->errors(), IsEmpty());
        EXPECT_THAT(script->files(), IsEmpty());
    }
}

TEST_F(Scripts, OneThatIsCutWhileItIsReadIsRefused) {
    const auto path = folder.write("a.scn", "#vsync\n#vsync\n");
    language::SourceLines lines{path, ""};
    resize_file(path, 7);
    EXPECT_THAT(error_of([&] { lines.next(); }), HasSubstr("a.scn: it changed while it was read"));
}

}  // namespace
}  // namespace flip98::test
