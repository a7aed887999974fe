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
    /// Throws a UsageError if neither a script nor an effect is named.
    void require_named() const;
};

/// A script or an effect, with its files read once so that it can be played again and again.
class Source {
public:
    explicit Source(SourceOptions options);

    /// At least one, each with a name of its own.
    const std::vector<Profile>& machines() const { return machines_; }
    /// A new stage for one of them, with everything queued.
    std::unique_ptr<Stage> stage(const Profile& machine, const Host& host = {}, BusLog* log = nullptr) const;

    /// Null for an effect.
    const ScriptSource* script() const { return script_ ? &*script_ : nullptr; }
    const SourceOptions& options() const { return options_; }
    /// Every file that it has read, and names that might have been files.
    std::vector<std::filesystem::path> files() const;
    /// Throws an Error if `output` is one of them.
    void protect_inputs(const std::filesystem::path& output) const;

private:
    SourceOptions options_;
    std::vector<Profile> machines_;
    std::shared_ptr<const CharacterRom> rom_;
    std::optional<ScriptSource> script_;
    std::optional<EffectSource> effect_;
};

}  // namespace flip98
