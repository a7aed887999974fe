#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "flip98/machine/profile.hpp"
#include "flip98/roms/character_rom.hpp"
#include "flip98/scene/files.hpp"
#include "flip98/scene/language/lines.hpp"
#include "flip98/scene/language/problems.hpp"
#include "flip98/scene/language/program.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98 {

struct ScriptSettings {
    /// As iconv names it. Empty is UTF-8.
    std::string encoding;
    /// Text is checked against it.
    std::shared_ptr<const CharacterRom> font = built_in_character_rom();
    /// The files that it names are those of the built-in scenes.
    bool built_in = false;
    /// Without it, any file passes as a sound: the library decodes none.
    SoundCheck check_sound{};
    /// Those of the same script as it was read for another machine, so that none is read twice.
    std::shared_ptr<SceneFiles> files{};
};

/// A .scn script with all the files that it names, checked against one machine. It can be run again and again.
class Script {
public:
    using Settings = ScriptSettings;

    static constexpr std::size_t most_bytes = limits::script_bytes;
    static constexpr std::string_view too_long = "the script would last longer than the limit of one hour";

    /// Throws an Error only if the file cannot be read as text. See `errors`.
    Script(const std::filesystem::path& path, const Profile& machine, Settings settings = {});
    /// From memory. `path` is for messages, and for finding the files that it names.
    Script(const Bytes& text, std::filesystem::path path, const Profile& machine, Settings settings = {});

    /// One of `built_in_scenes()`. Throws an Error that gives the nearest name.
    static std::shared_ptr<const Script> built_in(std::string_view name, const Profile& machine,
                                                  Settings settings = {});

    /// Each as "file:line:column: what is wrong".
    const std::vector<std::string>& errors() const { return errors_; }
    /// The same for a terminal, each with its line.
    std::string report() const { return problems_.report(); }

    const std::filesystem::path& path() const { return path_; }
    /// The script itself and the files that it names, missing ones too.
    std::vector<std::filesystem::path> files() const;
    /// Every one that a cue can name, for decoding ahead.
    const std::vector<std::shared_ptr<const SoundFile>>& sounds() const { return named_files().sounds(); }
    bool has_start() const { return program_.has_start; }
    /// Those of all its files, in lower case.
    std::vector<std::string_view> labels() const;
    /// Of the text of all its files. Their encoding, line ends, indents, empty lines and lines of comment make no
    /// difference.
    std::uint64_t fingerprint() const { return program_.fingerprint.value(); }

    // For commands.
    const Profile& machine() const { return machine_; }
    const Settings& settings() const { return settings_; }
    const language::Program& program() const { return program_; }
    SceneFiles& named_files() const { return *settings_.files; }

private:
    void compile(language::SourceLines lines);

    std::filesystem::path path_;
    Profile machine_;
    Settings settings_;
    language::Program program_;
    language::Problems problems_;
    std::vector<std::string> errors_;
};

}  // namespace flip98
