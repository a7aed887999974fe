#pragma once

#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "flip98/app/options.hpp"
#include "flip98/scene/host.hpp"
#include "flip98/scene/runner.hpp"

namespace flip98 {

struct ScriptOptions {
    std::string name;
    std::string encoding;
    std::vector<std::string> choices;
    std::string key_wait = "1s";
    /// Only `check` has one. Elsewhere a sound that will not play is for whoever plays it to report.
    SoundCheck check_sound;

    void declare(Options& options);
    /// Only those that bear on reading it. Gives SCRIPT.
    Option declare_for_reading(Options& options);
};

/// A script or a built-in scene with its files, read once.
class ScriptSource {
public:
    /// Its text is checked against `font`. Throws an Error if it cannot be read at all.
    ScriptSource(const ScriptOptions& options, std::span<const Profile> machines,
                 const std::shared_ptr<const CharacterRom>& font = built_in_character_rom());

    /// The stage's machine is one of those given above. Throws an Error if the script cannot run on it. A host without
    /// an input gets one that waits for nobody, and answers as the options say.
    void queue(Stage& stage, const Host& host) const;
    std::vector<std::filesystem::path> files() const { return script().files(); }
    /// As it was read for the first machine.
    const Script& script() const { return *scripts_.front(); }

    const std::vector<std::shared_ptr<const Script>>& for_each_machine() const { return scripts_; }

    /// For one run with a person at the keys, after the replay.
    std::shared_ptr<Input> attended_input(std::vector<Keystroke> replay = {}) const;
    /// Throws an Error that gives the nearest one.
    std::string find_label(std::string_view typed) const;

private:
    Input::Unattended unattended_;
    std::vector<std::shared_ptr<const Script>> scripts_;
};

/// For commands that wait for nobody: what a script prints goes to `lines`, and its warnings to standard error.
Host printing_host(std::ostream& lines);

}  // namespace flip98
