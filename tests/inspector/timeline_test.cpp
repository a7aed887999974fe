#include <gmock/gmock.h>

#include "flip98/app/inspector/words/registers.hpp"
#include "inspector/inspected.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

using namespace inspector;

Subject subject_from(const Source& source) {
    return {[&](const Profile& machine, const Host& host, BusLog* log) { return source.stage(machine, host, log); },
            source.machines().front()};
}

/// All that the panels are drawn from.
auto everything_in(const Timeline& timeline) {
    const Playhead& state = timeline.state();
    const Chips& chips = state.machine.chips();
    const auto digest = [](const void* bytes, std::size_t size) {
        return std::hash<std::string_view>{}({static_cast<const char*>(bytes), size});
    };
    std::string registers;
    for (const Decoder decode : {gdc_fields, grcg_fields, egc_fields, text_fields}) {
        for (const Field& field : decode(chips, state.notes)) registers += field.value;
    }
    std::vector<int> authors;
    for (int dot = 0; dot < Authorship::page_dots; dot += 1021)
        authors.push_back(state.notes.authorship.changer(0, dot).line);
    return std::tuple{timeline.moment().time.time_since_epoch().count(),
                      timeline.moment().operations,
                      digest_of(timeline.study().picture),
                      digest(&chips.graphics.page(0), sizeof(Page)),
                      digest(&chips.graphics.page(1), sizeof(Page)),
                      digest(&chips.text, sizeof chips.text),
                      digest(&chips.palette.colours(), sizeof(Palette)),
                      registers,
                      authors};
}

struct InspectedEffect {
    const char* effect;
    const char* machine;
    const char* method;
};

class SteppingAnEffect : public testing::TestWithParam<InspectedEffect> {
public:
    Source source{{.effect = {.name = GetParam().effect, .settings = {"speed=12f", GetParam().method}},
                   .machine = GetParam().machine}};
};

TEST_P(SteppingAnEffect, EveryFrameIsTheOneThatRenderGivesInAnyOrder) {
    const std::vector<std::size_t> rendered = digests_of(*source.stage(source.machines().front()));
    Timeline timeline{subject_from(source)};
    timeline.go_to(end_of_frame(100'000));
    timeline.arrive();
    ASSERT_EQ(timeline.frame(), std::ssize(rendered) - 1);
    EXPECT_TRUE(timeline.at_end());
    Random random{8};
    for (int turn = 0; turn < 12; ++turn) {
        const int frame = random.between(0, static_cast<int>(rendered.size()) - 1);
        timeline.go_to(end_of_frame(frame));
        timeline.arrive();
        ASSERT_EQ(digest_of(timeline.study().picture), rendered[frame]) << frame;
    }
}

TEST_P(SteppingAnEffect, BackAndForwardAgainGivesTheSameStateAndFrames) {
    Timeline timeline{subject_from(source)};
    const auto retrace = [&](const auto& step) {
        std::vector<decltype(everything_in(timeline))> seen;
        const auto stepped = [&](int sign) {
            step(sign);
            timeline.arrive();
            return everything_in(timeline);
        };
        std::generate_n(std::back_inserter(seen), 6, [&] { return stepped(1); });
        ASSERT_NE(seen.front(), seen.back());
        for (int count = 4; count >= 0; --count) ASSERT_EQ(stepped(-1), seen[count]) << count;
        for (int count = 1; count < 6; ++count) ASSERT_EQ(stepped(1), seen[count]) << count;
    };
    retrace([&](int sign) { timeline.step_frames(sign); });
    retrace([&](int sign) { timeline.step_lines(37 * sign); });
    retrace([&](int sign) { timeline.step_operation(static_cast<Direction>(sign)); });
}

INSTANTIATE_TEST_SUITE_P(Some, SteppingAnEffect,
                         testing::Values(InspectedEffect{"dot_fade", "xe10", "method=egc"},
                                         InspectedEffect{"scroll", "ideal", "method=auto"},
                                         InspectedEffect{"trail", "uv11", "method=cpu"}),
                         [](const auto& it) { return it.param.effect; });

constexpr std::string_view long_script =
    "#repeat 400 t\n#fill 0xa8000 + 80 * t 40 t\n#out 0xa8 1\n#out 0xaa t & 15\n#vsync\n#end\n";

TEST(Timeline, WhatHasLeftTheHistoryIsReplayedToTheSameState) {
    const Inspected whole{long_script};
    constexpr std::size_t budget = 3 * Playhead::bytes;
    Timeline timeline{subject_from(whole.source), budget};
    const auto at_frame = [&](int frame) {
        timeline.go_to(end_of_frame(frame));
        timeline.arrive();
        return everything_in(timeline);
    };
    const auto early = at_frame(20);
    const auto late = at_frame(390);
    EXPECT_GT(timeline.recording().earliest(), end_of_frame(200));
    EXPECT_LE(timeline.recording().bytes(), budget);

    timeline.go_to(end_of_frame(150));
    std::vector<double> progress;
    while (!timeline.work({})) progress.push_back(timeline.progress());
    EXPECT_GT(progress.size(), 100U);
    EXPECT_TRUE(std::ranges::is_sorted(progress));
    EXPECT_EQ(at_frame(20), early);
    EXPECT_EQ(at_frame(390), late);
}

TEST(Timeline, ASearchBackGoesBeyondTheHistory) {
    const Inspected whole{"#out 0xa4 1\n#vsync 400\n"};
    Timeline timeline{subject_from(whole.source), 0};
    timeline.go_to(end_of_frame(390));
    timeline.arrive();
    timeline.find(Direction::down, [](const Event& event) { return Break{"a4"}.matches(event.operation); });
    timeline.arrive();
    EXPECT_TRUE(timeline.found());
    EXPECT_EQ(timeline.frame(), 0);
    EXPECT_EQ(timeline.moment().operations, 1);
}

TEST(Timeline, ALongFillIsSeenPartlyDoneAsTheWordByWordLoopWouldBe) {
    Inspected it{"#fill 0xa8000 16000 0xffff\n", "uv11"};
    it.go_to(end_of_line(0, 100));
    Pc98 pc98{"uv11"};
    pc98.bus.work({.repeats = 1});
    int words = -1;
    for (; pc98.machine.now() <= end_of_line(0, 100); ++words)
        pc98.bus.write16(address::planes[0] + 2 * (words + 1), 0xFFFF, Instruction::rep_stos);
    const std::uint8_t* const plane = it.session.chips().graphics.page(0).plane(0);
    ASSERT_GT(words, 100);
    EXPECT_EQ(std::count(plane, plane + plane_bytes, 0xFF), 2 * words);

    it.press({'.'});
    EXPECT_EQ(it.session.chips().graphics.page(0).plane(0)[31999], 0xFF);
}

TEST(Timeline, AnErrorEndsTheRunAndWhatCameBeforeCanBeSeen) {
    Inspected it{"#vsync 3\n#set zero = 0\n#out 0xa4 1 / zero\n"};
    it.go_to(end_of_frame(50));
    EXPECT_THAT(it.session.error(), testing::HasSubstr("a.scn:3"));
    EXPECT_LT(it.timeline().frame(), 10);
}

TEST(Timeline, KeysFromThePlayerAreReplayedAndLaterPromptsAnswerThemselves) {
    Inspected it{"#w\n#out 0xa4 1\n#w\n#out 0xa4 0\n",
                 "ideal",
                 {.frame = 110, .keys = {{1, 100, key::enter}}, .attended = true}};
    const auto page_at = [&](int frame) {
        it.go_to(end_of_frame(frame));
        return it.session.chips().graphics.shown_page();
    };
    EXPECT_EQ(page_at(95), 0);
    EXPECT_EQ(page_at(110), 1);
    EXPECT_EQ(page_at(1000), 0);
    EXPECT_NEAR(static_cast<double>(it.timeline().frame()), 160, 6);
}

TEST(Timeline, TheSurveyKnowsTheLengthAndTheMissedSyncs) {
    const Inspected it{"#vsync 4\n#repeat 8 #fill 0xa8000 16000 0\n#vsync 4\n", "uv11"};
    EXPECT_EQ(it.timeline().last_frame(), std::ssize(digests_of(*it.source.stage(find_profile("uv11")))) - 1);
    EXPECT_EQ(it.timeline().survey().timing_of(2).busy(), Duration{});
    EXPECT_EQ(it.timeline().survey().timing_of(5).busy(), Frames{1});
    EXPECT_EQ(it.timeline().survey().timing_of(5).missed_vsyncs, 1);
}

}  // namespace
}  // namespace flip98::test
