#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "flip98/scene/host.hpp"
#include "flip98/scene/script.hpp"

namespace flip98 {

/// All that it takes to come back: a replay of these keystrokes passes the save point of this number.
struct Save {
    int point = 0;
    std::vector<Keystroke> record;

    friend bool operator==(const Save&, const Save&) = default;
};

/// $XDG_STATE_HOME/flip98, or ~/.local/state/flip98. Throws an Error if neither variable says where that is.
std::filesystem::path state_folder();

/// The save of one script. Each version of the script has a file of its own, so that editing it loses none.
class SaveFile {
public:
    static constexpr int format_version = 1;

    explicit SaveFile(const Script& script, const std::filesystem::path& folder = state_folder());

    const std::filesystem::path& path() const { return path_; }

    /// Nothing if the script has never been saved. Throws an Error that says why, and leaves the files as they are, if
    /// the script has changed since, or the file is damaged or of another format.
    std::optional<Save> load() const;
    /// The file is replaced whole or not at all. Throws an Error that names it.
    void store(const Save& save) const;

private:
    void refuse_if_another_version_is_saved() const;

    std::string script_name_;
    std::string prefix_;  ///< Of the names of all its versions' files.
    std::filesystem::path path_;
};

}  // namespace flip98
