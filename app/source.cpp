#include "flip98/app/source.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"

namespace flip98 {

std::vector<std::string> machine_names_in(const std::string& list) {
    if (std::error_code unreadable; std::filesystem::is_regular_file(list, unreadable)) return {list};
    return split_list(list);
}

std::vector<Profile> find_profiles(const std::string& list) {
    std::vector<Profile> machines;
    for (const std::string& name : machine_names_in(list)) {
        if (folded(name) == "all") {
            std::ranges::copy(built_in_machines(), std::back_inserter(machines));
        } else {
            machines.push_back(find_profile(name));
        }
    }
    if (machines.empty()) throw UsageError{"--machine needs a name; see flip98 list machines"};
    for (const Profile& machine : machines) {
        if (std::ranges::count(machines, machine.name, &Profile::name) > 1) {
            throw UsageError{"--machine has two machines called '{}'", machine.name};
        }
    }
    return machines;
}

void SourceOptions::declare(Options& options) {
    script.declare(options);
    effect.declare(options);
    options
        .text("--machine", machine, "NAME",
              "A machine or a profile file, or several with commas; see flip98 list machines")
        .shows_default();
    options.text("--font", font, "FILE", "Your own FONT.ROM or FONT.BMP");
}

void SourceOptions::declare_calm(Options& options) {
    options.flag("--calm", calm, "Show at most three flashes a second");
}

void SourceOptions::require_named() const {
    if (script.name.empty() && effect.name.empty()) throw UsageError{"nothing to run: give a script, or --effect NAME"};
}

Source::Source(SourceOptions options)
    : options_{std::move(options)},
      machines_{find_profiles(options_.machine)},
      rom_{options_.font.empty() ? built_in_character_rom() : load_character_rom(options_.font)} {
    load_presets(options_.effect.preset_files);
    if (options_.script.name.empty()) {
        effect_.emplace(options_.effect);
    } else {
        script_.emplace(options_.script, machines_, rom_);
    }
}

Source Source::with_settings(const std::vector<std::string>& settings) const {
    Source other = *this;
    other.options_.effect.settings = settings;
    if (other.effect_) other.effect_->set(settings);
    return other;
}

std::unique_ptr<Stage> Source::stage(const Profile& machine, const Host& host, BusLog* log) const {
    auto stage = std::make_unique<Stage>(machine, rom_, log);
    if (script_) script_->queue(*stage, host);
    if (effect_) effect_->queue(*stage);
    return stage;
}

std::vector<std::filesystem::path> Source::files() const {
    std::vector<std::filesystem::path> files{options_.font};
    std::ranges::copy(machine_names_in(options_.machine), std::back_inserter(files));
    std::ranges::copy(options_.effect.preset_files, std::back_inserter(files));
    if (script_) std::ranges::copy(script_->files(), std::back_inserter(files));
    if (effect_) std::ranges::copy(effect_->files(), std::back_inserter(files));
    return files;
}

}  // namespace flip98
