// What a player builds on. scene/host.hpp has the callbacks and says how to replay to a frame, a label or a save point.
//
// Keys.    Give the Host `attended_input()`, and call its `press` and `type`. For a skip key, use its `hurry`.
// Reload.  Watch `files()`. Make a new ScriptSource and queue it with `attended_input(old_input.record())`. Either step
//          may throw the error to show, and the old one plays on. If only queueing does, the new `files()` are those
//          to watch, as they include what is missing.
// --at.    `find_label` gives the name that `Host::label` will report, or an error with the nearest one.
// Saving.  In `Host::save_point`, outside a replay: `SaveFile{script()}.store({point.number, input.taken()})`.
// Resume.  `SaveFile{script()}.load()`; replay its record until `Host::save_point` reports its point.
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
