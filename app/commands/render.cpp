#include "flip98/app/render.hpp"

#include "flip98/app/commands/commands.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

Size parse_output_size(const std::string& typed) {
    const std::string text = folded(typed);
    const auto sides = pieces_of(text, "x× ");
    const auto side = [&](int which) {
        const std::int64_t dots = sides.size() == 2 ? parse_integer(sides[which]).value_or(0) : 0;
        if (dots < 1 || dots > Sizing::largest_side) {
            throw UsageError{"--size must be a width and a height from 1 to {}, as in 1920x1080, not '{}'",
                             Sizing::largest_side, typed};
        }
        return static_cast<int>(dots);
    };
    return {side(0), side(1)};
}

class RenderCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        constexpr int most_frames = 1'000'000;
        options.summary("Write a picture or a video, with no window");
        source_.declare(options);
        source_.declare_calm(options);
        options
            .text("-o,--output", output_, "OUT",
                  "A .png, .gif, .apng or .mp4 file, or - for raw RGBA frames on standard output")
            .required();
        options.number("--frame", rendering_.only_frame, 0, most_frames, "Only this frame, counted from 0");
        options.number("--frames", rendering_.most_frames, 1, most_frames, "Stop after this many frames");

        ClipOptions& clip = rendering_.clip;
        options.number("--scale", clip.sizing.scale, 1, 12, "Enlarge by this factor; by default 1, and 2 for MP4");
        options.text("--size", size_, "WxH", "The output's size, such as 1920x1080, reached with black borders");
        options.flag("--fill", clip.fill, "MP4: fill --size smoothly instead of by a whole factor")
            .needs("--size")
            .excludes("--scale");
        options.flag("--once", clip.once, "GIF and APNG: play once instead of for ever");
        options.example("render --effect tv -o tv.gif", "A transition as a GIF");
        options.example("render opening.scn --size 1920x1080 -o opening.mp4", "For a video site, with sound");
        options.example("render opening.scn --frame 120 -o poster.png", "One frame");
    }

    int run() override {
        source_.require_named();
        if (!size_.empty()) rendering_.clip.sizing.size = parse_output_size(size_);
        if (rendering_.clip.fill && clip_format_of(output_) != ClipFormat::mp4) {
            throw UsageError{"--fill is only for .mp4; other outputs keep exact colours, so use --size alone"};
        }
        render(Source{source_}, output_, rendering_);
        return 0;
    }

private:
    SourceOptions source_;
    std::string output_;
    std::string size_;
    RenderOptions rendering_;
};

}  // namespace

std::unique_ptr<Subcommand> render_command() { return std::make_unique<RenderCommand>(); }

}  // namespace flip98
