#include "flip98/app/gallery/exhibit.hpp"

#include <algorithm>

#include "flip98/effects/calm.hpp"
#include "flip98/media/video/clip.hpp"
#include "flip98/timing/meter.hpp"

namespace flip98 {
namespace {

/// A preview keeps real time, but shows every third frame at most, and fewer of a long effect.
constexpr int shortest_stride = 3;
constexpr int most_preview_pictures = 30;
constexpr int resting_frames = 30;

}  // namespace

std::unique_ptr<Stage> Exhibitor::stage_for(const EffectDefinition& effect, const Profile& machine, BusLog* log) const {
    auto stage = std::make_unique<Stage>(machine, built_in_character_rom(), log);
    stage->show(pictures.from);
    stage->queue(effect, pictures.to, {}, parameter_files);
    return stage;
}

void Exhibitor::write_preview(const EffectDefinition& effect, const std::filesystem::path& file) const {
    const std::unique_ptr<Stage> stage = stage_for(effect, find_profile(default_machine), nullptr);
    const auto frames = static_cast<int>(effect.arguments({}, parameter_files).duration("speed") / Frames{1});
    // Odd, so that it does not miss what happens on alternate frames.
    const int stride =
        frames > most_preview_pictures ? std::max(frames / most_preview_pictures, shortest_stride) | 1 : 1;

    const auto writer = open_gif(file, {screen_width / preview_shrink, screen_height / preview_shrink}, {});
    Calm filter;
    FramePainter painter;
    Canvas whole{{screen_width, screen_height}};
    Canvas shown;
    const auto add = [&](int times) {
        for (int time = 0; time < times; ++time) writer->add(shown);
    };
    for (int number = 0; !stage->done() || filter.holding(); ++number) {
        const Frame& frame = calm ? filter.pass(stage->next_frame()) : stage->next_frame();
        if (number % stride == 0 || (stage->done() && !filter.holding())) {
            painter.paint(frame, whole);
            shown = whole.shrunk(preview_shrink);
        }
        add(number == 0 ? resting_frames : 1);
    }
    add(resting_frames);
    writer->finish();
}

std::vector<MachineCost> Exhibitor::costs_of(const EffectDefinition& effect) const {
    std::vector<MachineCost> costs;
    for (const char* const name : {"UV11", "DA", "Xe10"}) {
        const Profile machine = find_profile(name);
        MachineCost& cost = costs.emplace_back(MachineCost{.machine = name, .measured = machine.measured});
        try {
            const Timing timing =
                time_stage(machine, [&](const Profile& on, BusLog* log) { return stage_for(effect, on, log); });
            cost.seconds = in_seconds(timing.duration);
            cost.busy_seconds = in_seconds(timing.total().busy());
            cost.missed_vsyncs = timing.total().missed_vsyncs;
        } catch (const Error& error) {
            cost.refusal = error.what();
        }
    }
    return costs;
}

}  // namespace flip98
