#include "flip98/base/error.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace waits {
namespace {

Effect vsync(Scene& scene, const CommandValues& values) { co_await scene.bus().vsync(Frames{values.number(0)}); }
Effect line(Scene& scene, const CommandValues& values) { co_await scene.bus().line(values.number(0)); }
Effect delay(Scene& scene, const CommandValues& values) { return scene.pause(values.duration("MS")); }

Effect cue(Scene& scene, const CommandValues& values) {
    const Bus bus = scene.bus();
    if (bus.loading()) throw Error{"there are no frames before #start; move this after it"};
    const auto frame = std::chrono::round<Frames>(values.duration("FRAME"));
    if (const auto late = std::chrono::ceil<Frames>(bus.now() - Time{frame}); late > Frames{}) {
        scene.warn(fmt::format("the cue for frame {} comes {} {} late on the machine '{}'", frame.count(), late.count(),
                               late == Frames{1} ? "frame" : "frames", bus.profile().name));
    }
    // The bus would put a wait for a past sync down to the machine, and the script's own delays may be to blame.
    if (frame > bus.syncs()) co_await bus.until_sync(frame);
}

void start(Scene& scene, const CommandValues& /*values*/) {
    if (scene.bus().loading() && !scene.tasks.alone()) {
        throw Error{"#start cannot come while something runs in the background; put #join, or #wait_veil, before it"};
    }
    scene.bus().start();
}

void halt(Scene& scene, const CommandValues& /*values*/) { scene.tasks.stop_all(); }

}  // namespace
}  // namespace waits

std::vector<Command> time_commands() {
    return {
        {"#delay",
         {arg::duration("MS", std::chrono::milliseconds{1})},
         "Waits for so many milliseconds, or for a time such as 34f or 1.5s",
         waits::delay},
        {"#vsync",
         {arg::number("N", 0, limits::running_time / Frames{1}).optional("1")},
         "Waits for the start of vertical sync, N times",
         waits::vsync},
        {"#line", {arg::number("LINE", 0, raster::lines - 1)}, "Waits until that scan line next begins", waits::line},
        {"#cue",
         {arg::duration("FRAME", Frames{1})},
         "Waits for the vertical sync before that frame, counted from time 0, or before a time such as 12.5s. Warns if "
         "the frame has begun",
         waits::cue},
        {.name = "#start",
         .help = "Time 0. What comes before it is neither timed nor recorded",
         .run = waits::start,
         .role = Role::start},
        {.name = "#halt", .help = "Ends the script", .run = waits::halt, .role = Role::branch},
    };
}

}  // namespace flip98
