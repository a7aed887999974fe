#pragma once

#include <functional>
#include <list>
#include <optional>

#include "flip98/effects/effect.hpp"
#include "flip98/effects/routines/screen.hpp"
#include "flip98/effects/wait_log.hpp"
#include "flip98/scene/flow.hpp"

namespace flip98 {

/// The routines of a script that share the one CPU. A task keeps it until it waits for the beam or for another task.
/// Of those that are due at the same moment, a task runs before the one that started it, and otherwise the older first.
class Tasks {
public:
    struct Options {
        std::optional<int> name;
        /// It belongs to no other task, and goes on after the script's last line.
        bool detached = false;
    };

    /// `running` is kept at the place of the task that has the CPU. `log` may be null.
    Tasks(Screen& screen, WaitLog* log, Place& running)
        : screen_{screen}, bus_{screen.bus()}, log_{log}, running_{running} {}

    /// Runs the first task, and whatever it starts until it ends. An Error gets the place of the task that threw it.
    Effect run(std::function<Effect()> first, Duration longest, std::string too_long);

    /// It begins when the current task next waits. The function lives as long as the task.
    void start(Options options, Flow flow, std::function<Effect()> routine);
    // Each of these two means the tasks of that name, or else all that the current one has started.
    Effect join(std::optional<int> name);
    /// Also stops what they have started.
    void stop(std::optional<int> name);
    void stop_all();

    Flow& flow() { return current_->flow; }
    bool alone() const { return tasks_.size() == 1; }

    /// The next of the waits for the beam that lead to `time`, which is the start of a line in the future.
    Wait toward(Time time) const;
    /// Polling a port: the host gets its frames, but no other task gets the CPU.
    Wait spin_until(Time time);

private:
    struct Task {
        Task(Options given, Task* starter, Flow from, std::function<Effect()> function, Time now)
            : options{given}, parent{starter}, flow{std::move(from)}, routine{std::move(function)}, due{now} {}

        Options options;
        Task* parent;
        Flow flow;
        std::function<Effect()> routine;
        Time due;  ///< `never` while it waits for other tasks.
        bool over = false;
        Method method = Method::automatic;  ///< An effect's choice holds for no other task.
        std::optional<RunningEffect> running{};
    };

    std::optional<Wait> resume();
    void suspend(Time due);
    Wait within_limit(Wait wait) const;
    bool is_meant(const Task& task, std::optional<int> name) const;
    void end(Task& task);
    void remove_ended();

    Screen& screen_;
    Bus bus_;
    WaitLog* log_;
    Place& running_;
    std::list<Task> tasks_;
    Task* current_ = nullptr;
    bool spinning_ = false;
    Time limit_ = never;
    std::string too_long_;
};

}  // namespace flip98
