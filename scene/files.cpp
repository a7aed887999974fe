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
    const std::scoped_lock lock{owner_.mutex_};
    const auto check_dots = [&] {
        if (owner_.dots_ > limits::picture_dots)
            throw Error{"{}: the pictures together pass the limit of {} dots", path_.string(), limits::picture_dots};
    };
    check_dots();
    Image image = decode_image(bytes(), path_.string());
    owner_.dots_ += image.dot_count();
    check_dots();
    return image;
#else
    throw Error{"{}: the library was built without FLIP98_PROGRAM, and reads no picture files", path_.string()};
#endif
}

std::shared_ptr<const SoundFile> SceneFile::sound() const {
    const std::scoped_lock lock{owner_.mutex_};
    if (is_sound_) return content_;
    if (const auto problem = owner_.check_sound_ ? owner_.check_sound_(*content_) : std::nullopt)
        throw Error{"{}", *problem};
    is_sound_ = true;
    return owner_.sounds_.emplace_back(content_);
}

std::recursive_mutex& SceneFile::mutex() const { return owner_.mutex_; }

const SceneFile& SceneFiles::operator[](std::int64_t number) const {
    const std::scoped_lock lock{mutex_};
    return *files_[number];
}

const SceneFile& SceneFiles::find(const fs::path& folder, const std::string& name) {
    const std::scoped_lock lock{mutex_};
    const SceneFile*& file = by_spelling_[{folder.string(), name}];
    if (!file) file = built_in_ ? &built_in_file(folded(with_slashes(name))) : &read(folder, name);
    return *file;
}

const SceneFile& SceneFiles::built_in_file(const std::string& name) {
    const fs::path path{name};
    const BuiltInFile* file = find_built_in(built_in_pictures(), name);
    if (!file) file = find_built_in(built_in_scene_art(), name);
    if (file == nullptr && path.extension() == ".scn") file = find_built_in(built_in_scenes(), path.stem().string());
    if (!file) throw no_such_file(path, names_of(built_in_scene_art()));
    return add(path, {file->bytes.begin(), file->bytes.end()});
}

const SceneFile& SceneFiles::read(const fs::path& folder, const std::string& name) {
    const fs::path path = finder_.find(folder, name);
    if (std::error_code missing; !exists(path, missing)) {
        if (find_built_in(built_in_pictures(), name)) return built_in_file(folded(name));
        paths_.push_back(path);
        throw no_such_file(path, finder_.names_in(path.parent_path()));
    }
    // A device or a pipe could hold the program up for ever.
    if (!is_regular_file(path)) throw Error{"{}: this is not a plain file", path.string()};
    const SceneFile*& file = by_path_[canonical(path)];
    if (file) return *file;
    paths_.push_back(path);
    if (bytes_ + file_size(path) > limits::script_bytes) {
        throw Error{"{}: with it the script's files pass the limit of {} MiB together", path.string(),
                    limits::script_bytes / mebibyte};
    }
    file = &add(path.lexically_normal(), read_file(path, limits::script_bytes));
    return *file;
}

const SceneFile& SceneFiles::add(const fs::path& path, Bytes bytes) {
    if (files_.size() == limits::files) throw Error{"a script may name at most {} files", limits::files};
    bytes_ += bytes.size();
    return *files_.emplace_back(std::make_unique<SceneFile>(*this, files_.size(), path, std::move(bytes)));
}

}  // namespace flip98
