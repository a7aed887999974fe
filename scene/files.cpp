#include "flip98/scene/files.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/roms/content.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98 {
namespace {

namespace fs = std::filesystem;

/// A Japanese PC shows the backslash as a yen sign, and people type what they see.
std::string with_slashes(std::string_view name) {
    static constexpr std::array<std::string_view, 5> separators{"\\", "\u00A5", "\uFFE5", "\uFF3C", "\uFF0F"};
    std::string plain;
    while (!name.empty()) {
        const auto* const found = std::ranges::find_if(separators, [&](auto it) { return name.starts_with(it); });
        plain += found == separators.end() ? name[0] : '/';
        name.remove_prefix(found == separators.end() ? 1 : found->size());
    }
    return plain;
}

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator{folder.empty() ? "." : folder, unreadable}) {
        names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

bool is_there(const fs::path& path) {
    std::error_code unreadable;
    return exists(path, unreadable);
}

fs::path as_on_disk(fs::path path, const fs::path& name) {
    if (is_there(path / name)) return path / name;
    for (const fs::path& part : name) {
        std::vector<std::string> alike;
        if (!is_there(path / part)) alike = names_in(path);
        std::erase_if(alike, [&](const std::string& other) { return folded(other) != folded(part.string()); });
        if (alike.size() > 1) {
            throw Error{"'{}' could be '{}' or '{}'; spell it as the one that you mean", part.string(), alike[0],
                        alike[1]};
        }
        path /= alike.empty() ? part : fs::path{alike[0]};
    }
    return path;
}

/// With the files beside it that are of its type.
Error no_such_file(const fs::path& path, const std::vector<std::string_view>& neighbours) {
    std::vector<std::string_view> alike;
    std::ranges::copy_if(neighbours, std::back_inserter(alike), [&](std::string_view name) {
        return folded(fs::path{name}.extension().string()) == folded(path.extension().string()) ||
               folded(fs::path{name}.stem().string()) == folded(path.stem().string());
    });
    if (alike.empty()) return Error{"{}: no such file; names are relative to the script", path.string()};
    return Error{"{}: {}", path.string(), unknown_name("file", path.filename().string(), alike)};
}

const BuiltInFile* find_built_in(std::span<const BuiltInFile> files, std::string_view name) {
    const auto found = std::ranges::find(files, folded(name), &BuiltInFile::name);
    return found == files.end() ? nullptr : &*found;
}

}  // namespace

Image SceneFile::image() const {
#ifdef FLIP98_READS_PICTURES
    if (owner_.dots_ > limits::picture_dots) {
        throw Error{"{}: the pictures together pass the limit of {} dots", path_.string(), limits::picture_dots};
    }
    Image image = decode_image(bytes_, path_.string());
    owner_.dots_ += image.dot_count();
    return image;
#else
    throw Error{"{}: the library was built without FLIP98_PROGRAM, and reads no picture files", path_.string()};
#endif
}

std::shared_ptr<const SoundFile> SceneFile::sound() const {
    if (sound_) return sound_;
    auto made = std::make_shared<const SoundFile>(SoundFile{path_.string(), bytes_});
    if (const auto problem = owner_.check_sound_ ? owner_.check_sound_(*made) : std::nullopt)
        throw Error{"{}", *problem};
    return sound_ = owner_.sounds_.emplace_back(std::move(made));
}

const SceneFile& SceneFiles::find(const fs::path& folder, const std::string& name) {
    const SceneFile*& file = by_spelling_[{folder.string(), name}];
    if (!file) file = &read(folder, !built_in_ && is_there(folder / name) ? name : with_slashes(name));
    return *file;
}

const SceneFile& SceneFiles::read(const fs::path& folder, const std::string& name) {
    const fs::path path = built_in_ ? fs::path{folded(name)} : as_on_disk(folder, name);
    if (built_in_ || !is_there(path)) {
        const BuiltInFile* file = find_built_in(built_in_pictures(), name);
        if (!file && built_in_) file = find_built_in(built_in_scene_art(), name);
        if (file == nullptr && built_in_ && path.extension() == ".scn")
            file = find_built_in(built_in_scenes(), path.stem().string());
        if (file) return add(folded(name), {file->bytes.begin(), file->bytes.end()});
        if (built_in_) throw no_such_file(path, names_of(built_in_scene_art()));

        paths_.push_back(path);
        const std::vector<std::string> neighbours = names_in(path.parent_path());
        throw no_such_file(path, {neighbours.begin(), neighbours.end()});
    }
    // A device or a pipe could hold the program up for ever.
    if (!is_regular_file(path)) throw Error{"{}: this is not a plain file", path.string()};
    const SceneFile*& file = by_path_[canonical(path)];
    if (file) return *file;
    paths_.push_back(path);
    file =
        &add(path.lexically_normal(), read_file(path, limits::script_bytes - std::min(bytes_, limits::script_bytes)));
    return *file;
}

const SceneFile& SceneFiles::add(const fs::path& path, Bytes bytes) {
    if (files_.size() == limits::files) throw Error{"a script may name at most {} files", limits::files};
    bytes_ += bytes.size();
    return *files_.emplace_back(std::make_unique<SceneFile>(*this, files_.size(), path, std::move(bytes)));
}

}  // namespace flip98
