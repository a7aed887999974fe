#pragma once

#include <cstdint>

#include "flip98/effects/effect.hpp"
#include "flip98/machine/bus.hpp"
#include "flip98/vram/colour.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// How the drawing routines reach VRAM.
enum class Method : std::uint8_t { automatic, cpu, grcg, egc };

enum class LineMode : std::uint8_t {
    lines_400,
    lines_200,          ///< Rows 0 to 199, each shown twice.
    lines_200_striped,  ///< The same with the second showing black, as the BIOS sets it.
};

/// A colour laid over the whole palette, from level 0 (clear) to `opaque`.
struct Veil {
    static constexpr int opaque = 16;

    Rgb444 colour;
    int level = 0;
};

/// The period routines for pages, palette and scrolling, with what a program remembers of those write-only things.
/// It belongs to the stage, and so outlives effects and scenes.
class Screen {
public:
    Screen(Bus bus, const Palette& palette) : bus_{bus}, palette_{palette}, toned_{palette} {}

    Bus bus() const { return bus_; }
    const Equipment& equipment() const { return bus_.profile().equipment; }
    /// How many palette entries a dot can choose from.
    int colours() const { return equipment().analog_palette ? 1 << equipment().planes : 8; }
    int planes() const { return colours() == palette_size ? 4 : 3; }

    /// Throws an Error if the machine lacks the chip.
    void use_method(Method method);
    Method method() const { return method_; }

    bool has_back_page() const { return equipment().pages > 1; }
    /// Drawing goes to the front page unless this says otherwise. Set it back before any wait.
    void draw_on_back_page(bool back);
    void swap_pages();
    /// For effects that follow the beam. Show the front page again before any wait.
    void show_back_page(bool back) const;

    /// The palette as it would be without the tone and the veil.
    const Palette& palette() const { return palette_; }
    void set_palette(const Palette& palette);
    /// For effects that follow the beam: writes just the levels that differ, and remembers none. Go back to
    /// `palette()` before any wait.
    void show_colours(const Palette& shown, const Palette& wanted) const;
    /// master.lib's: 0 is black, 100 the palette itself and 200 white. It lasts from picture to picture.
    int tone() const { return tone_; }
    /// Sets both, and writes to the ports only if that shows.
    void adjust(const Palette& palette, int tone);
    /// Takes over the entries that have been written behind its back. They stay untoned until the next change.
    void adopt(const Palette& held);
    Veil veil() const { return veil_; }
    void set_veil(Veil veil);

    /// Which dot of VRAM is at the top left.
    Point origin() const { return origin_; }
    /// In the next blanking, has the GDC start at `origin` and wrap from line 399 to line 0. x is a multiple of 16.
    Effect scroll_to(Point origin);
    /// In the next blanking, gives the lines above `line` and the rest a start address each, so many words from
    /// their own. `scroll_to` ends it.
    Effect split_at(int line, int upper_words, int lower_words);
    bool scrolled() const { return origin_ != Point{} || split_.line > 0; }
    Effect set_gdc_clock(GdcClock clock);
    /// In the next blanking. The text layer keeps its 400 lines.
    Effect set_line_mode(LineMode mode) const;

    /// Waits for vertical sync, unless there is time enough left of this one to change page, palette and scroll.
    Wait blanking() const;

    /// If the beam would come to these words within `duration`, lets it pass first. A row drawn a plane at a time
    /// then never shows half done, in colours that belong to neither picture.
    void let_beam_pass(int first_word, int words, Duration duration) const;

private:
    struct Split {
        int line = 0;
        int upper_words = 0;
        int lower_words = 0;
    };

    int line_of(int word) const;
    void send_partitions(int first_start, int first_lines, int second_start) const;
    void send_palette(const Palette& wanted, const Palette* shown = nullptr) const;
    void send_to_gdc(std::uint8_t command, std::span<const std::uint8_t> parameters) const;

    Bus bus_;
    Method method_ = Method::automatic;
    std::uint8_t front_page_ = 0;
    bool on_back_page_ = false;
    Palette palette_;
    int tone_ = 100;
    Palette toned_;  ///< What was last sent, but for the veil.
    Veil veil_;
    Point origin_;
    Split split_;
};

/// Throws an Error if the machine lacks the chip for this method.
void require(Method method, const Profile& machine);

}  // namespace flip98
