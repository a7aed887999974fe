#include "flip98/effects/stage.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

/// A script may stop an effect halfway.
class MethodInUse {
public:
    MethodInUse(Screen& screen, Method method) : screen_{screen} { screen_.use_method(method); }
    MethodInUse(MethodInUse&&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): every machine has the automatic method.
    ~MethodInUse() { screen_.use_method(Method::automatic); }

private:
    Screen& screen_;
};

Effect run_effect(Screen& screen, Effect (*run)(Flip&), const Arguments& arguments, Picture from, Picture to) {
    Flip flip{screen, arguments, std::move(from), std::move(to)};
    if (screen.scrolled()) co_await screen.scroll_to({});
    const MethodInUse method{screen, arguments.choice_as<Method>("method")};
    co_await run(flip);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the copy must outlive every wait.
Effect cut(Screen& screen, const Picture picture) {
    const bool by_back_page = screen.has_back_page() && !screen.bus().loading();
    if (by_back_page) screen.draw_on_back_page(true);
    co_await load_page(screen, picture);
    if (by_back_page) screen.draw_on_back_page(false);
    co_await screen.blanking();
    if (screen.scrolled()) co_await screen.scroll_to({});
    if (by_back_page) screen.swap_pages();
    screen.set_palette(picture.palette);
}

Effect hold(Screen& screen, Frames frames) { co_await screen.bus().vsync(frames); }

}  // namespace

void require_hardware(const Profile& machine, const EffectDefinition& effect, const Arguments& arguments) {
    if (effect.needs_back_page && machine.equipment.pages < 2) {
        throw Error{"{}: {}", effect.name, machine.lacking("second page")};
    }
    require(arguments.choice_as<Method>("method"), machine);
}

Stage::Stage(Profile profile, std::shared_ptr<const CharacterRom> rom, BusLog* log)
    : machine_{std::make_unique<Machine>(std::move(profile), std::move(rom))},
      wait_log_{log ? std::make_unique<WaitLog>(log) : nullptr},
      screen_{Bus{*machine_, wait_log_.get()}, machine_->chips().palette.colours()} {}

void Stage::show(const Picture& picture) {
    jobs_.push_back({"", [picture = held(picture)](Screen& screen) { return cut(screen, picture); }, true});
}

void Stage::queue(const EffectDefinition& effect, const std::optional<Picture>& to,
                  const std::vector<std::string>& settings, const PictureSource& pictures) {
    const std::optional<Picture> target = to ? std::optional{held(*to)} : std::nullopt;
    Arguments arguments = effect.arguments(settings, pictures);
    require_hardware(machine_->profile(), effect, arguments);
    const auto routine = [this, effect, arguments = std::move(arguments), target](Screen& /*screen*/) {
        return perform(effect, arguments, target);
    };
    jobs_.push_back(
        {fmt::format("{}{}{}", effect.name, settings.empty() ? "" : " ", fmt::join(settings, " ")), routine, true});
}

Effect Stage::cut_to(const Picture& picture) { return cut(screen_, held(picture)); }

Effect Stage::perform(const EffectDefinition& effect, const Arguments& arguments, const std::optional<Picture>& to) {
    const Picture from = picture_on_screen();
    return run_effect(screen_, effect.run, arguments, from, to ? held(*to) : from);
}

void Stage::queue_routine(std::string name, std::function<Effect(Screen&)> routine) {
    jobs_.push_back({std::move(name), std::move(routine)});
}

void Stage::pause(Duration duration) {
    queue_routine("", [duration](Screen& screen) { return hold(screen, std::chrono::ceil<Frames>(duration)); });
}

void Stage::set_gdc_clock(GdcClock clock) {
    if (clock > screen_.equipment().fastest_gdc_clock)
        throw Error{"{}", machine_->profile().lacking("5 MHz GDC clock")};
    jobs_.push_back({"", [clock](Screen& screen) { return screen.set_gdc_clock(clock); }, true});
}

const Frame& Stage::next_frame() {
    while (!jobs_.empty() && machine_->advance(wait_)) run_until_next_wait();
    if (!machine_->has_frame()) {
        screen_.bus().start();
        machine_->advance({Wait::For::time, machine_->now() + Frames{2}});
    }
    ++frames_taken_;
    return machine_->take_frame();
}

void Stage::run_until_next_wait() {
    if (!running_) {
        const Job& job = jobs_.front();
        preloading_ = preloading_ && job.may_preload;
        if (preloading_) {
            screen_.bus().begin_loading(Loading::until_first_wait);
        } else {
            screen_.bus().start();
        }
        if (!job.name.empty()) {
            playing_ = job.name;
            ++effects_begun_;
        }
    }
    const auto end_job = [&] {
        running_.reset();
        jobs_.pop_front();
        wait_ = {};
        ended_at_ = machine_->now();
    };
    try {
        if (!running_) running_.emplace(jobs_.front().routine(screen_));
        if (const std::optional<Wait> wait = running_->resume()) {
            wait_ = *wait;
            return;
        }
    } catch (...) {
        end_job();
        throw;
    }
    end_job();
}

bool Stage::done() const {
    return jobs_.empty() &&
           frames_taken_ >= std::chrono::ceil<Frames>(ended_at_.time_since_epoch()).count() + closing_frames;
}

bool Stage::skip_effect(int most_frames) {
    const std::int64_t current = std::max<std::int64_t>(effects_begun_, 1);
    const auto arrived = [&] { return jobs_.empty() || effects_begun_ > current; };
    for (; most_frames > 0 && !arrived(); --most_frames) next_frame();
    return arrived();
}

void Stage::skip_to_end() {
    while (!jobs_.empty()) next_frame();
}

Picture Stage::held(const Picture& picture) const {
    if (picture.width() != screen_width || picture.height() != screen_height) {
        throw Error{"the stage takes 640x400 pictures, not {}x{}; fit_to_screen makes one", picture.width(),
                    picture.height()};
    }
    for (const Rgb444 colour : picture.palette) {
        if (std::max({colour.red, colour.green, colour.blue}) > 15) throw Error{"a palette's levels must be 0 to 15"};
    }
    return as_held_by(screen_.equipment(), picture);
}

Picture Stage::picture_on_screen() const {
    const GraphicsMemory& memory = machine_->chips().graphics;
    Picture picture{screen_width, screen_height, screen_.palette()};
    for (int plane = 0; plane < screen_.planes(); ++plane) {
        std::copy_n(memory.page(memory.shown_page()).plane(plane), picture.plane(plane).size(),
                    picture.plane(plane).begin());
    }
    return picture;
}

}  // namespace flip98
