#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "flip98/effects/graphics/cels.hpp"
#include "flip98/effects/graphics/text.hpp"
#include "flip98/scene/commands/overdraw.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {

/// A prompt, for as long as a command waits at it.
class OpenPrompt {
public:
    OpenPrompt(Scene& scene, Prompt prompt);
    OpenPrompt(OpenPrompt&&) = delete;
    ~OpenPrompt() { scene_.host.input->close(); }

    std::optional<char32_t> key();
    Effect next_frame();
    int frames() const { return frames_; }
    /// Whether a blinking cursor shows in this frame.
    bool cursor_is_lit() const;

private:
    Scene& scene_;
    int frames_ = 0;
};

/// The rectangle of the graphics screen into which a script's lines are typed. It keeps what each line covers.
class TextArea {
public:
    /// A palette index, or a colour for which an entry is to be found.
    using Colour = std::variant<int, Rgb444>;

    struct Settings {
        Rect area{16, 16, 608, 368};
        int leading = 4;
        /// How many of every hundred dots behind the text are made black.
        int panel = 0;
        Duration letter_wait = Frames{2};
        Colour colour = Rgb444{15, 15, 15};
        std::optional<Colour> shadow;
        int size = 1;
        graphics::Weight weight = graphics::Weight::normal;
    };

    static TextArea& of(Scene& scene);

    Settings settings;

    /// From the start of a new line, a letter at a time. A full area is waited at and cleared, as by #page.
    Effect type(std::string utf8);
    /// With a blinking cursor after the text, if wanted.
    Effect wait_for_key(bool with_cursor = true, std::optional<Duration> limit = {});
    Effect turn_page();
    /// Leaves the panel.
    Effect clear();
    Effect clear_with_panel();
    /// Leaves the text and its panel where they are, and goes on at the top left.
    void start_afresh();
    /// The same when the whole screen has been drawn anew, and so the cursor has gone too.
    void forget_all();

    /// Before other drawing on the shown page, within the canvas's clip. Nothing if that is clear of the text.
    std::optional<Overdraw> watch(const graphics::Canvas& drawn_on) const;
    /// After it: what was drawn stays when the text is cleared. If no text or panel is left, it starts afresh.
    void keep_up_with(const Overdraw& drawing);

    // For menus, which are written at once.

    std::vector<graphics::Text> wrapped(std::string_view utf8, int indent);
    /// Turns the page if so many lines would not fit below the text.
    Effect make_room(std::size_t lines);
    Effect new_line();
    /// Replaces the latest line.
    Effect write(graphics::Text line, int indent = 0);
    /// Where the next letter would go, on the screen.
    Point pen() const { return {settings.area.x + pen_.x, settings.area.y + pen_.y}; }
    int letter_size() const { return graphics::cell_height * settings.size; }

    enum class Cursor : std::uint8_t { down, right, bar };
    /// It is a letter wide. It stays hidden during a transition.
    Effect show_cursor(Cursor shape, Point at);
    Effect hide_cursor();

private:
    struct Cover {
        graphics::SavedArea dots;
        Point origin;
    };

    Effect wait_for_transitions();
    void notice_new_picture();
    Effect lay_panel();
    Effect save(Cover& cover, Rect area);
    Effect restore(Cover cover);
    graphics::Canvas canvas(Point origin) const;
    graphics::TextStyle layout() const;
    graphics::TextStyle style();
    int index_for(const Colour& colour);

    Scene* scene_ = nullptr;
    std::vector<Cover> lines_;
    std::optional<Cover> under_panel_;
    Point pen_;
    int next_line_ = 0;
    int pictures_seen_ = 0;
    std::optional<Cover> under_cursor_;
    Point cursor_at_;
};

}  // namespace flip98
