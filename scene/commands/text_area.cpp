#include "flip98/scene/commands/text_area.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/scene/commands/save_points.hpp"
#include "flip98/scene/entries.hpp"

namespace flip98 {
namespace {

graphics::Shape cursor_shape(TextArea::Cursor shape, Point at, int size) {
    if (shape == TextArea::Cursor::bar) return graphics::box({at.x, at.y + 14 * size, 8 * size, 2 * size});
    using Corners = std::array<Point, 3>;
    Corners corners =
        shape == TextArea::Cursor::down ? Corners{{{3, 6}, {14, 6}, {8, 15}}} : Corners{{{3, 2}, {13, 8}, {3, 14}}};
    for (Point& corner : corners) corner = {at.x + corner.x * size, at.y + corner.y * size};
    return graphics::polygon(corners);
}

}  // namespace

OpenPrompt::OpenPrompt(Scene& scene, Prompt prompt) : scene_{scene} {
    if (scene.bus().loading()) throw Error{"nobody sees what comes before #start, so no key can be waited for there"};
    scene.host.input->open(prompt);
}

std::optional<char32_t> OpenPrompt::key() { return scene_.host.input->poll(); }

Effect OpenPrompt::next_frame() {
    co_await scene_.bus().vsync();
    scene_.host.input->count_frame();
    ++frames_;
}

bool OpenPrompt::cursor_is_lit() const {
    constexpr int frames_in_phase = 16;
    return frames_ / frames_in_phase % 2 == 0;
}

TextArea& TextArea::of(Scene& scene) {
    auto& area = scene.state<TextArea>();
    area.scene_ = &scene;
    area.notice_new_picture();
    return area;
}

Effect TextArea::type(std::string utf8) {
    const std::vector<graphics::Text> lines = wrapped(utf8, 0);
    for (const graphics::Text& line : lines) {
        co_await make_room(1);
        co_await new_line();
        for (const graphics::Letter& letter : line) {
            co_await wait_for_transitions();
            if (lines_.empty()) co_await new_line();
            const graphics::TextStyle look = style();
            const Effect put = graphics::put_text(canvas(lines_.back().origin), {letter}, pen(), look);
            pen_.x += look.advance(letter);
            co_await put;
            co_await scene_->pause(settings.letter_wait);
        }
    }
}

Effect TextArea::wait_for_key(bool with_cursor, std::optional<Duration> limit) {
    co_await wait_for_transitions();
    {
        OpenPrompt prompt{*scene_, {.kind = Prompt::Kind::key, .has_limit = limit.has_value()}};
        while (!prompt.key() && (!limit || Frames{prompt.frames()} < *limit)) {
            const Effect blink =
                with_cursor && prompt.cursor_is_lit() ? show_cursor(Cursor::down, pen()) : hide_cursor();
            co_await blink;
            co_await prompt.next_frame();
            notice_new_picture();
        }
    }
    co_await hide_cursor();
}

Effect TextArea::turn_page() {
    co_await wait_for_key();
    co_await clear();
    pass_automatic_save_point(*scene_);
}

Effect TextArea::clear() {
    co_await wait_for_transitions();
    co_await hide_cursor();
    std::vector<Cover> covered = std::exchange(lines_, {});
    pen_ = {};
    next_line_ = 0;
    for (; !covered.empty(); covered.pop_back()) {
        const Effect restoring = restore(std::move(covered.back()));
        co_await restoring;
    }
}

Effect TextArea::clear_with_panel() {
    co_await clear();
    if (!under_panel_) co_return;
    const Effect restoring = restore(std::move(*under_panel_));
    under_panel_.reset();
    co_await restoring;
}

void TextArea::start_afresh() {
    under_panel_.reset();
    lines_.clear();
    pen_ = {};
    next_line_ = 0;
}

std::optional<Overdraw> TextArea::watch(const graphics::Canvas& drawn_on) const {
    const auto is_near = [&](const Cover& cover) {
        return cover.origin != drawn_on.origin || !is_empty(drawn_on.visible(cover.dots.area()));
    };
    const bool matters = std::ranges::any_of(lines_, is_near) || (under_panel_ && is_near(*under_panel_)) ||
                         (under_cursor_ && is_near(*under_cursor_));
    return matters ? std::optional<Overdraw>{scene_->stage.machine()} : std::nullopt;
}

void TextArea::keep_up_with(const Overdraw& drawing) {
    const auto is_gone = [&](Cover& cover) { return drawing.update(cover.dots, canvas(cover.origin)); };
    if (under_cursor_ && is_gone(*under_cursor_)) under_cursor_.reset();
    const bool lines_gone = std::ranges::count_if(lines_, is_gone) == std::ssize(lines_);
    const bool panel_gone = !under_panel_ || is_gone(*under_panel_);
    if (lines_gone && panel_gone) start_afresh();
}

std::vector<graphics::Text> TextArea::wrapped(std::string_view utf8, int indent) {
    std::vector<graphics::Text> lines =
        graphics::wrap(graphics::spell(utf8), std::max(settings.area.width - indent, 1), layout());
    if (lines.empty()) lines.emplace_back();
    return lines;
}

Effect TextArea::make_room(std::size_t lines) {
    co_await wait_for_transitions();
    const std::int64_t bottom =
        next_line_ + static_cast<std::int64_t>(lines) * layout().line_height() - settings.leading;
    if (!lines_.empty() && bottom > settings.area.height) co_await turn_page();
}

Effect TextArea::new_line() {
    scene_->watchdog.count(Watchdog::whole_screen / 10);
    if (settings.panel > 0 && !under_panel_) co_await lay_panel();
    pen_ = {0, next_line_};
    next_line_ += layout().line_height();
    // A shadow reaches further down and to the right, and a heavy stroke to the left.
    const int reach = 3 * settings.size;
    const Rect strip{settings.area.x - reach, pen().y, settings.area.width + 2 * reach, letter_size() + settings.size};
    Cover cover;
    co_await save(cover, strip);
    lines_.push_back(std::move(cover));
}

Effect TextArea::write(graphics::Text line, int indent) {
    co_await wait_for_transitions();
    co_await hide_cursor();
    if (lines_.empty()) co_await new_line();
    if (pen_.x > 0) {
        const Effect erasing = restore(lines_.back());
        co_await erasing;
    }
    const graphics::TextStyle look = style();
    pen_.x = indent;
    const Effect put = graphics::put_text(canvas(lines_.back().origin), line, pen(), look);
    pen_.x += graphics::width_of(line, look);
    co_await put;
}

Effect TextArea::show_cursor(Cursor shape, Point at) {
    at.x = std::min(at.x, screen_width - letter_size());
    if (scene_->transitions_running > 0 || (under_cursor_ && at == cursor_at_)) co_return;
    co_await hide_cursor();
    const graphics::TextStyle look = style();
    Cover cover;
    co_await save(cover, {at.x, at.y, letter_size(), letter_size()});
    const Effect painting =
        graphics::paint(canvas(cover.origin), cursor_shape(shape, at, settings.size), {look.colour});
    under_cursor_ = std::move(cover);
    cursor_at_ = at;
    co_await painting;
}

Effect TextArea::hide_cursor() {
    if (!under_cursor_) co_return;
    const Effect restoring = restore(std::move(*under_cursor_));
    under_cursor_.reset();
    co_await restoring;
}

Effect TextArea::wait_for_transitions() {
    while (scene_->transitions_running > 0) co_await scene_->bus().vsync();
    notice_new_picture();
}

void TextArea::notice_new_picture() {
    if (std::exchange(pictures_seen_, scene_->pictures_shown) != scene_->pictures_shown) forget_all();
}

void TextArea::forget_all() {
    start_afresh();
    under_cursor_.reset();
}

Effect TextArea::lay_panel() {
    constexpr int margin = 8;
    const auto [x, y, width, height] = settings.area;
    const Rect panel{x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    co_await hide_cursor();
    Cover cover;
    co_await save(cover, panel);
    const Colour black = Rgb444{};
    const graphics::Ink ink{.colour = index_for(black), .mesh = graphics::Mesh::dither(settings.panel, 100)};
    const Effect painting = graphics::paint(canvas(cover.origin), graphics::box(panel), ink);
    under_panel_ = std::move(cover);
    co_await painting;
}

Effect TextArea::save(Cover& cover, Rect area) {
    cover.origin = scene_->screen.origin();
    return cover.dots.save(canvas(cover.origin), area);
}

Effect TextArea::restore(Cover cover) { co_await cover.dots.restore(canvas(cover.origin)); }

graphics::Canvas TextArea::canvas(Point origin) const {
    graphics::Canvas shown{scene_->screen};
    shown.origin = origin;
    return shown;
}

graphics::TextStyle TextArea::layout() const {
    return {.weight = settings.weight, .size = settings.size, .leading = settings.leading};
}

graphics::TextStyle TextArea::style() {
    graphics::TextStyle look = layout();
    look.colour = index_for(settings.colour);
    if (settings.shadow) look.shadow = index_for(*settings.shadow);
    return look;
}

/// An entry is borrowed only at the start of a line.
int TextArea::index_for(const Colour& colour) {
    if (const int* const index = std::get_if<int>(&colour)) return *index;
    Entries taken = pen_.x == 0 ? Entries{} : ~Entries{};
    if (settings.shadow && &colour != &settings.colour) taken.set(index_for(settings.colour));
    return find_or_borrow_entry(*scene_, std::get<Rgb444>(colour), taken);
}

}  // namespace flip98
