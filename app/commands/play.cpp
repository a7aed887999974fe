#include "flip98/app/commands/commands.hpp"
#include "flip98/app/player.hpp"

namespace flip98 {
namespace {

class PlayCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Play in a window");
        source_.declare(options);
        source_.declare_calm(options);
        options.flag("--loop", playing_.loop, "Start again at the end");
        options.flag("--hold", playing_.hold, "Keep the last frame until Esc").excludes("--loop");
        options.text("--at", playing_.playback.at, "LABEL|SECONDS", "Start there, after a silent run up to it");
        options.flag("--resume", playing_.playback.resume, "Go on from the script's last save point").excludes("--at");
        options.flag("--fullscreen", playing_.window.full_screen, "Start in full screen");
        options.flag("--fill", playing_.window.fill, "Fill the window smoothly instead of by a whole factor");
        options.number("--scale", playing_.window.scale, 1, 16, "The window's size, as a factor of 640x400");
        options.notes(std::string{controls_help()});
        options.example("play --effect scroll -p type=m --from a.png --to b.png", "A transition between your pictures");
        options.example("play opening.scn --hold", "A script, which reloads when you save it");
        options.example("play orbit --machine uv11,xe10", "A built-in scene on two machines");
    }

    int run() override {
        play(source_, playing_);
        return 0;
    }

private:
    SourceOptions source_;
    PlayOptions playing_;
};

}  // namespace

std::unique_ptr<Subcommand> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace flip98
