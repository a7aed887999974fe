#include "flip98/app/script_source.hpp"

#include <algorithm>
#include <iostream>

#include "flip98/base/text.hpp"
#include "flip98/effects/library.hpp"
#include "flip98/roms/content.hpp"
#include "flip98/scene/language/literals.hpp"

namespace flip98 {
namespace {

bool is_built_in_scene(std::string_view name) {
    return std::ranges::count(built_in_scenes(), folded(name), &BuiltInFile::name) > 0;
}

/// A file of that name comes first.
bool names_built_in_scene(const std::string& name) {
    const std::filesystem::path path{name};
    std::error_code unreadable;
    const bool is_folder = is_directory(path, unreadable);
    if (exists(path, unreadable) && !is_folder) return false;
    if (is_built_in_scene(name)) return true;
    if (is_folder) throw Error{"{}: this is a folder; name a .scn script in it", name};
    if (effect_library().has(name)) throw Error{"{0}: no such script; for the effect, write --effect {0}", name};
    if (path.has_extension() || path.has_parent_path()) return false;
    throw Error{"no such script, and an {}", unknown_name("scene", name, names_of(built_in_scenes()))};
}

Input::Unattended answers_in(const ScriptOptions& options) {
    const auto key_wait = language::duration_literal(folded(options.key_wait), std::chrono::seconds{1});
    if (!key_wait || Duration{*key_wait} > limits::running_time) {
        throw UsageError{"--key-wait must be a time of up to an hour, such as 1.5, 750ms or 34f, not '{}'",
                         options.key_wait};
    }
    Input::Unattended unattended{.key_wait = Duration{*key_wait}};
    for (const std::string& list : options.choices)
        std::ranges::copy(split_list(list), std::back_inserter(unattended.answers));
    return unattended;
}

}  // namespace

Option ScriptOptions::declare_for_reading(Options& options) {
    const Option script =
        options.text("SCRIPT", name, "", "A .scn script, or a built-in scene; see flip98 list scenes");
    options.text("--encoding", encoding, "NAME", "The script's, if not UTF-8: cp932 for Shift-JIS, utf-16, ...");
    return script;
}

void ScriptOptions::declare(Options& options) {
    declare_for_reading(options);
    options.texts("--choose", choices, "ANSWERS", "For the script's choices and text prompts in turn, as in 2,Ann,1");
    options.text("--key-wait", key_wait, "TIME", "How long a script waits for a key when nobody is there")
        .shows_default();
}

ScriptSource::ScriptSource(const ScriptOptions& options, std::span<const Profile> machines,
                           const std::shared_ptr<const CharacterRom>& font)
    : unattended_{answers_in(options)} {
    const bool built_in = names_built_in_scene(options.name);
    Script::Settings settings{.encoding = options.encoding, .font = font, .check_sound = options.check_sound};
    // Every machine gets the same text, also from a pipe or from a file that is being saved.
    const bool reads_once = !built_in && machines.size() > 1;
    const Bytes text = reads_once ? read_file(options.name, Script::most_bytes) : Bytes{};
    for (const Profile& machine : machines) {
        if (built_in) {
            scripts_.push_back(Script::built_in(options.name, machine, settings));
        } else {
            scripts_.push_back(reads_once ? std::make_shared<const Script>(text, options.name, machine, settings)
                                          : std::make_shared<const Script>(options.name, machine, settings));
        }
        settings.files = script().settings().files;
    }
}

void ScriptSource::queue(Stage& stage, const Host& host) const {
    const auto script = std::ranges::find(scripts_, stage.machine().profile().name,
                                          [](const auto& candidate) { return candidate->machine().name; });
    Host answering = host;
    if (!answering.input) answering.input = std::make_shared<Input>(unattended_);
    queue_script(stage, *script, std::move(answering));
}

std::shared_ptr<Input> ScriptSource::attended_input(std::vector<Keystroke> replay) const {
    return std::make_shared<Input>(Input::Attended{std::move(replay), unattended_.answers});
}

std::string ScriptSource::find_label(std::string_view typed) const {
    const std::vector<std::string_view> labels = script().labels();
    std::string name = folded(typed);
    if (std::ranges::count(labels, name) > 0) return name;
    throw Error{"{}: {}", script().path().string(), unknown_name("label", typed, labels)};
}

Host printing_host(std::ostream& lines) {
    return {.print = [&lines](std::string_view line) { lines << line << '\n'; },
            .warn = [](std::string_view message) { std::cerr << message << '\n'; }};
}

}  // namespace flip98
