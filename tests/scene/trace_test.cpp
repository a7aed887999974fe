#include <fmt/ranges.h>

#include "flip98/scene/runner.hpp"
#include "flip98/scene/trace.hpp"
#include "support/scratch.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

/// Runs what `queue` queues, then its trace, and expects the same frames and no printing. Gives the trace's text.
template <typename Queue>
std::string expect_trace_to_replay(const Profile& machine, Queue queue, std::string_view name = "flat.scn") {
    const ScratchFolder folder;
    TraceWriter writer{folder / name, machine.name};
    Stage original{machine, built_in_character_rom(), &writer};
    queue(original);
    const auto expected = digests_of(original);
    writer.commit();

    Stage replay{machine};
    queue_script(replay, std::make_shared<Script>(folder / name, machine),
                 [](std::string_view line) { ADD_FAILURE() << line; });
    EXPECT_EQ(digests_of(replay), expected);
    EXPECT_EQ(replay.machine().now(), original.machine().now());

    Stage unlogged{machine};
    queue(unlogged);
    EXPECT_EQ(digests_of(unlogged), expected);
    return std::string{as_text(read_file(folder / name, Script::most_bytes))};
}

class NoEffectCheats : public testing::TestWithParam<EffectDefinition> {};

TEST_P(NoEffectCheats, ItsTraceGivesTheSameFrames) {
    const EffectDefinition& effect = GetParam();
    Random random{static_cast<unsigned>(effect.summary.size())};
    const auto& machines = built_in_machines();
    const Profile& any = machines[random.between(0, static_cast<int>(machines.size()) - 1)];
    for (const Profile& machine : {find_profile("xe10"), find_profile("pc9801"), any}) {
        if (effect.needs_back_page && machine.equipment.pages == 1) continue;
        const Picture from = random_picture(random, random.between(4, 16));
        const Picture to = random_picture(random, random.between(4, 16));
        Settings settings = random_settings(effect, random, 4);
        settings.push_back(random_method(machine, random));
        SCOPED_TRACE(fmt::format("{} {}", machine.name, fmt::join(settings, " ")));
        expect_trace_to_replay(machine, [&](Stage& stage) {
            stage.show(from);
            stage.queue(effect, to, settings);
        });
    }
}

INSTANTIATE_TEST_SUITE_P(All, NoEffectCheats, testing::ValuesIn(built_in_effects()),
                         [](const auto& tested) { return std::string{tested.param.name}; });

TEST(Trace, ShowsWhatAScrollSends) {
    const std::string trace = expect_trace_to_replay(
        find_profile("xe10"),
        [](Stage& stage) { stage.queue("scroll", Picture::flat({1, 2, 3}), {"step=100", "speed=4f"}); },
        "an \"odd\" ＃＃ name.scn");
    EXPECT_THAT(trace,
                testing::HasSubstr(
                    "## Graphics GDC: SCROLL\n#out 0xa2 0x70\n#out 0xa0 0xa0 0x0f 0xc0 0x12 0x00 0x00 0x40 0x06\n"));
    EXPECT_LT(trace.find("#upload"), trace.find("#start"));
}

TEST(Trace, ReplaysEveryCommandOfAScript) {
    const ScratchFolder folder;
    folder.write("d.bin", "abcdefgh");
    const auto path = folder.write("all.scn", R"(#fill 0xa8000 9000 0x1234
#vsync 2
#start
#out 0xa2 0x4c
#out 0xa0 2 0xff 0x0f
#out 0xa2 0x21
#out 0xa0 1 1
#out 0xa2 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 nowait
#out 0xa2 13 13 0xe0
#in 0xa2 nowait
#in 0xa2
#poke 0xb0001 1 2 by=stos
#poked 0xb0101 0x12345678
#peekd 0xb0101 by=lods
#line 100
#move 0xb8100 0xa8200 100 down
#work shifts=100000000
#work shifts=1
#upload 0xe0000 d.bin at=2 words=2
#upload 0xe0000 d.bin words=0
#blend 0xe0100 d.bin 2
#download 0xe0000 500
#outw 0x4a0 0xfff0
#gdc_wait
)");
    const Profile machine = find_profile("xe10");
    const std::string trace = expect_trace_to_replay(machine, [&](Stage& stage) {
        queue_script(stage, std::make_shared<Script>(path, machine), [](std::string_view) {});
    });
    EXPECT_THAT(trace, testing::HasSubstr("## Lost: the FIFO is full."));
}

TEST(Trace, HasOnlyTheWaitsThatTasksReallySitThrough) {
    const ScratchFolder folder;
    const auto path = folder.write("tasks.scn", R"(#background #ramp x 0 0xffff 9f #fill 0xa8000 9000 x
#background fast
    #repeat
        #delay 7
        #pokew 0xb0000 + random(16000) * 2 0xffff
    #end
#end
#repeat 3 i
    #line 100 * i
    #vsync 2
    #fill 0xb8000 16000 i
#end
#stop fast
#join
)");
    for (const char* const model : {"ideal", "xe10", "uv11"}) {
        const Profile machine = find_profile(model);
        expect_trace_to_replay(machine,
                               [&](Stage& stage) { queue_script(stage, std::make_shared<Script>(path, machine)); });
    }
}

}  // namespace
}  // namespace flip98::test
