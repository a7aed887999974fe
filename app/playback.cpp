#include "flip98/app/playback.hpp"

#include <algorithm>

namespace flip98 {

Playback::Playback(const SourceOptions& source, const PlaybackOptions& options, std::ostream& lines,
                   std::ostream& notes)
    : lines_{&lines}, notes_{&notes}, sound_{[this](std::string_view message) { note(message); }} {
    const auto read = std::make_shared<const Source>(source);
    watch_ = FileWatch{read->files()};
    std::optional<Save> save;
    if (options.resume) {
        if (read->script() == nullptr || read->machines().size() > 1)
            throw UsageError{"--resume is for a script on one machine"};
        save = SaveFile{read->script()->script()}.load();
        if (!save) note("there is no save of this script, so it plays from the start");
    }
    auto performance = std::make_unique<Performance>(read, save.value_or(Save{}).record);
    if (save) performance->run_to(*save);
    if (!options.at.empty()) performance->run_to(options.at);
    replace(std::move(performance));
}

void Playback::replace(std::unique_ptr<Performance> performance) {
    const bool read_anew = !performance_ || performance_->source() != performance->source();
    performance_ = std::move(performance);
    broken_ = false;
    sound_.restart();
    const ScriptSource* const script = performance_->source()->script();
    if (script && read_anew) sound_.prepare(script->script().sounds());
    pass_on_news();
}

bool Playback::take_frame() {
    if (broken_ || done()) return false;
    try {
        performance_->next_frame();
    } catch (const Error& error) {
        if (!edited_) throw;
        broken_ = true;
        note(fault_ = error.what());
    }
    return !broken_;
}

void Playback::advance() {
    if (!take_frame()) {
        fall_silent();
        return;
    }
    pass_on_news();
    sound_.play_until(Time{Frames{performance_->frame() + 1}});
}

void Playback::pass_on_news() {
    const Performance::News news = performance_->take_news();
    for (const std::string& line : news.lines) *lines_ << line << '\n' << std::flush;
    for (const std::string& warning : news.warnings) *notes_ << warning << '\n';
    for (const SoundCue& cue : news.cues) sound_.add(cue);
    if (news.save) keep(*news.save);
    if (done() && !std::exchange(remarked_, true)) {
        for (const std::string& remark : performance_->show().remarks()) note(remark);
    }
}

void Playback::keep(const Save& save) {
    try {
        if (saves_) SaveFile{performance_->source()->script()->script()}.store(save);
    } catch (const Error& error) {
        saves_ = false;
        note(fmt::format("{}; playing goes on without saves", error.what()));
    }
}

void Playback::seek(Frames by) {
    const std::int64_t target = std::max<std::int64_t>(performance_->frame() + by.count(), 0);
    if (by < Frames{}) {
        auto again = std::make_unique<Performance>(performance_->source(), performance_->input().record());
        again->run_to_frame(target);
        replace(std::move(again));
        return;
    }
    performance_->input().hurry(Input::Hurry::keys);
    while (performance_->frame() < target && take_frame()) pass_on_news();
    performance_->input().hurry(Input::Hurry::nothing);
}

bool Playback::skip_a_stretch(Skip how_far) {
    constexpr int frames_in_stretch = 200;
    const bool to_end = how_far == Skip::to_end;
    Input& input = performance_->input();
    const Stage& stage = performance_->show().lead();
    const std::string effect = stage.playing();
    bool arrived = false;
    input.hurry(to_end ? Input::Hurry::keys : Input::Hurry::nothing);
    for (int frames = 0; frames < frames_in_stretch && !arrived; ++frames) {
        arrived = !take_frame();
        const Performance::News& news = performance_->news();
        const std::optional<Prompt> prompt = input.prompt();
        const bool at_stop =
            !news.labels.empty() || news.save || prompt || (!effect.empty() && stage.playing() != effect);
        arrived = arrived || (to_end ? prompt && prompt->kind != Prompt::Kind::key : at_stop);
        pass_on_news();
    }
    input.hurry(Input::Hurry::nothing);
    return arrived;
}

bool Playback::reload_if_saved(FileWatch::Clock::time_point now) {
    if (!watch_.saved(now)) return false;
    edited_ = true;
    try {
        const auto read = std::make_shared<const Source>(performance_->source()->options());
        watch_ = FileWatch{read->files()};
        auto again = std::make_unique<Performance>(read, performance_->input().record());
        again->run_to_frame(performance_->frame());
        fault_.clear();
        replace(std::move(again));
    } catch (const Error& error) {
        note(fault_ = error.what());
    }
    return true;
}

void Playback::note(std::string_view text) const { *notes_ << "flip98: " << text << '\n'; }

}  // namespace flip98
