#include "flip98/app/player.hpp"

#include <fmt/ranges.h>

#include <iostream>
#include <thread>
#include <utility>

#include "flip98/app/banner.hpp"
#include "flip98/app/inspector/inspect.hpp"
#include "flip98/app/pacer.hpp"
#include "flip98/app/render.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

/// For what the play can do without.
template <typename Attempt>
void reporting_failure(Attempt attempt) {
    try {
        attempt();
    } catch (const std::exception& error) {
        std::cerr << "flip98: " << error.what() << '\n';
    }
}

class Player {
public:
    Player(const SourceOptions& source, const PlayOptions& options)
        : options_{options},
          playback_{source, options.playback, std::cout, std::cerr},
          window_{options.window, show().montage()} {}

    void run() {
        Pacer pacer{Pacer::Clock::now() + Frames{1}};
        while (!ended_) {
            if (std::exchange(needs_presenting_, false)) present();
            std::this_thread::sleep_until(pacer.due());
            for (Request request; (request = window_.poll(prompt())).action != Action::none;) act(request);
            // Going back is a replay, so the repeats of a held key are served as one.
            if (!ended_ && to_seek_ != Frames{}) playback_.seek(std::exchange(to_seek_, {}));
            needs_presenting_ = playback_.reload_if_saved() || needs_presenting_;
            if (paused_ || skipping_) playback_.fall_silent();
            if (skipping_) {
                if (playback_.skip_a_stretch(*skipping_)) skipping_.reset();
                needs_presenting_ = true;
                pacer = Pacer{Pacer::Clock::now()};
                continue;
            }
            for (int frames = pacer.frames_to_advance(Pacer::Clock::now()); frames > 0 && !paused_; --frames) advance();
        }
    }

private:
    const Performance& performance() const { return playback_.performance(); }
    const Show& show() const { return performance().show(); }
    std::optional<Prompt> prompt() const { return performance().input().prompt(); }

    void present() {
        const std::string& playing = show().lead().playing();
        window_.set_title(fmt::format("flip98{}{} on {}{}", playing.empty() ? "" : ": ", playing,
                                      fmt::join(names_of(performance().source()->machines()), ", "),
                                      paused_ ? fmt::format(" (paused at frame {})", performance().frame()) : ""));
        if (std::exchange(fault_shown_, playback_.fault()) != playback_.fault()) {
            banner_ = fault_shown_.empty() ? std::nullopt : std::optional{Banner{fault_shown_}};
        }
        std::vector<Panel> panels = show().panels();
        if (banner_) panels[0].frame = &banner_->over(*panels[0].frame);
        window_.present(panels);
    }

    void advance() {
        if (!playback_.done()) {
            playback_.advance();
        } else if (options_.loop) {
            playback_.restart();
        } else {
            playback_.fall_silent();
            ended_ = ended_ || (!options_.hold && !paused_ && playback_.fault().empty());
            return;
        }
        needs_presenting_ = true;
    }

    /// Under the first free name.
    void save_screenshot() const {
        std::filesystem::path path;
        for (int number = 1; path.empty() || exists(path); ++number) path = fmt::format("flip98-{:04}.png", number);
        save_png(show().montage().draw(show().panels()), path);
        std::cerr << "flip98: saved " << path.string() << '\n';
    }

    void open_inspector() {
        paused_ = true;
        playback_.fall_silent();
        const bool attended = performance().source()->machines().size() == 1;
        inspect(*performance().source(),
                {.frame = performance().frame(), .keys = performance().input().record(), .attended = attended});
    }

    void act(const Request& request) {
        constexpr Frames stride = std::chrono::round<Frames>(std::chrono::seconds{5});
        if (request.action != Action::redraw) skipping_.reset();
        switch (request.action) {
            case Action::quit: ended_ = true; break;
            case Action::pause: paused_ = !paused_; break;
            case Action::step:
                paused_ = true;
                advance();
                break;
            case Action::step_back:
                paused_ = true;
                --to_seek_;
                break;
            case Action::seek_ahead: to_seek_ += stride; break;
            case Action::seek_back: to_seek_ -= stride; break;
            case Action::replay: playback_.restart(); break;
            case Action::skip: skipping_ = Playback::Skip::to_next_stop; break;
            case Action::skip_all: skipping_ = Playback::Skip::to_end; break;
            case Action::answer: performance().input().type(request.keys); break;
            case Action::inspect: reporting_failure([this] { open_inspector(); }); break;
            case Action::screenshot: reporting_failure([this] { save_screenshot(); }); break;
            case Action::full_screen: window_.toggle_full_screen(); break;
            case Action::fill: window_.toggle_fill(); break;
            case Action::redraw:
            case Action::none: break;
        }
        needs_presenting_ = true;
    }

    PlayOptions options_;
    Playback playback_;  // Before the window, so that what is wrong with the source is said without one.
    Window window_;
    std::string fault_shown_;
    std::optional<Banner> banner_;
    std::optional<Playback::Skip> skipping_;
    Frames to_seek_{};
    bool paused_ = false;
    bool ended_ = false;
    bool needs_presenting_ = true;
};

}  // namespace

void play(const SourceOptions& source, const PlayOptions& options) { Player{source, options}.run(); }

}  // namespace flip98
