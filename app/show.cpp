#include "flip98/app/show.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/timing/meter.hpp"

namespace flip98 {
namespace {

std::optional<Duration> speed_asked_for(const EffectOptions& effect) {
    if (effect.name.empty()) return std::nullopt;
    std::vector<std::string> speed = effect.settings;
    std::erase_if(speed, [](const std::string& setting) { return !folded(setting).starts_with("speed"); });
    return find_effect(effect.name)
        .arguments(speed, [](const std::string&) { return Picture::flat({}); })
        .duration("speed");
}

}  // namespace

Show::Show(const Source& source, const Host& host) : speed_{speed_asked_for(source.options().effect)} {
    runs_.reserve(source.machines().size());  // The stages point into it.
    for (const Profile& machine : source.machines()) {
        Run& run = runs_.emplace_back(source.stage(machine, frames_.empty() ? host : Host{}));
        when_ended(*run.stage, [&run](Bus bus) { run.duration = bus.now().time_since_epoch(); });
        frames_.push_back(&run.stage->frame());
    }
}

void Show::next_frame() {
    for (std::size_t machine = 0; machine < runs_.size(); ++machine)
        frames_[machine] = &runs_[machine].stage->next_frame();
}

bool Show::done() const {
    return std::ranges::all_of(runs_, [](const Run& run) { return run.stage->done(); });
}

std::vector<std::string> Show::captions() const {
    std::vector<std::string> captions;
    if (runs_.size() == 1) return captions;
    for (const Run& run : runs_) {
        const Profile& machine = run.stage->machine().profile();
        const Duration shown = Frames{std::max<std::int64_t>(frames_taken() - 1, 0)};
        const bool ended = run.duration && *run.duration <= shown;
        captions.push_back(fmt::format(
            "{}  {:.2f} s{}  {}", machine.short_title(), in_seconds(std::min(shown, run.duration.value_or(shown))),
            ended ? " end" : "    ", machine.cpu == CpuType::ideal ? "" : machine.evidence()));
    }
    return captions;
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
