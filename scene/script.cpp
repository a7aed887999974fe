#include "flip98/scene/script.hpp"

#include <algorithm>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"
#include "flip98/scene/language/compiler.hpp"

namespace flip98 {

Script::Script(const std::filesystem::path& path, const Profile& machine, Settings settings)
    : path_{path}, machine_{machine}, settings_{std::move(settings)} {
    compile({path_, settings_.encoding});
}

Script::Script(const Bytes& text, std::filesystem::path path, const Profile& machine, Settings settings)
    : path_{std::move(path)}, machine_{machine}, settings_{std::move(settings)} {
    compile({path_.string(), as_text(text), settings_.encoding});
}

void Script::compile(language::SourceLines lines) {
    if (!settings_.files) settings_.files = std::make_shared<SceneFiles>(settings_.built_in, settings_.check_sound);
    language::Compiler{*this, program_, problems_}.compile(lines);
    errors_ = problems_.messages();
}

std::shared_ptr<const Script> Script::built_in(std::string_view name, const Profile& machine, Settings settings) {
    const auto scenes = built_in_scenes();
    const auto scene = std::ranges::find(scenes, folded(name), &BuiltInFile::name);
    if (scene == scenes.end()) throw Error{"{}", unknown_name("scene", name, names_of(scenes))};
    settings.encoding.clear();
    settings.built_in = true;
    return std::make_shared<const Script>(Bytes{scene->bytes.begin(), scene->bytes.end()},
                                          fmt::format("{}.scn", scene->name), machine, std::move(settings));
}

std::vector<std::string_view> Script::labels() const {
    std::vector<std::string_view> names;
    for (const language::Symbol& symbol : program_.symbols) {
        if (symbol.kind == kind::label && symbol.defined) names.emplace_back(symbol.name);
    }
    return names;
}

std::vector<std::filesystem::path> Script::files() const {
    std::vector<std::filesystem::path> paths = named_files().paths();
    if (!settings_.built_in) paths.insert(paths.begin(), path_);
    return paths;
}

}  // namespace flip98
