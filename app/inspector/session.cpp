#include "flip98/app/inspector/session.hpp"

#include <algorithm>

#include "flip98/app/shell_line.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98::inspector {
namespace {

using namespace std::chrono_literals;

Point point_named(const std::string& text) {
    const std::optional<Rect> dot = parse_rectangle(folded(text) + ",1,1");
    if (!dot) throw UsageError{"--dot must be X,Y on the 640x400 screen, not '{}'", text};
    return {dot->x, dot->y};
}

}  // namespace

Session::Session(const Source& source, InspectOptions options)
    : options_{std::move(options)},
      document_{std::make_unique<Document>(std::shared_ptr<const Source>{std::shared_ptr<void>{}, &source}, options_)},
      watch_{source.files()},
      playing_{!options_.frame && !options_.line} {
    std::vector<Panel> asked =
        options_.panels.empty() ? document_->text.panels_asked_for() : panels_named(options_.panels);
    if (!asked.empty()) panels_ = std::move(asked);
    if (!options_.dot.empty()) pinned.at = point_named(options_.dot);
    for (const std::string& list : options_.breaks) {
        for (const std::string& text : split_list(list)) breaks_.emplace_back(text);
    }
    const std::int64_t frame = options_.frame.value_or(0);
    if (playing_) {
        document_->timeline.go_to(Time{});
    } else {
        document_->timeline.go_to(options_.line ? end_of_line(frame, *options_.line) : end_of_frame(frame));
    }
}

bool Session::tick(Clock::time_point now) {
    if (watch_.saved(now)) reload();
    const auto elapsed = std::min<Clock::duration>(now - std::exchange(last_tick_, now).value_or(now), 100ms);
    Timeline& timeline = document_->timeline;
    if (playing_ && !timeline.moving()) play_on(elapsed);
    replaying_ = !timeline.work(Clock::now() + 60ms);
    if (replaying_) return true;
    note_arrival();
    return timeline.survey_ahead(Clock::now() + (playing_ ? 4ms : 25ms)) && !playing_;
}

void Session::settle() {
    document_->timeline.arrive();
    note_arrival();
    document_->timeline.survey_ahead(Clock::time_point::max());
}

void Session::play_on(Duration elapsed) {
    Timeline& timeline = document_->timeline;
    if (timeline.at_end()) {
        // An effect goes round and round, so that a change to it is seen. A script's end is there to be read.
        playing_ = false;
        if (source_options().script.name.empty()) play_or_pause();
        return;
    }
    played_to_ += elapsed / slowness();
    const Time goal = slowness() <= 16 ? end_of_frame(frame_at(played_to_)) : end_of_line(line_at(played_to_));
    // A flash takes two changes, and any panel can flash, so the whole window changes five times a second at most.
    const Duration least_step = source_options().calm ? Duration{200ms} / slowness() : Duration{};
    if (goal <= timeline.moment().time + least_step) return;
    if (breaks_.empty()) {
        timeline.go_to(goal);
        return;
    }
    timeline.run_to(goal, at_a_break());
    sought_ = Sought::a_break;
}

void Session::note_arrival() {
    if (!edited()) edited_.reset();
    const Sought sought = std::exchange(sought_, Sought::nothing);
    if (sought == Sought::a_line) notice = timeline().found() ? "" : "That line does nothing on the bus from here on";
    if (sought != Sought::a_break) return;
    if (timeline().found()) {
        notice = "Stopped at a break";
        playing_ = false;
    } else if (!playing_) {
        notice = "There is no further break that way";
    }
}

Timeline& Session::paused() {
    playing_ = false;
    sought_ = Sought::nothing;
    return document_->timeline;
}

void Session::play_or_pause() {
    if (playing_ || timeline().moving()) {
        paused().cancel();
        return;
    }
    if (timeline().at_end()) document_->timeline.go_to(Time{});
    played_to_ = timeline().target();
    playing_ = true;
}

void Session::slow_down(int steps) {
    speed_ = std::clamp(speed_ + steps, 0, static_cast<int>(slownesses.size()) - 1);
    played_to_ = timeline().target();
}

void Session::open(SourceOptions options) {
    const bool is_other =
        options.script.name != source_options().script.name || options.effect.name != source_options().effect.name;
    // Whoever is watching a script's end wants to see its new end, which may be a little later.
    const Time time = is_other ? Time{} : timeline().target() + (timeline().at_end() ? 30s : 0s);
    try {
        SourceOptions as_before = options;
        as_before.effect.settings = source_options().effect.settings;
        const bool only_settings = options.effect.settings != as_before.effect.settings &&
                                   command_line_for(as_before) == command_line_for(source_options());
        auto source = std::make_shared<const Source>(
            only_settings ? document_->source->with_settings(options.effect.settings) : Source{std::move(options)});
        if (!is_other) watch_ = FileWatch{source->files()};  // It may name a file that is still to come.
        auto document = std::make_unique<Document>(std::move(source), is_other ? InspectOptions{} : options_);
        std::vector<Panel> asked = document->text.panels_asked_for();
        if (!asked.empty() && (is_other || asked != document_->text.panels_asked_for())) panels_ = std::move(asked);
        revision_ += timeline().revision() + 1;
        document_ = std::move(document);
    } catch (const Error& error) {
        error_ = error.what();
        return;
    }
    error_.clear();
    edited_.reset();
    sought_ = Sought::nothing;
    if (is_other) {
        options_ = {};
        breaks_.clear();
        watch_ = FileWatch{document_->source->files()};
        playing_ = true;
    }
    notice = "Opened " + document_->title();
    played_to_ = time;
    document_->timeline.show_text(text_shown_);
    document_->timeline.go_to(time);
}

void Session::toggle_breaks(std::string_view list) {
    try {
        for (const std::string& text : split_list(list)) {
            const Break named{text};
            if (std::erase(breaks_, named) == 0) breaks_.push_back(named);
        }
    } catch (const Error& error) {
        notice = error.what();
    }
}

Timeline::Filter Session::at_a_break() const {
    return [breaks = breaks_](const Event& event) {
        return std::ranges::any_of(breaks, [&](const Break& one) { return one.matches(event.operation); });
    };
}

void Session::find_break(Direction direction) {
    if (breaks_.empty()) {
        notice = "Press K to set a break first";
        return;
    }
    paused().find(direction, at_a_break());
    sought_ = Sought::a_break;
}

void Session::find_line(const std::string& file, int line) {
    paused().find(Direction::up, [file, line, &recording = timeline().recording()](const Event& event) {
        return event.author.line == line && recording.name_of(event.author) == file;
    });
    sought_ = Sought::a_line;
}

void Session::show_panel(Panel panel) {
    std::erase(panels_, panel);
    panels_.push_back(panel);
}

void Session::toggle_panel(Panel panel) {
    if (std::erase(panels_, panel) == 0) panels_.push_back(panel);
}

void Session::keep_panels(const Layout& layout) {
    std::erase_if(panels_,
                  [&](Panel panel) { return std::ranges::count(layout.column, panel, &PlacedPanel::panel) == 0; });
}

void Session::toggle_plane(int plane) {
    planes_shown_ ^= 1U << plane;
    ++revision_;
}

void Session::toggle_text() {
    text_shown_ = !text_shown_;
    document_->timeline.show_text(text_shown_);
}

void Session::toggle_lights() {
    writes_lit_ = !writes_lit_;
    ++revision_;
}

void Session::toggle_page_of_planes() {
    planes_of_hidden_page_ = !planes_of_hidden_page_;
    ++revision_;
}

Chips& Session::edit() {
    paused().cancel();
    if (!edited()) edited_ = std::make_unique<Chips>(chips());
    edited_at_ = timeline().moment();
    ++revision_;
    return *edited_;
}

void Session::flip_bit(int plane) {
    if (plane >= chips().equipment.planes) return;
    const VramDot dot = dot_at(pointer());
    edit().graphics.page(dot.page).plane(plane)[dot.offset()] ^= low_byte(1U << dot.bit());
}

void Session::set_colour(int index, Rgb444 colour) {
    PaletteRegisters& palette = edit().palette;
    if (palette.analog()) {
        int number = 0;
        for (const std::uint8_t value : {low_byte(index), colour.green, colour.red, colour.blue})
            palette.write(number++, value);
        return;
    }
    if (index >= 8) return;
    const auto& high_halves = PaletteRegisters::digital_index;
    const auto number = static_cast<int>(std::ranges::find(high_halves, index % 4) - high_halves.begin());
    const int shift = index < 4 ? 4 : 0;
    palette.write(number, low_byte(select(7 << shift, nearest_digital(colour) << shift, int{palette.read(number)})));
}

void Session::drop_edits() {
    edited_.reset();
    ++revision_;
}

VramDot Session::dot_at(Pointer pointer) const {
    const auto [x, y] = pointer.at;
    if (pointer.page) return {*pointer.page, std::min(y * screen_width + x, Authorship::page_dots - 1)};
    const LineSource& line = timeline().study().lines[y];
    return {line.page, (line.word * dots_per_word + x) % Authorship::page_dots};
}

void Session::move_pointer(int right, int down) {
    pinned = pointer();
    hovered.reset();
    pinned.at = {std::clamp(pinned.at.x + right, 0, screen_width - 1),
                 std::clamp(pinned.at.y + down, 0, (pinned.page ? vram_lines : screen_height) - 1)};
}

}  // namespace flip98::inspector
