#include "flip98/effects/graphics/staff_roll.hpp"

#include <deque>

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/cels.hpp"
#include "flip98/effects/graphics/pages.hpp"

namespace flip98::graphics {
namespace {

/// The lines that are in the window or have only just left it. Their places are those before any rising.
class Roll {
public:
    Roll(const Screen& screen, Rect window, std::span<const RollLine> lines)
        : screen_{screen}, window_{window}, waiting_{lines}, next_top_{window.y + window.height} {}

    /// `erased` is how far they had risen when drawn on the page that is erased next.
    void advance(int risen, int erased) {
        for (; !waiting_.empty() && next_top_ - risen <= window_.y + window_.height; waiting_ = waiting_.subspan(1)) {
            const auto& [text, style] = waiting_[0];
            const Point at{window_.x + window_.width * static_cast<int>(style.align) / 2, next_top_};
            if (!text.empty()) in_view_.emplace_back(screen_, text, at, style);
            next_top_ += style.line_height();
        }
        while (!in_view_.empty() && bottom_of(in_view_.front()) - erased <= window_.y) in_view_.pop_front();
    }

    Effect erase(Canvas canvas, const SavedArea& background, int risen) const {
        for (const Lettering& line : in_view_) {
            Rect covered = line.bounds();
            covered.y -= risen;
            // Whole words need no reading.
            covered.width = divide_up((covered.x & 15) + covered.width, dots_per_word) * dots_per_word;
            covered.x &= ~15;
            co_await background.restore(canvas.within(covered));
        }
    }

    Effect draw(Canvas canvas, int risen) const {
        for (const Lettering& line : in_view_) co_await line.put(canvas, -risen);
    }

private:
    static int bottom_of(const Lettering& line) { return line.bounds().y + line.bounds().height; }

    const Screen& screen_;
    Rect window_;
    std::span<const RollLine> waiting_;
    int next_top_;
    std::deque<Lettering> in_view_;
};

}  // namespace

Effect staff_roll(Canvas window, std::vector<RollLine> lines, RollPace pace) {
    if (pace.lines < 1) throw Error{"a staff roll rises by at least one line a step"};
    Screen& screen = window.screen;
    const Rect area = window.visible(whole_screen);
    const bool flips = screen.has_back_page();
    const Canvas canvas = window.on(flips ? Side::hidden : Side::shown);
    int distance = area.height;
    for (const RollLine& line : lines) distance += line.style.line_height();
    const int lag = flips ? 2 * pace.lines : pace.lines;

    SavedArea background;
    co_await background.save(window.on(Side::shown), area);
    if (flips) co_await copy_page({screen, Side::hidden});
    Roll roll{screen, area, lines};
    int risen = 0;
    while (risen < distance) {
        risen += pace.lines;
        const Time begun = screen.bus().now();
        if (!flips) co_await screen.bus().vsync(pace.per_step);
        roll.advance(risen, risen - lag);
        if (risen > lag) co_await roll.erase(canvas, background, risen - lag);
        if (risen < distance) co_await roll.draw(canvas, risen);
        if (!flips) continue;
        // Drawing counts towards the step, as it does in a program that counts syncs by interrupt.
        const Frames spent{vsync_start.passes_until(screen.bus().now()) - vsync_start.passes_until(begun)};
        co_await screen.bus().vsync(std::max(pace.per_step - spent, Frames{1}));
        screen.swap_pages();
    }
    if (flips) co_await roll.erase(canvas, background, risen - pace.lines);
}

}  // namespace flip98::graphics
