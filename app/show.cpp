#include "flip98/app/show.hpp"

#include <algorithm>

namespace flip98 {

Show::Show(const Source& source, const Host& host) {
    for (const Profile& machine : source.machines()) {
        stages_.push_back(source.stage(machine, stages_.empty() ? host : Host{}));
        frames_.push_back(&stages_.back()->frame());
    }
    frames_run_.resize(stages_.size());
}

void Show::next_frame() {
    for (std::size_t machine = 0; machine < stages_.size(); ++machine) {
        if (!stages_[machine]->done()) ++frames_run_[machine];
        frames_[machine] = &stages_[machine]->next_frame();
    }
}

bool Show::done() const { return std::ranges::all_of(stages_, &Stage::done); }

std::vector<std::string> Show::captions() const {
    std::vector<std::string> captions;
    for (std::size_t machine = 0; stages_.size() > 1 && machine < stages_.size(); ++machine) {
        const Profile& profile = stages_[machine]->machine().profile();
        captions.push_back(fmt::format("{}  {:.2f} s  {}", profile.title, in_seconds(Frames{frames_run_[machine] - 1}),
                                       profile.measured ? "measured" : "estimated"));
    }
    return captions;
}

std::vector<std::string> Show::remarks() const { return {}; }

}  // namespace flip98
