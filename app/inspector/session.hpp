#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "flip98/app/file_watch.hpp"
#include "flip98/app/inspector/breaks.hpp"
#include "flip98/app/inspector/document.hpp"

namespace flip98::inspector {

/// VRAM, laid out like the screen, has a last line that is only partly there.
constexpr int vram_lines = divide_up(plane_bytes, row_bytes);

/// A dot of the screen, or of a page.
struct Pointer {
    std::optional<int> page;
    Point at{screen_width / 2, screen_height / 2};
};

/// A dot of VRAM, numbered from the first bit of its planes.
struct VramDot {
    int page;
    int number;

    int offset() const { return number / 8; }
    int word() const { return number / dots_per_word; }
    int bit() const { return 7 - number % 8; }
};

/// What only a window can do.
enum class WindowTask : std::uint8_t { none, close, full_screen, copy_command, type_break, type_settings };

/// Everything that the inspector shows and can be told to do, with no window.
class Session {
public:
    using Clock = Timeline::Clock;
    /// How many times slower than life.
    static constexpr std::array slownesses{1, 4, 16, 64, 256};

    /// The source must outlive it. Throws an Error for a source that cannot run, or a wrong option.
    Session(const Source& source, InspectOptions options);

    /// Plays, moves and reloads, for a short while. Gives true if it has more to do at once.
    bool tick(Clock::time_point now);
    /// Makes the move that was asked for, and the survey, however long they take.
    void settle();
    /// Whether a move is taking long enough to show its progress.
    bool replaying() const { return replaying_; }

    const Document& document() const { return *document_; }
    const SourceOptions& source_options() const { return document_->source->options(); }
    const Timeline& timeline() const { return document_->timeline; }
    /// For a move by hand.
    Timeline& paused();
    /// Changes whenever a picture may have.
    std::int64_t revision() const { return 2 * (revision_ + timeline().revision()) + (playing_ ? 1 : 0); }

    bool playing() const { return playing_; }
    void play_or_pause();
    int slowness() const { return slownesses[speed_]; }
    void slow_down(int steps);

    /// Stays where it is if only the machine or the parameters change. If the new one will not run, the old one stays.
    void open(SourceOptions options);
    void reload() { open(source_options()); }

    const std::vector<Break>& breaks() const { return breaks_; }
    /// Adds those in a list with commas, or takes away one that is there.
    void toggle_breaks(std::string_view list);
    void clear_breaks() { breaks_.clear(); }
    void find_break(Direction direction);
    /// Goes to the next operation of a script line.
    void find_line(const std::string& file, int line);

    const std::vector<Panel>& panels() const { return panels_; }
    /// The others close if there is no room for them.
    void show_panel(Panel panel);
    void toggle_panel(Panel panel);
    void keep_panels(const Layout& layout);

    /// A bit for each plane that the screen shows.
    unsigned planes_shown() const { return planes_shown_; }
    bool text_shown() const { return text_shown_; }
    bool writes_lit() const { return writes_lit_; }
    /// The page whose planes are shown apart.
    int page_of_planes() const { return chips().graphics.shown_page() ^ (planes_of_hidden_page_ ? 1 : 0); }
    void toggle_plane(int plane);
    void toggle_text();
    void toggle_lights();
    void toggle_page_of_planes();

    /// As they are now, with any edits.
    const Chips& chips() const { return edited() ? *edited_ : timeline().state().machine.chips(); }
    /// Edits are made on a copy, which the next move drops.
    bool edited() const { return edited_ && edited_at_ == timeline().moment(); }
    void flip_bit(int plane);
    void set_colour(int index, Rgb444 colour);
    void drop_edits();

    Pointer pointer() const { return hovered.value_or(pinned); }
    VramDot dot_at(Pointer pointer) const;
    void move_pointer(int right, int down);

    /// What is wrong with the latest source that was opened, or with its run.
    const std::string& error() const { return error_.empty() ? timeline().error() : error_; }

    Pointer pinned;
    std::optional<Pointer> hovered;
    int chosen_colour = 1;
    bool shows_help = false;
    WindowTask request = WindowTask::none;
    std::string notice;  ///< The answer to the latest action.

private:
    void play_on(Duration elapsed);
    void note_arrival();
    Timeline::Filter at_a_break() const;
    Chips& edit();

    InspectOptions options_;
    std::unique_ptr<Document> document_;
    FileWatch watch_;
    std::string error_;
    std::int64_t revision_ = 0;

    bool playing_ = false;
    int speed_ = 0;
    Time played_to_;
    std::optional<Clock::time_point> last_tick_;
    std::vector<Break> breaks_;
    enum class Sought : std::uint8_t { nothing, a_break, a_line } sought_ = Sought::nothing;
    bool replaying_ = false;

    std::vector<Panel> panels_{Panel::pages, Panel::planes};
    unsigned planes_shown_ = 15;
    bool text_shown_ = true;
    bool writes_lit_ = true;
    bool planes_of_hidden_page_ = false;

    std::unique_ptr<Chips> edited_;
    Moment edited_at_;
};

}  // namespace flip98::inspector
