// The targets: 100,000 lines are checked in under 0.2 s, and ten times as many take at most twelve times as long.
#include <fmt/core.h>

#include "bench/workloads.hpp"
#include "flip98/base/error.hpp"
#include "flip98/scene/runner.hpp"

namespace flip98::bench {
namespace {

/// Ten lines, with a label of their own.
std::string story_passage(int number) {
    return fmt::format(
        "#label part_{0}\n#g_load dusk\n#g_change blocks x=8 y=8\n港に夜が来た。The harbour, part {0}.#page\n"
        "#set score += {0} % 7 seen[{0} & 255] = 1\n#if score > {0}\n    #delay 250\n#end\n#out 0xa8 3\n#jump "
        "part_{1}\n",
        number, number + 1);
}

std::string trace_passage(int number) {
    std::string lines;
    for (int word = 0; word < 10; ++word)
        lines += fmt::format("#pokew {:#x} {:#06x}\n", 0xa8000 + 2 * word, number & 0xFFFF);
    return lines;
}

Workload script_workload(std::string_view what, int lines, std::string (*passage)(int), bool runs) {
    const auto prepare = [=] {
        std::string text;
        for (int number = 0; number < lines / 10; ++number) text += passage(number);
        text += fmt::format("#label part_{}\n", lines / 10);
        return [runs, bytes = Bytes{text.begin(), text.end()}, machine = find_profile("xe10")] {
            const auto script = std::make_shared<const Script>(bytes, "bench.scn", machine);
            if (!script->errors().empty()) throw Error{"{}", script->errors().front()};
            if (runs) {
                Stage stage{machine};
                queue_script(stage, script);
                stage.skip_to_end();
            }
            return 1;
        };
    };
    return {fmt::format("script: {}, {} lines", what, lines), 0, prepare};
}

std::vector<Workload> script_workloads() {
    return {script_workload("check a story", 100'000, story_passage, false),
            script_workload("check a story", 1'000'000, story_passage, false),
            script_workload("check a trace", 1'000'000, trace_passage, false),
            script_workload("check and run a trace", 1'000'000, trace_passage, true)};
}

const Topic script_topic{script_workloads};

}  // namespace
}  // namespace flip98::bench
