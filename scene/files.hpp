// The files that a script names. Each is read once, while the script is checked.
#pragma once

#include <any>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "flip98/base/files.hpp"
#include "flip98/media/image.hpp"
#include "flip98/scene/sound_cue.hpp"

namespace flip98 {

class SceneFiles;

/// Gives the reason why a file would not play, if there is one.
using SoundCheck = std::function<std::optional<std::string>(const SoundFile& file)>;

class SceneFile {
public:
    SceneFile(SceneFiles& owner, int number, std::filesystem::path path, Bytes bytes)
        : owner_{owner}, number_{number}, path_{std::move(path)}, bytes_{std::move(bytes)} {}

    int number() const { return number_; }
    const std::filesystem::path& path() const { return path_; }
    std::span<const std::uint8_t> bytes() const { return bytes_; }

    /// Decodes it, each time, and counts its dots against the limit. Throws an Error that names the file.
    Image image() const;

    /// The same object each time. Throws an Error if the SoundCheck finds fault with it.
    std::shared_ptr<const SoundFile> sound() const;

    /// What the function `Load` makes of this file, made once and kept. `Load` throws an Error if it will not do.
    template <auto Load>
    const auto& as() const {
        using Made = std::invoke_result_t<decltype(Load), const SceneFile&>;
        static constexpr char key = 0;
        std::any& made = made_[&key];
        if (!made.has_value()) made = Load(*this);
        return std::any_cast<const Made&>(made);
    }

private:
    SceneFiles& owner_;
    int number_;
    std::filesystem::path path_;
    Bytes bytes_;
    mutable std::map<const char*, std::any> made_;
    mutable std::shared_ptr<const SoundFile> sound_;
};

class SceneFiles {
public:
    /// A built-in scene finds its files among those that are built in, and never looks at the disk.
    SceneFiles(bool built_in, SoundCheck check_sound) : built_in_{built_in}, check_sound_{std::move(check_sound)} {}
    SceneFiles(SceneFiles&&) = delete;

    /// A file as a script in `folder` spells it: with / or \, and in any letter case if no file is spelt just so. Where
    /// there is none, the name of a built-in picture will do. Throws an Error that names it.
    const SceneFile& find(const std::filesystem::path& folder, const std::string& name);
    std::size_t size() const { return files_.size(); }
    const SceneFile& operator[](std::int64_t number) const { return *files_[number]; }

    /// Those on disk that were read, or looked for in vain.
    const std::vector<std::filesystem::path>& paths() const { return paths_; }
    const std::vector<std::shared_ptr<const SoundFile>>& sounds() const { return sounds_; }

private:
    friend class SceneFile;

    const SceneFile& read(const std::filesystem::path& folder, const std::string& name);
    const SceneFile& add(const std::filesystem::path& path, Bytes bytes);

    bool built_in_;
    SoundCheck check_sound_;
    std::vector<std::shared_ptr<const SoundFile>> sounds_;
    std::vector<std::unique_ptr<SceneFile>> files_;
    std::map<std::pair<std::string, std::string>, const SceneFile*> by_spelling_;
    std::map<std::filesystem::path, const SceneFile*> by_path_;
    std::vector<std::filesystem::path> paths_;
    std::size_t bytes_ = 0;
    std::int64_t dots_ = 0;
};

}  // namespace flip98
