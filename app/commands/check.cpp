#include <iostream>

#include "flip98/app/script_source.hpp"
#include "flip98/app/sound/sound_library.hpp"
#include "flip98/effects/library.hpp"

namespace flip98 {
namespace {

class CheckCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Report every error in a script, without running it");
        script_.declare_for_reading(options).required();
        options.text("--machine", machine_, "NAME", "The machine that it is meant for").shows_default();
        options.text("--font", font_, "FILE", "Your own FONT.ROM or FONT.BMP");
        options.texts("--presets", preset_files_, "FILE", "Presets of your own");
    }

    int run() override {
        for (const std::string& file : preset_files_) effect_library().add_presets(file);
        script_.check_sound = sound_problem;
        const std::array machines{find_profile(machine_)};
        const ScriptSource source{script_, machines,
                                  font_.empty() ? built_in_character_rom() : load_character_rom(font_)};
        std::cerr << source.script().report();
        return source.script().errors().empty() ? 0 : 1;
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
