#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "flip98/effects/definition.hpp"
#include "flip98/effects/routines/screen.hpp"
#include "flip98/effects/wait_log.hpp"
#include "flip98/machine/machine.hpp"

namespace flip98 {

/// A machine, and a first-in, first-out queue of effects to run on it. The host pulls frames, as a game loop would:
///
///     Stage stage{find_profile("xe10")};
///     stage.show(before);
///     stage.queue("scroll", after, {"type=m", "speed=3"});
///     while (!stage.done()) stage.next_frame().to_rgba(pixels);
///
/// What is wrong with a request is thrown as an Error when it is queued. Loading at the very start costs no time.
class Stage {
public:
    /// How many frames follow the one in which the last effect ends.
    static constexpr int closing_frames = 2;

    /// `log`, if given, hears of everything done on the bus, and must outlive the stage.
    explicit Stage(Profile profile, std::shared_ptr<const CharacterRom> rom = built_in_character_rom(),
                   BusLog* log = nullptr);
    Stage(Stage&&) = delete;

    /// Queues a cut to a 640x400 picture. The tone and a veil stay as they are.
    void show(const Picture& picture);
    /// Queues an effect that leads to a 640x400 picture, or with none, to the one that is then on screen.
    void queue(const EffectDefinition& effect, const std::optional<Picture>& to,
               const std::vector<std::string>& settings = {}, const PictureSource& pictures = {});
    void queue(std::string_view effect, const std::optional<Picture>& to, const std::vector<std::string>& settings = {},
               const PictureSource& pictures = {}) {
        queue(find_effect(effect), to, settings, pictures);
    }
    /// Queues any routine. The function lives until the routine has ended, so a lambda may capture.
    void queue_routine(std::string name, std::function<Effect(Screen&)> routine);
    /// The pause counts as part of whatever was queued before it.
    void pause(Duration duration);
    void set_gdc_clock(GdcClock clock);

    /// It stays valid until the next call. With nothing queued, the picture stands still.
    const Frame& next_frame();
    /// The latest one, also after skipping.
    const Frame& frame() const { return machine_->taken_frame(); }
    /// The queue is empty, and the closing frames have been taken.
    bool done() const;
    /// Runs ahead without handing out frames, and leaves the same state as playing would.
    void skip_to_end();
    /// The same, up to the start of the next effect. Gives false if `most_frames` were not enough.
    bool skip_effect(int most_frames = std::numeric_limits<int>::max());

    /// The effect that is running or ran last, with its settings.
    const std::string& playing() const { return playing_; }
    std::int64_t frames_taken() const { return frames_taken_; }
    const Machine& machine() const { return *machine_; }

    // For a routine that is running on the stage.

    /// What `show` and `queue` queue. The arguments must outlive the effect, and have passed `require_hardware`.
    Effect cut_to(const Picture& picture);
    Effect perform(const EffectDefinition& effect, const Arguments& arguments, const std::optional<Picture>& to);
    /// A routine may know this without reading it back: a period program kept the picture that it had drawn.
    Picture picture_on_screen() const;
    /// Null if nothing is logged.
    WaitLog* wait_log() { return wait_log_.get(); }

private:
    struct Job {
        std::string name;  ///< Empty for one that is no effect by itself.
        std::function<Effect(Screen&)> routine;
        bool may_preload = false;
    };

    void run_until_next_wait();
    Picture held(const Picture& picture) const;

    std::unique_ptr<Machine> machine_;
    std::unique_ptr<WaitLog> wait_log_;
    Screen screen_;
    std::deque<Job> jobs_;
    std::optional<RunningEffect> running_;
    Wait wait_;
    bool preloading_ = true;
    std::string playing_;
    std::int64_t effects_begun_ = 0;
    Time ended_at_;
    std::int64_t frames_taken_ = 0;
};

/// Throws an Error if the effect, so set, needs a page or a chip that the machine lacks.
void require_hardware(const Profile& machine, const EffectDefinition& effect, const Arguments& arguments);

}  // namespace flip98
