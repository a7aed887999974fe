#include "flip98/app/performance.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/scene/language/literals.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98 {
namespace {

bool is_attended(const Source& source) { return source.script() != nullptr && source.machines().size() == 1; }

}  // namespace

Performance::Performance(std::shared_ptr<const Source> source, std::vector<Keystroke> replay)
    : source_{std::move(source)},
      input_{is_attended(*source_) ? source_->script()->attended_input(std::move(replay))
                                   : std::make_shared<Input>(Input::Attended{})},
      show_{*source_, host()} {
    next_frame();
}

Host Performance::host() {
    Host host{.print = [this](std::string_view line) { news_.lines.emplace_back(line); },
              .warn = [this](std::string_view message) { news_.warnings.emplace_back(message); },
              .sound = [this](const SoundCue& cue) { news_.cues.push_back(cue); },
              .label =
                  [this](std::string_view name) {
                      if (std::ranges::count(news_.labels, name) == 0) news_.labels.emplace_back(name);
                  }};
    if (is_attended(*source_)) {
        host.input = input_;
        host.save_point = [this](const SavePoint& point) { news_.save = Save{point.number, input_->taken()}; };
    }
    return host;
}

void Performance::next_frame() { show_.next_frame(); }

bool Performance::run_until(const std::function<bool()>& arrived) {
    const std::int64_t last = frame() + std::chrono::floor<Frames>(limits::running_time).count();
    while (true) {
        const bool there = arrived();
        news_ = {.cues = std::move(news_.cues)};
        if (there || show_.done() || frame() >= last) return there;
        next_frame();
    }
}

void Performance::run_to_frame(std::int64_t frame) {
    while (!run_until([&] { return this->frame() >= frame; }) && !show_.done()) {
    }
}

void Performance::run_to(const std::string& moment) {
    const auto picoseconds = language::duration_literal(folded(moment), std::chrono::seconds{1});
    if (!picoseconds && source_->script() == nullptr)
        throw UsageError{"--at must be a time such as 1.5, 750ms or 34f, not '{}'", moment};
    const std::string label = picoseconds ? "" : source_->script()->find_label(moment);

    input_->hurry(Input::Hurry::everything);
    const bool arrived = run_until([&] {
        return picoseconds ? Frames{frame() + 1} > Duration{*picoseconds} : std::ranges::count(news_.labels, label) > 0;
    });
    input_->hurry(Input::Hurry::nothing);
    if (arrived) return;
    throw Error{"--at {}: {} {:.2f} s without getting there{}", moment, show_.done() ? "it ends after" : "it runs for",
                in_seconds(Frames{frame()}), picoseconds ? "" : "; if that depends on a choice, give --choose"};
}

void Performance::run_to(const Save& save) {
    const auto passed = [&] { return news_.save && news_.save->point >= save.point; };
    while (!run_until(passed)) {
        // Only a prompt can be waited at for an hour with the record not used up.
        if (show_.done() || input_->taken().size() == save.record.size()) {
            throw Error{
                "the script does not come to its save point again; the save is kept, and without --resume it plays "
                "from the start"};
        }
    }
}

}  // namespace flip98
