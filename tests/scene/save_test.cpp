#include "flip98/scene/save_file.hpp"
#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

class Saves : public Scripts {
public:
    SaveFile file_for(std::string_view script) const { return SaveFile{*read(script), folder / "state"}; }

    Save save{2, {{1, 40, key::enter}, {0, 0, U'あ', 1}}};
};

TEST_F(Saves, PointsComeAtPagesAndFadesAsTheModeSays) {
    const auto frames_of_points = [&](std::string_view mode) {
        output(fmt::format("{}\n#vsync 2\n#save_point\n#page\n#fade_out speed=4f\n#vsync\n#sp", mode));
        std::vector<std::int64_t> frames;
        frames.reserve(save_points.size());
        for (const SavePoint& point : save_points) frames.push_back(point.frame);
        return frames;
    };
    EXPECT_THAT(frames_of_points(""), ElementsAre(1, 57, 61, 62));
    EXPECT_EQ(save_points.back().number, 4);
    EXPECT_THAT(frames_of_points("#save_point_mode manual"), ElementsAre(1, 62));
    EXPECT_THAT(frames_of_points("#save_point_mode off"), IsEmpty());
}

TEST_F(Saves, ComeBackHoweverTheScriptWasSavedSince) {
    EXPECT_FALSE(file_for("#w\n#sp").load());
    file_for("#w\n#sp").store(save);
    EXPECT_EQ(file_for("\uFEFF## A remark.\r\n  #w\r\n\r\n#sp\r\n").load(), save);
}

TEST_F(Saves, OneOfAnotherVersionIsReportedAndKept) {
    folder.write("b.scn", "#w");
    file_for("#file_change b.scn").store(save);
    folder.write("b.scn", "#page");
    EXPECT_THAT(error_of([&] { file_for("#file_change b.scn").load(); }),
                AllOf(HasSubstr("has changed"), HasSubstr("kept")));

    file_for("#file_change b.scn").store({1, {}});
    folder.write("b.scn", "#w");
    EXPECT_EQ(file_for("#file_change b.scn").load(), save);
}

TEST_F(Saves, OneThatCannotBeReadIsReported) {
    const SaveFile file = file_for("#sp");
    file.store(save);
    const auto load = [&](std::string_view content) {
        std::ofstream{file.path()} << content;
        return error_of([&] { file.load(); });
    };
    EXPECT_EQ(load("\uFEFFflip98-save 1\r\npoint 1\r\nend\r\n"), "no error");
    EXPECT_THAT(load("flip98-save 2\nanything"), HasSubstr("format 2"));
    EXPECT_THAT(load("flip98-save 1\npoint 1\nkey 0 1 2 3\n"), HasSubstr("damaged"));
    EXPECT_THAT(load(""), HasSubstr("damaged"));
}

}  // namespace
}  // namespace flip98::test
