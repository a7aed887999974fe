#include "flip98/app/script_source.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"

namespace flip98 {

void ScriptOptions::declare(Options& options) { options.text("SCRIPT", name, "", "A .scn script"); }

ScriptSource::ScriptSource(const ScriptOptions& options, std::span<const Profile> machines) {
    const std::vector<std::string_view> effects = names_of(built_in_effects());
    if (std::ranges::count(effects, folded(options.name)) > 0 && !std::filesystem::exists(options.name)) {
        throw Error{"{0}: no such script; for the effect, write --effect {0}", options.name};
    }
    for (const Profile& machine : machines) {
        scripts_.push_back({machine.name, std::make_shared<const Script>(options.name, machine)});
    }
}

void ScriptSource::queue(Stage& stage, const Host& host) const {
    const auto found = std::ranges::find(scripts_, stage.machine().profile().name, &ForMachine::machine);
    queue_script(stage, found->script, host);
}

std::vector<std::filesystem::path> ScriptSource::files() const {
    const auto& files = scripts_.front().script->files();
    return {files.begin(), files.end()};
}

Host printing_host(std::ostream& lines) {
    return {.print = [&lines](std::string_view line) { lines << line << '\n'; }};
}

}  // namespace flip98
