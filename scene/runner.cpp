#include "flip98/scene/runner.hpp"

#include "flip98/base/error.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace {

Effect run_scene(Stage& stage, Screen& screen, const Script& script, const Host& host) {
    if (script.has_start()) screen.bus().begin_loading(Loading::until_start);
    Scene scene{stage, screen, script, host};
    const bool attended = scene.host.input->attended();
    const Duration longest = attended ? limits::attended_running_time : limits::running_time;
    std::string too_long =
        attended ? fmt::format("the script has run for {} hours", limits::attended_running_time.count())
                 : fmt::format("{}; if it is meant never to end, render only some --frames of it", Script::too_long);
    const Effect all = scene.tasks.run([&scene] { return scene.follow_flow(); }, longest, std::move(too_long));
    co_await all;
    if (screen.bus().loading() && scene.host.warn) {
        scene.host.warn(fmt::format("{}: warning: it ended before its #start, so nothing was shown or timed",
                                    script.path().string()));
    }
}

}  // namespace

void queue_script(Stage& stage, std::shared_ptr<const Script> script, Host host) {
    const auto& errors = script->errors();
    if (!errors.empty())
        throw Error{"{}{}", errors[0], errors.size() > 1 ? " (there is more: flip98 check lists it all)" : ""};
    std::string name = script->path().filename().string();
    stage.queue_routine(std::move(name), [&stage, script = std::move(script), host = std::move(host)](Screen& screen) {
        return run_scene(stage, screen, *script, host);
    });
}

void queue_script(Stage& stage, std::shared_ptr<const Script> script, LinePrinter print) {
    Host host;
    host.print = std::move(print);
    queue_script(stage, std::move(script), std::move(host));
}

}  // namespace flip98
