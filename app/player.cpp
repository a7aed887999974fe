#include "flip98/app/player.hpp"

#include <iostream>
#include <thread>
#include <utility>

#include "flip98/app/pacer.hpp"
#include "flip98/app/render.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

/// Where playing has got to.
class Playback {
public:
    explicit Playback(const Source& source) : source_{source} { restart(); }

    const Frame& frame() const { return *frame_; }
    const Stage& stage() const { return *stage_; }

    void restart() {
        stage_ = source_.stage([](std::string_view line) { std::cout << line << '\n' << std::flush; });
        frame_ = &stage_->next_frame();
    }

    void advance() {
        if (!stage_->done()) frame_ = &stage_->next_frame();
    }

    void skip_effect() {
        if (stage_->done()) return;
        stage_->skip_effect();
        frame_ = &stage_->next_frame();
    }

private:
    const Source& source_;
    std::unique_ptr<Stage> stage_;
    const Frame* frame_ = nullptr;
};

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

class Player {
public:
    Player(const Source& source, const PlayOptions& options)
        : options_{options}, playback_{source}, window_{options.window} {}

    void run() {
        Pacer pacer{Pacer::Clock::now() + Frames{1}};
        while (!ended_) {
            if (std::exchange(needs_presenting_, false)) present();
            std::this_thread::sleep_until(pacer.due());
            for (Action action{}; (action = Window::poll()) != Action::none;) act(action);
            for (int frames = pacer.frames_to_advance(Pacer::Clock::now()); frames > 0 && !paused_; --frames) advance();
        }
    }

private:
    void present() {
        const Stage& stage = playback_.stage();
        window_.set_title(fmt::format("flip98{}{} on {}{}", stage.playing().empty() ? "" : ": ", stage.playing(),
                                      stage.machine().profile().name,
                                      paused_ ? fmt::format(" (paused at frame {})", stage.frames_taken() - 1) : ""));
        window_.present(playback_.frame());
    }

    void advance() {
        if (!playback_.stage().done()) {
            playback_.advance();
        } else if (options_.loop) {
            playback_.restart();
        } else {
            ended_ = ended_ || (!options_.hold && !paused_);
            return;
        }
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
            case Action::replay: playback_.restart(); break;
            case Action::skip: playback_.skip_effect(); break;
            case Action::screenshot: save_screenshot(playback_.frame()); break;
            case Action::full_screen: window_.toggle_full_screen(); break;
            case Action::fill: window_.toggle_fill(); break;
            case Action::redraw:
            case Action::none: break;
        }
        needs_presenting_ = true;
    }

    PlayOptions options_;
    Playback playback_;  // Before the window, so that what is wrong with the source is said without opening one.
    Window window_;
    bool paused_ = false;
    bool ended_ = false;
    bool needs_presenting_ = true;
};

}  // namespace

void play(const Source& source, const PlayOptions& options) { Player{source, options}.run(); }

}  // namespace flip98
