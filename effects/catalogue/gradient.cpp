// A palette gradient down the screen: the palette is rewritten between scan lines, which shows far more than sixteen
// colours at once. Where the gradient is opaque the page changes too, so each picture keeps its own palette.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/beam.hpp"

namespace flip98 {
namespace {

/// In how many steps the gradient becomes opaque on one line.
constexpr int gradient_levels = 16;

class Gradient {
public:
    explicit Gradient(const Flip& flip)
        : flip_{flip},
          size_{flip.arguments.number("size")},
          lag_{2 * gradient_levels * fine * flip.arguments.number("lag") / 100},
          upwards_{flip.arguments.choice("direction") == "up"},
          top_{flip.arguments.colour("top")},
          bottom_{flip.arguments.colour("bottom")} {
        if (flip.arguments.choice("entry") == "all") return;
        for (const bool is_new : {false, true}) {
            exempt_.at(is_new ? 1 : 0) =
                low_word(~(1U << chosen_entry(flip.arguments, picture(is_new), flip.screen.colours())));
        }
    }

    int steps() const { return 2 * gradient_levels * fine + lag_; }

    void show(int step, bool has_new_page) const {
        BeamFollower beam{flip_.screen};
        const int last = std::max((screen_height - 1) / size_, 1);
        for (int band = 0; band * size_ < screen_height; ++band) {
            const int late = lag_ * (upwards_ ? last - band : band) / last;
            const int phase = std::clamp((step - late) / fine, 0, 2 * gradient_levels);
            const bool is_new = phase > gradient_levels;
            const Palette colour = all_of_colour(mixed(top_, bottom_, band, last));
            const int level = gradient_levels - std::abs(phase - gradient_levels);
            beam.show_from(
                band * size_, is_new && has_new_page,
                morphed(picture(is_new).palette, colour, level, gradient_levels, exempt_.at(is_new ? 1 : 0)));
        }
        beam.finish();
    }

private:
    /// Steps to a level, so that a lagging gradient moves smoothly.
    static constexpr int fine = 8;

    const Picture& picture(bool is_new) const { return is_new ? flip_.new_picture() : flip_.old_picture(); }

    const Flip& flip_;
    int size_;
    int lag_;
    bool upwards_;
    Rgb444 top_;
    Rgb444 bottom_;
    std::array<std::uint16_t, 2> exempt_{};
};

Effect gradient(Flip& flip) {
    const Gradient colours{flip};
    const bool changes_dots = !same_dots(flip.old_picture(), flip.new_picture());
    co_await flip.begin_if_needed();
    for (const Beat beat : flip.pace.every_frame(colours.steps())) {
        co_await flip.wait_for(beat);
        if (beat.to == beat.steps) break;
        co_await flip.screen.blanking();
        colours.show(beat.to, changes_dots);
    }
    co_await flip.change_dots(flip.new_picture().palette);
}

}  // namespace

EffectDefinition gradient_effect() {
    return {.name = "gradient",
            .summary = "Fades through a gradient that is made by rewriting the palette in mid-frame",
            .run = gradient,
            .own_parameters =
                {colour_parameter("top", "#12a", "The colour of the first lines"),
                 colour_parameter("bottom", "#f94", "That of the last"), entry_parameter("all", "Which entry takes it"),
                 Parameter::number("size", 1, screen_height, 20, "How many lines share a palette"),
                 Parameter::number("lag", 0, 2000, 0, "How late the last lines start, in per cent of a line's time"),
                 Parameter::choice("direction", {"down", "up"}, "Which way it then travels"), ease_parameter()},
            .default_speed = "2",
            .needs_back_page = true,
            .technique = "beam following, palette gradient"};
}

}  // namespace flip98
