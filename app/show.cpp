#include "flip98/app/show.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/timing/meter.hpp"

namespace flip98 {

Show::Show(const Source& source, const Host& host) : speed_{source.speed()} {
    runs_.reserve(source.machines().size());  // The stages point into it.
    for (const Profile& machine : source.machines()) {
        Run& run = runs_.emplace_back(source.stage(machine, runs_.empty() ? host : Host{}));
        when_ended(*run.stage, [&run](Bus bus) { run.duration = bus.now().time_since_epoch(); });
        if (source.options().calm) run.calm = std::make_unique<Calm>();
    }
}

void Show::next_frame() {
    for (Run& run : runs_) {
        run.frame = &run.stage->next_frame();
        if (run.calm) run.frame = &run.calm->pass(*run.frame);
    }
}

bool Show::done() const {
    return std::ranges::all_of(runs_,
                               [](const Run& run) { return run.stage->done() && !(run.calm && run.calm->holding()); });
}

std::vector<Panel> Show::panels() const {
    std::vector<Panel> panels;
    panels.reserve(runs_.size());
    for (const Run& run : runs_) panels.push_back({run.frame, runs_.size() > 1 ? caption_of(run) : ""});
    return panels;
}

std::string Show::caption_of(const Run& run) const {
    const Profile& machine = run.stage->machine().profile();
    const Duration shown = Frames{std::max<std::int64_t>(frames_taken() - 1, 0)};
    const Duration clock = std::min(shown, run.duration.value_or(shown));
    return fmt::format("{}  {:.2f} s {:4} {}", machine.short_title(), in_seconds(clock),
                       clock == run.duration ? "end" : "", machine.cpu == CpuType::ideal ? "" : machine.evidence());
}

std::vector<std::string> Show::remarks() const {
    std::vector<std::string> remarks;
    for (const Run& run : runs_) {
        const Machine& machine = run.stage->machine();
        const Duration taken = run.duration.value_or(machine.now().time_since_epoch());
        // Steps fall on vertical syncs, so up to a frame more is no fault of the machine's.
        const bool too_slow =
            speed_ ? taken > std::chrono::ceil<Frames>(*speed_) + Frames{1} : machine.most_late() > Frames{1};
        if (!too_slow || machine.profile().cpu == CpuType::ideal) continue;
        const std::string missed = speed_ ? fmt::format("the speed of {:.2f} s", in_seconds(*speed_))
                                          : fmt::format("the speeds asked for, and falls up to {:.2f} s behind",
                                                        in_seconds(machine.most_late()));
        remarks.push_back(fmt::format("{} cannot keep {}: it takes {}{:.2f} s ({})", machine.profile().name, missed,
                                      run.duration ? "" : "over ", in_seconds(taken), machine.profile().trust()));
    }
    return remarks;
}

}  // namespace flip98
