#include "flip98/scene/save_file.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/scene/fingerprint.hpp"

namespace flip98 {
namespace {

constexpr std::string_view save_signature = "flip98-save";

std::filesystem::path folder_named_by(const char* variable) {
    const char* const value = std::getenv(variable);
    return value ? value : "";
}

/// Nothing unless it is whole.
std::optional<Save> read_save(std::istream& words) {
    Save save;
    std::string word;
    if (!(words >> word >> save.point) || word != "point" || save.point < 1) return std::nullopt;
    while (words >> word && word == "key") {
        Keystroke stroke{};
        std::uint32_t key = 0;
        if (!(words >> stroke.question >> stroke.wait >> stroke.frames >> key) || key > 0x10FFFF) return std::nullopt;
        stroke.key = key;
        save.record.push_back(stroke);
    }
    return word == "end" ? std::optional{save} : std::nullopt;
}

}  // namespace

std::filesystem::path state_folder() {
    if (const auto state = folder_named_by("XDG_STATE_HOME"); state.is_absolute()) return state / "flip98";
    if (const auto home = folder_named_by("HOME"); home.is_absolute()) return home / ".local/state/flip98";
    throw Error{"there is no folder for saves; set XDG_STATE_HOME or HOME"};
}

SaveFile::SaveFile(const Script& script, const std::filesystem::path& folder) : script_name_{script.path().string()} {
    Fingerprint place;
    place.add(script.settings().built_in ? script_name_ : weakly_canonical(absolute(script.path())).string());
    prefix_ = fmt::format("{:016x}-", place.value());
    path_ = folder / fmt::format("{}{:016x}.save", prefix_, script.fingerprint());
}

std::optional<Save> SaveFile::load() const {
    if (!exists(path_)) {
        refuse_if_another_version_is_saved();
        return std::nullopt;
    }
    const Bytes bytes = read_file(path_, limits::script_bytes);
    std::istringstream words{folded(without_bom(as_text(bytes), path_.string()))};
    std::string signature;
    int version = 0;
    words >> signature >> version;
    if (signature == save_signature && version > format_version) {
        throw Error{"{}: this save has format {}, and needs a later flip98; it is kept", path_.string(), version};
    }
    std::optional<Save> save =
        signature == save_signature && version == format_version ? read_save(words) : std::nullopt;
    if (!save) throw Error{"{}: this save is damaged; play without --resume to start again", path_.string()};
    return save;
}

void SaveFile::store(const Save& save) const {
    make_folder(path_.parent_path());
    OutputFile file{path_};
    file.write(fmt::format("{} {}\npoint {}\n", save_signature, format_version, save.point));
    for (const auto& [wait, frames, key, question] : save.record) {
        file.write(fmt::format("key {} {} {} {}\n", question, wait, frames, static_cast<std::uint32_t>(key)));
    }
    file.write("end\n");
    file.commit();
}

void SaveFile::refuse_if_another_version_is_saved() const {
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{path_.parent_path(), no_folder}) {
        if (!entry.path().filename().string().starts_with(prefix_)) continue;
        throw Error{
            "{}: the script has changed since it was saved. The save is kept in {}, and works again if the change is "
            "undone; or play without --resume, perhaps with --at",
            script_name_, entry.path().string()};
    }
}

}  // namespace flip98
