#include "flip98/base/files.hpp"
#include "flip98/base/parallel.hpp"
#include "flip98/base/text.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Text, FoldsWidthCaseAndOuterSpace) {
    EXPECT_EQ(folded("　ＤＯＴ＿Fade\u00A0\r"), "dot_fade");
    EXPECT_EQ(narrowed("ｱ漢！～"), "ｱ漢!~");
}

TEST(Text, AnUnknownNameGetsTheNearest) {
    EXPECT_EQ(unknown_name("effect", "SCROL", {"swap", "scroll"}),
              "unknown effect 'SCROL'; did you mean 'scroll'? (known: swap, scroll)");
}

TEST(Text, DropsAByteOrderMarkAndRefusesUtf16) {
    EXPECT_EQ(without_bom("\xEF\xBB\xBFx", "a.scn"), "x");
    EXPECT_THAT(error_of([] { without_bom({"\xFF\xFEx\0", 4}, "a.scn"); }),
                AllOf(HasSubstr("a.scn"), HasSubstr("UTF-16")));
}

TEST(Files, ReadingNamesTheFileAndKeepsToItsLimit) {
    const ScratchFolder folder;
    const auto path = folder.write("five", "12345");
    EXPECT_EQ(as_text(read_file(path, 5)), "12345");
    EXPECT_THAT(error_of([&] { read_file(path, 4); }), AllOf(HasSubstr("five"), HasSubstr("limit")));
    EXPECT_THAT(error_of([&] { read_file(folder / "none", 4); }), HasSubstr("none: cannot read"));
    EXPECT_THAT(error_of([&] { read_file(folder.path(), 4); }), HasSubstr("cannot read"));
}

TEST(Files, OutputReplacesTheOldFileOnlyAtCommit) {
    const ScratchFolder folder;
    const auto path = folder.write("out", "old");
    OutputFile{path}.write("abandoned");
    EXPECT_EQ(as_text(read_file(path, 99)), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);

    write_file(path, "new");
    EXPECT_EQ(as_text(read_file(path, 99)), "new");
}

TEST(Files, OutputKeepsLinksAndPermissions) {
    using std::filesystem::perms;
    const ScratchFolder folder;
    const auto path = folder.write("private", "old");
    permissions(path, perms::owner_read | perms::owner_write);
    create_symlink(path, folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(as_text(read_file(path, 99)), "new");
    EXPECT_EQ(status(path).permissions(), perms::owner_read | perms::owner_write);
    EXPECT_THAT(error_of([&] { protect_inputs(std::array{path}, folder / "link"); }), HasSubstr("also an input"));

    permissions(path, perms::owner_read);
    EXPECT_THAT(error_of([&] { write_file(path, "newer"); }), HasSubstr("read-only"));
}

TEST(Text, ALongNameIsCutBetweenCharacters) {
    std::string name;
    for (int count = 0; count < 16; ++count) name += "あ";
    EXPECT_EQ(unknown_name("machine", name, {}), "unknown machine '" + name + "'");
}

TEST(Parallel, TheErrorOfTheLowestNumberIsThrown) {
    std::atomic<int> begun = 0;
    const auto job = [&](std::size_t number) {
        ++begun;
        // The first ends last, where there is a core for another.
        while (number == 0 && begun < 2 && std::thread::hardware_concurrency() > 1) std::this_thread::yield();
        throw Error{"job {}", number};
    };
    EXPECT_EQ(error_of([&] { in_parallel(1000, job); }), "job 0");
    EXPECT_LT(begun, 1000);
}

}  // namespace
}  // namespace flip98::test
