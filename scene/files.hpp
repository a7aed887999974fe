// The files that a script names. Each is read once, while the script is checked.
#pragma once

#include <any>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "flip98/base/file_finder.hpp"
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
        : owner_{owner},
          number_{number},
          path_{std::move(path)},
          content_{std::make_shared<const SoundFile>(SoundFile{path_.string(), std::move(bytes)})} {}

    int number() const { return number_; }
    const std::filesystem::path& path() const { return path_; }
    std::span<const std::uint8_t> bytes() const { return content_->bytes; }

    /// Decodes it, each time, and counts its dots against the limit. Throws an Error that names the file.
    Image image() const;

    /// The same object each time. Throws an Error if the SoundCheck finds fault with it.
    std::shared_ptr<const SoundFile> sound() const;

    /// What the function `Load` makes of this file, made once and kept. `Load` throws an Error if it will not do.
    template <auto Load>
    const auto& as() const {
        using Made = std::invoke_result_t<decltype(Load), const SceneFile&>;
        static char key = 0;  // Not a constant, which a linker may merge with its like.
        const std::scoped_lock lock{mutex()};
        std::any& made = made_[&key];
        if (!made.has_value()) made = Load(*this);
        return std::any_cast<const Made&>(made);
    }

private:
    std::recursive_mutex& mutex() const;

    SceneFiles& owner_;
    int number_;
    std::filesystem::path path_;
    std::shared_ptr<const SoundFile> content_;  ///< In the form that a cue can hand on.
    mutable std::map<const char*, std::any> made_;
    mutable bool is_sound_ = false;
};

/// Runs on several threads may share them.
class SceneFiles {
public:
    /// A built-in scene finds its files among those that are built in, and never looks at the disk.
    SceneFiles(bool built_in, SoundCheck check_sound) : built_in_{built_in}, check_sound_{std::move(check_sound)} {}
    SceneFiles(SceneFiles&&) = delete;

    /// A file as a script in `folder` spells it: with / or \, and in any letter case if no file is spelt just so. Where
    /// there is none, the name of a built-in picture will do. Throws an Error that names it.
    const SceneFile& find(const std::filesystem::path& folder, const std::string& name);
    std::size_t size() const { return files_.size(); }
    const SceneFile& operator[](std::int64_t number) const;

    /// Those on disk that were read, or looked for in vain.
    const std::vector<std::filesystem::path>& paths() const { return paths_; }
    const std::vector<std::shared_ptr<const SoundFile>>& sounds() const { return sounds_; }

private:
    friend class SceneFile;

    const SceneFile& built_in_file(const std::string& name);
    const SceneFile& read(const std::filesystem::path& folder, const std::string& name);
    const SceneFile& add(const std::filesystem::path& path, Bytes bytes);

    mutable std::recursive_mutex mutex_;
    FileFinder finder_;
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
