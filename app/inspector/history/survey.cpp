#include "flip98/app/inspector/history/survey.hpp"

namespace flip98::inspector {

Survey::Survey(Subject subject) : meter_{Costs{subject.machine}}, run_{without_monitor(std::move(subject)), &meter_} {
    when_ended(run_.stage(), [this](Bus bus) { meter_.stop(bus); });
}

Subject Survey::without_monitor(Subject subject) {
    subject.machine.equipment.monitor = false;
    return subject;
}

FrameTiming Survey::timing_of(std::int64_t frame) const {
    const std::vector<FrameTiming>& frames = meter_.timing().frames;
    return frame < std::ssize(frames) ? frames[frame] : FrameTiming{};
}

}  // namespace flip98::inspector
