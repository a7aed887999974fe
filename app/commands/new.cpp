#include <algorithm>
#include <iostream>
#include <map>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/options.hpp"
#include "flip98/app/shell_line.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"
#include "flip98/scene/script.hpp"
#include "flip98/scene/starter.hpp"

namespace flip98 {
namespace {

FolderContent copy_of_scene(const std::string& name) {
    const auto script = Script::built_in(name, find_profile(default_machine));
    const auto text = std::ranges::find(built_in_scenes(), folded(name), &BuiltInFile::name)->bytes;
    FolderContent content{{std::string{starter_script}, {text.begin(), text.end()}}};
    for (std::size_t number = 0; number < script->named_files().size(); ++number) {
        const SceneFile& file = script->named_files()[static_cast<std::int64_t>(number)];
        // One without an extension is a built-in picture, which any script can name.
        if (file.path().has_extension()) content[file.path().string()] = {file.bytes().begin(), file.bytes().end()};
    }
    return content;
}

class NewCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Write a small working scene to start from");
        options.text("DIR", folder_, "", "Its folder, which is made if need be").required();
        options.text("--from", scene_, "SCENE", "Write a built-in scene instead; see flip98 list scenes");
        options.example("new dawn", "Writes dawn/opening.scn");
        options.example("new exercise --from lesson-04", "A lesson's script, to change");
    }

    int run() override {
        const FolderContent content = scene_.empty() ? starter_scene() : copy_of_scene(scene_);
        const std::filesystem::path folder{folder_};
        for (const auto& [name, bytes] : content) {
            if (std::error_code absent; exists(symlink_status(folder / name, absent))) {
                throw Error{"{}: this is there already, so nothing was written; name another folder",
                            (folder / name).string()};
            }
        }
        std::vector<FileContent> files;
        for (const auto& [name, bytes] : content) files.push_back({folder / name, bytes});
        catch_interrupts();
        make_folder(folder);
        write_files(files);
        const std::string script = (folder / starter_script).string();
        std::cout << fmt::format("Wrote {} and its files. Leave this running while you edit it:\n  {} --hold\n", script,
                                 command_line_for({.script = {.name = script}}));
        return 0;
    }

private:
    std::string folder_;
    std::string scene_;
};

}  // namespace

std::unique_ptr<Subcommand> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace flip98
