#include "flip98/app/banner.hpp"

#include <algorithm>

#include "flip98/effects/graphics/text.hpp"
#include "flip98/effects/stage.hpp"

namespace flip98 {
namespace {

constexpr int banner_margin = 8;

/// A message may quote the very character that cannot be shown.
graphics::Text showable(std::string_view message) {
    constexpr std::size_t longest = 800;
    std::string text{message.substr(0, longest)};
    while (const auto missing = graphics::first_missing(text)) {
        text[missing->offset] = '?';
    }
    return graphics::spell(text);
}

}  // namespace

Banner::Banner(std::string_view message) {
    const graphics::TextStyle style{.colour = 1};
    Stage stage{find_profile("ideal")};
    int top = banner_margin;
    for (const graphics::Text& line : graphics::wrap(showable(message), screen_width - 2 * banner_margin, style)) {
        stage.queue_routine(
            "", [=](Screen& screen) { return graphics::put_text(screen, line, {banner_margin, top}, style); });
        top += style.line_height();
    }
    stage.skip_to_end();
    lettering_ = stage.next_frame();
    height_ = std::min(top + banner_margin, screen_height);
}

const Frame& Banner::over(const Frame& frame) {
    DotRow all{};
    all.fill(0xFF);
    result_ = frame;
    for (int y = 0; y < height_; ++y) {
        const DotRow& letters = lettering_.line(y).planes[0];
        result_.line(y) = {.planes = {letters, all, letters, DotRow{}, all}, .has_fixed_colours = true};
    }
    return result_;
}

}  // namespace flip98
