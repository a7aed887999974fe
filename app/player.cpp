#include "flip98/app/player.hpp"

#include <iostream>
#include <thread>
#include <utility>

#include "flip98/app/pacer.hpp"
#include "flip98/app/render.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

/// Under the first free name. A failure is reported, and playing goes on.
void save_screenshot(const Frame& frame) {
    try {
        std::filesystem::path path;
        for (int number = 1; path.empty() || exists(path); ++number) path = fmt::format("flip98-{:04}.png", number);
        save_png(frame, path);
        std::cerr << "flip98: saved " << path.string() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "flip98: " << error.what() << '\n';
    }
}

/// At its first frame.
std::unique_ptr<Stage> begun(const Source& source) {
    auto stage = source.stage(source.machines()[0], printing_host(std::cout << std::unitbuf));
    stage->next_frame();
    return stage;
}

class Player {
public:
    Player(const Source& source, const PlayOptions& options)
        : source_{source}, options_{options}, stage_{begun(source)}, window_{options.window} {}

    void run() {
        Pacer pacer{Pacer::Clock::now() + Frames{1}};
        while (!ended_) {
            if (std::exchange(needs_presenting_, false)) present();
            std::this_thread::sleep_until(pacer.due());
            for (Action action{}; (action = Window::poll()) != Action::none;) act(action);
            if (skipping_) {
                skip_a_stretch();
                pacer = Pacer{Pacer::Clock::now()};
                continue;
            }
            for (int frames = pacer.frames_to_advance(Pacer::Clock::now()); frames > 0 && !paused_; --frames) advance();
        }
    }

private:
    void present() {
        window_.set_title(fmt::format("flip98{}{} on {}{}", stage_->playing().empty() ? "" : ": ", stage_->playing(),
                                      stage_->machine().profile().name,
                                      paused_ ? fmt::format(" (paused at frame {})", stage_->frames_taken() - 1) : ""));
        window_.present(std::array{Panel{&stage_->frame()}});
    }

    void advance() {
        if (!stage_->done()) {
            stage_->next_frame();
        } else if (options_.loop) {
            stage_ = begun(source_);
        } else {
            ended_ = ended_ || (!options_.hold && !paused_);
            return;
        }
        needs_presenting_ = true;
    }

    /// A long effect is skipped in stretches, so that the keys still answer.
    void skip_a_stretch() {
        constexpr int frames_in_stretch = 100;
        skipping_ = !stage_->skip_effect(frames_in_stretch);
        needs_presenting_ = true;
    }

    void act(Action action) {
        switch (action) {
            case Action::quit: ended_ = true; break;
            case Action::pause: paused_ = !paused_; break;
            case Action::step:
                paused_ = true;
                advance();
                break;
            case Action::replay:
                skipping_ = false;
                stage_ = begun(source_);
                break;
            case Action::skip: skipping_ = true; break;
            case Action::screenshot: save_screenshot(stage_->frame()); break;
            case Action::full_screen: window_.toggle_full_screen(); break;
            case Action::fill: window_.toggle_fill(); break;
            case Action::redraw:
            case Action::none: break;
        }
        needs_presenting_ = true;
    }

    const Source& source_;
    PlayOptions options_;
    std::unique_ptr<Stage> stage_;  // Before the window, so that what is wrong with the source is said without one.
    Window window_;
    bool paused_ = false;
    bool skipping_ = false;
    bool ended_ = false;
    bool needs_presenting_ = true;
};

}  // namespace

void play(const Source& source, const PlayOptions& options) { Player{source, options}.run(); }

}  // namespace flip98
