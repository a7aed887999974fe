#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "flip98/app/effect_source.hpp"
#include "flip98/app/script_source.hpp"

namespace flip98 {

/// What the command line says to play, and on which machines.
struct SourceOptions {
    ScriptOptions script;
    EffectOptions effect;
    std::string machine{default_machine};
    std::string font;
    bool calm = false;

    void declare(Options& options);
    /// For the commands that show frames.
    void declare_calm(Options& options);
    /// Throws a UsageError if neither a script nor an effect is named.
    void require_named() const;
};

/// The items of a list, unless all of it is a file's name.
std::vector<std::string> machine_names_in(const std::string& list);
/// What --machine names: at least one, each with a name of its own.
std::vector<Profile> find_profiles(const std::string& list);

/// A script or an effect, with its files read once so that it can be played again and again.
class Source {
public:
    explicit Source(SourceOptions options);

    /// The same effect on the same pictures, which are not read again.
    Source with_settings(const std::vector<std::string>& settings) const;

    const std::vector<Profile>& machines() const { return machines_; }
    /// A new stage for one of them, with everything queued.
    std::unique_ptr<Stage> stage(const Profile& machine, const Host& host = {}, BusLog* log = nullptr) const;

    /// Null for an effect.
    const ScriptSource* script() const { return script_ ? &*script_ : nullptr; }
    /// What an effect was asked to last.
    std::optional<Duration> speed() const { return effect_ ? effect_->speed() : std::nullopt; }
    const SourceOptions& options() const { return options_; }
    /// Every file that it has read, and names that might have been files.
    std::vector<std::filesystem::path> files() const;

private:
    SourceOptions options_;
    std::vector<Profile> machines_;
    std::shared_ptr<const CharacterRom> rom_;
    std::optional<ScriptSource> script_;
    std::optional<EffectSource> effect_;
};

}  // namespace flip98
