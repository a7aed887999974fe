#include "flip98/scene/tasks.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"

namespace flip98 {

Effect Tasks::run(std::function<Effect()> first, Duration longest, std::string too_long) {
    limit_ = bus_.now() + longest;
    too_long_ = std::move(too_long);
    start({}, {}, std::move(first));
    current_ = &tasks_.front();
    while (true) {
        const std::optional<Wait> wait = resume();
        if (wait && !current_->over && wait->what == Wait::For::idle_gdcs) {
            // Waiting in stages lets a figure that would take days to draw be refused as soon as it begins.
            if (log_) log_->release();
            for (Time end; (end = bus_.earliest_end(*wait)) > bus_.now();)
                co_await within_limit({Wait::For::time, end});
            continue;
        }
        if (wait && !current_->over && (std::exchange(spinning_, false) || wait->time <= bus_.now() || alone())) {
            if (log_) log_->release();
            co_await within_limit(*wait);
            continue;
        }

        suspend(wait.value_or(Wait{}).time);
        if (tasks_.empty()) co_return;
        current_ = &*std::ranges::min_element(tasks_, {}, &Task::due);
        running_ = current_->flow.place;
        if (current_->due == never) throw Error{"{}", running_.with("these tasks wait for each other; remove a #join")};
        const Wait until_due = within_limit({Wait::For::time, current_->due});
        while (bus_.now() < until_due.time) co_await toward(until_due.time);
    }
}

std::optional<Wait> Tasks::resume() {
    try {
        if (log_) log_->hold();
        screen_.use_method(current_->method);
        if (!current_->running) current_->running.emplace(current_->routine());
        const std::optional<Wait> wait = current_->running->resume();
        current_->method = screen_.method();
        if (!wait) current_->over = true;
        return wait;
    } catch (const Error& error) {
        if (log_) log_->release();
        throw Error{"{}", current_->flow.place.with(error.what())};
    }
}

void Tasks::suspend(Time due) {
    // The CPU will not sit through the wait that the task asked for, but only through what no other task fills.
    if (log_) current_->over || due == never ? log_->release() : log_->withdraw();
    current_->due = due;
    const bool is_first = current_->parent == nullptr && !current_->options.detached;
    if (current_->over && is_first) stop_all();
    current_ = nullptr;
    remove_ended();
}

Wait Tasks::within_limit(Wait wait) const {
    if (std::max(wait.time, bus_.now()) > limit_) throw Error{"{}", running_.with(too_long_)};
    return wait;
}

void Tasks::start(Options options, Flow flow, std::function<Effect()> routine) {
    if (tasks_.size() > limits::tasks)
        throw Error{"at most {} tasks may run at once; #join or #stop some", limits::tasks};
    const auto starter = std::ranges::find_if(tasks_, [&](const Task& task) { return &task == current_; });
    tasks_.emplace(starter, options, options.detached ? nullptr : current_, std::move(flow), std::move(routine),
                   bus_.now());
}

Effect Tasks::join(std::optional<int> name) {
    const auto is_awaited = [this, name, &joiner = *current_](const Task& task) {
        return &task != &joiner && !task.over && is_meant(task, name);
    };
    while (std::ranges::any_of(tasks_, is_awaited)) co_await Wait{Wait::For::time, never};
}

void Tasks::stop(std::optional<int> name) {
    for (Task& task : tasks_) {
        if (is_meant(task, name)) end(task);
    }
    remove_ended();
}

void Tasks::stop_all() {
    for (Task& task : tasks_) {
        if (!task.options.detached) task.over = task.flow.ended = true;
    }
}

Wait Tasks::toward(Time time) const {
    const Frames syncs = Frames{vsync_start.passes_until(time)} - bus_.syncs();
    return syncs > Frames{} ? bus_.vsync(syncs) : bus_.line(Beam::at(time).line);
}

Wait Tasks::spin_until(Time time) {
    spinning_ = true;
    return {Wait::For::time, time};
}

bool Tasks::is_meant(const Task& task, std::optional<int> name) const {
    return name ? task.options.name == name : task.parent == current_;
}

void Tasks::end(Task& task) {
    for (Task& other : tasks_) {
        const Task* ancestor = &other;
        while (ancestor && ancestor != &task) ancestor = ancestor->parent;
        if (ancestor) other.over = other.flow.ended = true;
    }
}

/// The one that has the CPU stays until it gives that up.
void Tasks::remove_ended() {
    for (auto task = tasks_.begin(); task != tasks_.end();) {
        if (!task->over || &*task == current_) {
            ++task;
            continue;
        }
        for (Task& other : tasks_) {
            if (other.parent == &*task) other.parent = task->parent;
            if (other.due == never) other.due = bus_.now();
        }
        task = tasks_.erase(task);
    }
}

}  // namespace flip98
