#include <iostream>
#include <set>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/script_source.hpp"
#include "flip98/app/sound/sound_library.hpp"
#include "flip98/app/source.hpp"
#include "flip98/effects/library.hpp"

namespace flip98 {
namespace {

class CheckCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Report every error in a script, without running it");
        script_.declare_for_reading(options).required();
        options.text("--machine", machine_, "NAME", "The machine that it is meant for, or several with commas")
            .shows_default();
        options.text("--font", font_, "FILE", "Your own FONT.ROM or FONT.BMP");
        declare_presets(options, preset_files_);
        options.example("check opening.scn --machine vm2", "Errors, and whatever that machine lacks");
    }

    int run() override {
        load_presets(preset_files_);
        script_.check_sound = sound_checker();
        const ScriptSource source{script_, find_profiles(machine_),
                                  font_.empty() ? built_in_character_rom() : load_character_rom(font_)};
        std::set<std::string> reports;
        bool faulty = false;
        for (const auto& script : source.for_each_machine()) {
            if (const auto [report, is_new] = reports.insert(script->report()); is_new) std::cerr << *report;
            faulty = faulty || !script->errors().empty();
        }
        return faulty ? 1 : 0;
    }

private:
    ScriptOptions script_;
    std::string machine_{default_machine};
    std::string font_;
    std::vector<std::string> preset_files_;
};

}  // namespace

std::unique_ptr<Subcommand> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace flip98
