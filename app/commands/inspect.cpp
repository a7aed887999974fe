#include "flip98/app/inspector/inspect.hpp"

#include <fmt/ranges.h>

#include <charconv>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/inspector/layout.hpp"
#include "flip98/app/source.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

double ui_scale_from(const std::string& typed) {
    const std::string text = folded(typed);
    double scale = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), scale).ptr;
    if (end == text.data() + text.size() && scale >= 0.75 && scale <= 4) return scale;
    throw UsageError{"--ui-scale must be a number from 0.75 to 4, not '{}'", typed};
}

class InspectCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Show the hardware at work, step by step");
        source_.declare(options);
        source_.declare_calm(options);
        options.number("--frame", inspecting_.frame, 0, 10'000'000, "Open paused at the end of this frame");
        options.number("--line", inspecting_.line, 0, raster::lines - 1, "Or just after this scan line of it");
        options.text("--panels", inspecting_.panels, "NAMES",
                     fmt::format("{}", fmt::join(names_of(inspector::panel_declarations), ", ")));
        options.text("--dot", inspecting_.dot, "X,Y", "The dot of the screen that is pointed at");
        options.texts("--break", inspecting_.breaks, "HEX", "Stop at a port or an address: A4, A8000, A8-AE");
        options.text("--ui-scale", ui_scale_, "FACTOR", "The size of everything, as a factor of 1280x720");
        options.text("--shot", shot_, "OUT.png", "Draw it to a file, with no display; by default at the last frame");
        options.notes("In the window, H lists the keys.");
        options.example("inspect lesson-01", "The first of ten lessons");
        options.example("inspect opening.scn --break A4", "Stop at each page flip");
        options.example("inspect lesson-04 --frame 200 --shot slide.png", "A picture for a slide");
    }

    int run() override {
        source_.require_named();
        if (!ui_scale_.empty()) inspecting_.ui_scale = ui_scale_from(ui_scale_);
        if (!shot_.empty() && !folded(shot_).ends_with(".png"))
            throw UsageError{"--shot writes a .png file, not '{}'", shot_};
        inspecting_.shot = shot_;
        const Source source{source_};
        if (source.machines().size() > 1)
            throw UsageError{"the inspector shows one machine at a time; in its window, M goes to the next"};
        inspect(source, inspecting_);
        return 0;
    }

private:
    SourceOptions source_;
    InspectOptions inspecting_;
    std::string ui_scale_;
    std::string shot_;
};

}  // namespace

std::unique_ptr<Subcommand> inspect_command() { return std::make_unique<InspectCommand>(); }

}  // namespace flip98
