#include "flip98/app/inspector/inspect.hpp"

#include <cmath>

#include "flip98/app/inspector/panels/outputs.hpp"
#include "flip98/app/inspector/session.hpp"

namespace flip98 {
namespace {

/// The frame that was asked for, or else the last, as `render` has it.
void go_to_shot(inspector::Session& session, const InspectOptions& options) {
    using namespace inspector;
    const Timeline& timeline = session.timeline();
    session.settle();
    while (!options.frame && !timeline.at_end()) {
        session.paused().go_to(end_of_frame(timeline.last_frame()));
        session.settle();
    }
    if (!timeline.error().empty() && timeline.at_end()) throw Error{"{}", timeline.error()};
    if (const std::int64_t frame = options.frame.value_or(0); frame > timeline.last_frame())
        throw Error{"there is no frame {}: the last is {}", frame, timeline.last_frame()};
    if (!options.line) return;
    session.paused().go_to(end_of_line(timeline.frame(), *options.line));
    session.settle();
}

}  // namespace

void inspect(const Source& source, const InspectOptions& options) {
    std::optional<float> scale;
    if (options.ui_scale) scale = static_cast<float>(std::round(*options.ui_scale * 8) / 8);
    inspector::Session session{source, options};
    if (options.shot.empty()) {
        inspector::run_window(session, scale);
        return;
    }

    protect_inputs(source.files(), options.shot);
    session.paused();
    go_to_shot(session, options);
    inspector::save_shot(session, scale.value_or(1), options.shot);
}

}  // namespace flip98
