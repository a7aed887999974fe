#include <filesystem>

#include "flip98/media/picture_file.hpp"
#include "flip98/scene/runner.hpp"
#include "support/frames.hpp"

namespace flip98::test {
namespace {

std::filesystem::path case_file(const std::string& name) {
    return FLIP98_SOURCE_DIR "/tests/conformance/cases/" + name;
}

std::vector<std::string> case_names() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator{case_file("")}) {
        if (file.path().extension() == ".scn") names.push_back(file.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

class Conformance : public testing::TestWithParam<std::string> {};

TEST_P(Conformance, MatchesBothEmulatorsAtAnyCpuSpeed) {
    const Bytes expected = read_image(case_file(GetParam() + ".png")).rgba();
    Pixels expected_pixels(expected.size() / 4);
    std::memcpy(expected_pixels.data(), expected.data(), expected.size());
    const auto lines_file = case_file(GetParam() + ".txt");
    const Bytes expected_lines = exists(lines_file) ? read_file(lines_file, mebibyte) : Bytes{};

    for (const char* const model : {"ideal", "xe10", "da"}) {
        Stage stage{find_profile(model)};
        std::string lines;
        queue_script(stage, std::make_shared<Script>(case_file(GetParam() + ".scn"), stage.machine().profile()),
                     [&](std::string_view line) { (lines += line) += '\n'; });
        const Frame* last = nullptr;
        while (!stage.done()) last = &stage.next_frame();

        EXPECT_TRUE(same(pixels_of(*last), expected_pixels)) << model;
        EXPECT_EQ(lines, as_text(expected_lines)) << model;
    }
}

INSTANTIATE_TEST_SUITE_P(Suite, Conformance, testing::ValuesIn(case_names()), [](auto tested) {
    std::ranges::replace(tested.param, '-', '_');
    return tested.param;
});

TEST(ConformanceSuite, HasAllItsCases) { EXPECT_EQ(case_names().size(), 118U); }

}  // namespace
}  // namespace flip98::test
