#include "flip98/app/render.hpp"

namespace flip98 {
namespace {

class RenderCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        constexpr int most_frames = 1'000'000;
        options.summary("Write frames, with no window");
        source_.declare(options);
        options.text("-o,--output", output_, "OUT", "A .png file, or - for raw RGBA frames on standard output")
            .required();
        options.number("--frame", rendering_.only_frame, 0, most_frames, "Only this frame, counted from 0");
        options.number("--frames", rendering_.most_frames, 1, most_frames, "Stop after this many frames");
    }

    int run() override {
        source_.require_named();
        render(Source{source_}, output_, rendering_);
        return 0;
    }

private:
    SourceOptions source_;
    std::string output_;
    RenderOptions rendering_;
};

}  // namespace

std::unique_ptr<Subcommand> render_command() { return std::make_unique<RenderCommand>(); }

}  // namespace flip98
