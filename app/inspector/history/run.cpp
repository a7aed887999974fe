#include "flip98/app/inspector/history/run.hpp"

#include "flip98/base/error.hpp"

namespace flip98::inspector {

Run::Run(const Subject& subject, BusLog* log) : attended_until_{subject.attended_until} {
    host_.running = std::make_shared<Place>();
    if (subject.attended_input) host_.input = subject.attended_input();
    stage_ = subject.stage(subject.machine, host_, log);
}

void Run::next_frame() {
    if (host_.input && stage_->frames_taken() > attended_until_) stand_in_for_person();
    try {
        stage_->next_frame();
    } catch (const Error& error) {
        error_ = error.what();
        stage_->next_frame();
    }
    if (!last_frame_ && stage_->done()) last_frame_ = stage_->frames_taken() - 1;
}

void Run::stand_in_for_person() const {
    Input& input = *host_.input;
    const std::optional<Prompt> prompt = input.prompt();
    if (!prompt || prompt->has_limit || Frames{prompt->frames} < Input::usual_key_wait) return;
    if (input.taken().size() == input.record().size()) input.press(key::enter);
}

}  // namespace flip98::inspector
