#pragma once

#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <typeindex>

#include "flip98/effects/stage.hpp"
#include "flip98/scene/commands.hpp"
#include "flip98/scene/host.hpp"
#include "flip98/scene/script.hpp"
#include "flip98/scene/tasks.hpp"
#include "flip98/scene/variables.hpp"

namespace flip98 {

/// One run of a script: all that its commands work with.
class Scene {
    std::map<std::type_index, std::shared_ptr<void>> states_;  // First, so that it outlasts the tasks that use it.

public:
    Scene(Stage& on, Screen& through, const Script& of, Host with);

    Stage& stage;
    Screen& screen;
    const Script& script;
    /// It has an `input` and a `running`.
    const Host host;

    Variables variables;
    Watchdog watchdog;
    /// What #g_load has loaded, at 640x400: the picture that #g_copy, #g_change and #fade_in lead to.
    std::optional<Picture> back_picture;
    /// How many of those three, or their like, are under way, and how many have replaced the picture. Whoever keeps
    /// what is under a sprite or a text can tell from the count that it is out of date.
    int transitions_running = 0;
    int pictures_shown = 0;
    /// One of them is keeping a new picture on the hidden page.
    bool hidden_page_taken = false;
    Tasks tasks;

    Bus bus() const { return screen.bus(); }
    Flow& flow() { return tasks.flow(); }

    /// What a group of commands remembers. It is made when it is first asked for, and lasts through #file_change.
    template <typename State>
    State& state() {
        std::shared_ptr<void>& found = states_[typeid(State)];
        if (!found) found = std::make_shared<State>();
        return *static_cast<State*>(found.get());
    }

    /// A whole number of frames is that many vertical syncs. Any other duration ends at the nearest start of a line.
    Effect pause(Duration duration) const;
    /// Until no transition needs the hidden page.
    Effect wait_for_hidden_page() const;
    /// To the nearest start of a line.
    Effect pause_until(Time time) const;

    /// 0 to `count` - 1.
    int random_below(int count);
    void seed(std::uint32_t seed) { random_.seed(seed); }

    /// With the place of the running command, the first time that it has one.
    void warn(std::string_view message);

    /// A port command has written to this port, behind the back of the Screen.
    void note_write(Port port);

    /// Runs the commands of the current task's flow until that ends.
    Effect follow_flow();
    /// Sends it to a label. Throws an Error if that makes a loop that takes no time.
    void jump(Name label);
    /// For each turn of any loop. `describe` gives the loop's name for the error.
    template <typename Describe>
    void turn_loop(bool counted, Describe describe) {
        if (watchdog.is_stuck(bus().now(), counted)) refuse_loop(describe());
    }

private:
    void catch_up_with_ports();
    [[noreturn]] void refuse_loop(std::string_view loop) const;

    std::mt19937 random_{0};  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run is to be the same.
    std::set<std::pair<const char*, int>> warned_;
    bool palette_written_ = false;
    bool page_written_ = false;
};

}  // namespace flip98
