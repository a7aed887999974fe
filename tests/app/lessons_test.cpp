// Each lesson's exercise fails as it is handed out, and passes with the solution on its page.
#include "flip98/app/inspector/script_text.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/scene/runner.hpp"
#include "flip98/timing/meter.hpp"
#include "support/frames.hpp"
#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;

/// A lesson, played to its end.
struct Played {
    explicit Played(const std::string& text) {
        const Profile machine = find_profile(default_machine);
        Meter meter{Costs{machine}};
        Stage stage{machine, built_in_character_rom(), &meter};
        std::optional<std::int64_t> exercise;
        queue_script(stage, std::make_shared<const Script>(Bytes{text.begin(), text.end()}, "lesson.scn", machine),
                     Host{.warn = [](std::string_view warning) { ADD_FAILURE() << warning; },
                          .label = [&](std::string_view) { exercise = stage.frames_taken(); }});
        while (!stage.done()) {
            const Frame& frame = stage.next_frame();
            const bool in_exercise = exercise && stage.frames_taken() > *exercise + 8;
            if (in_exercise && frame.index_at(0, 30) != frame.index_at(0, 340)) ++torn_frames;
            if (in_exercise) missed_vsyncs += std::prev(meter.timing().frames.end(), 2)->missed_vsyncs;
        }
        last = stage.frame();
        for (int cell = 0; cell < 80; ++cell) top_row += static_cast<char>(stage.machine().chips().text.codes[cell]);
    }

    bool all_dots(Rect area, const std::function<bool(int x, int y, int index)>& is_right) const {
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) {
                if (!is_right(x, y, last.index_at(x, y))) return false;
            }
        }
        return true;
    }

    bool is_filled(Rect area, int colour) const {
        return all_dots(area, [&](int, int, int index) { return index == colour; });
    }

    bool is_checkered(Rect area, int even, int odd) const {
        return all_dots(area, [&](int x, int y, int index) { return index == ((x + y) % 2 == 0 ? even : odd); });
    }

    Frame last;
    std::string top_row;
    int torn_frames = 0;
    std::int64_t missed_vsyncs = 0;
};

/// What each exercise asks for, judged by what is seen and not by the script's own verdict.
bool is_achieved(int lesson, const Played& it) {
    switch (lesson) {
        case 1: return it.is_filled({0, 320, 640, 16}, 6);
        case 2: return it.last.at(100, 320) == Rgb444{15, 8, 0};
        case 3: return it.torn_frames == 0;
        case 4: return it.is_filled({0, 17, 200, 23}, 6) && it.is_filled({0, 201, 200, 39}, 1);
        case 5: return it.is_checkered({224, 120, 192, 128}, 5, 0);
        case 6: return it.is_filled({0, 24, 640, 320}, 3);
        case 7: return it.is_checkered({64, 280, 512, 48}, 7, 2);
        case 8:
            return it.all_dots({413, 288, 64, 48},
                               [&](int x, int y, int index) { return index == it.last.index_at(x - 413, y - 256); });
        case 9: return it.last.index_at(27 * 8, 6 * 16) == palette_size + 6;
        default: return it.missed_vsyncs == 0 && it.is_filled({0, 32, 200, 300}, 9);
    }
}

/// The page's diff takes out the last place where its "-" lines stand, and puts its "+" lines there.
std::string solved(std::string script, const std::string& page) {
    const std::size_t begin = page.find("```diff\n") + 8;
    std::string before;
    std::string after;
    for (const std::string_view line :
         pieces_of(std::string_view{page}.substr(begin, page.find("```", begin) - begin), "\n"))
        (line[0] == '-' ? before : after) += std::string{line.substr(1)} + '\n';
    return script.replace(script.rfind(before), before.size(), after);
}

class Lesson : public CommandLine, public testing::WithParamInterface<int> {};

TEST_P(Lesson, ItsExerciseIsSolvedByItsPageAndNotBefore) {
    const std::string name = fmt::format("lesson-{:02}", GetParam());
    ASSERT_EQ(run("new mine --from " + name), 0) << err;
    const std::string script = text_of(folder / "mine/opening.scn");
    EXPECT_THAT(inspector::ScriptText{Script::built_in(name, find_profile(default_machine)).get()}.panels_asked_for(),
                testing::Not(testing::IsEmpty()));

    const Played handed_out{script};
    EXPECT_THAT(handed_out.top_row, HasSubstr("Not solved yet"));
    EXPECT_FALSE(is_achieved(GetParam(), handed_out));

    const std::string page = text_of(fmt::format(FLIP98_SOURCE_DIR "/docs/lessons/{}.md", name));
    const Played solution{solved(script, page)};
    EXPECT_THAT(solution.top_row, HasSubstr("Solved!"));
    EXPECT_TRUE(is_achieved(GetParam(), solution));
}

INSTANTIATE_TEST_SUITE_P(Ten, Lesson, testing::Range(1, 11));

}  // namespace
}  // namespace flip98::test
