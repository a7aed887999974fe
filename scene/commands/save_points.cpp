#include "flip98/scene/commands/save_points.hpp"

#include <fmt/core.h>

#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/commands/text_area.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace saving {
namespace {

enum class Mode : std::uint8_t { automatic, manual, off };
constexpr std::array<std::string_view, 3> mode_names{"auto", "manual", "off"};

struct SavePoints {
    Mode mode = Mode::automatic;
    int passed = 0;
};

void pass(Scene& scene, Mode strictest) {
    auto& points = scene.state<SavePoints>();
    if (points.mode > strictest || scene.bus().loading()) return;
    scene.host.save_point({++points.passed, scene.bus().now().time_since_epoch() / Frames{1}});
}

void save_point(Scene& scene, const CommandValues& /*values*/) { pass(scene, Mode::manual); }
void set_mode(Scene& scene, const CommandValues& values) { scene.state<SavePoints>().mode = values.choice<Mode>(0); }

Effect show_mode(Scene& scene, const CommandValues& /*values*/) {
    const auto mode = static_cast<int>(scene.state<SavePoints>().mode);
    return TextArea::of(scene).type(fmt::format("Save points: {}", mode_names[mode]));
}

}  // namespace
}  // namespace saving

void pass_automatic_save_point(Scene& scene) { saving::pass(scene, saving::Mode::automatic); }

std::vector<Command> save_commands() {
    return {
        {.name = "#save_point",
         .help = "A moment from which `play --resume` can go on",
         .run = saving::save_point,
         .alias = "#sp"},
        {"#save_point_mode",
         {arg::choice("auto/manual/off", {saving::mode_names.begin(), saving::mode_names.end()})},
         "With auto, as at first, there is also a save point after each page, #fade_in and #fade_out",
         saving::set_mode},
        {"#disp_save_point_mode", {}, "Types that mode into the text area", saving::show_mode},
    };
}

}  // namespace flip98
