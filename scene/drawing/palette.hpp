#pragma once

#include "flip98/scene/scene.hpp"

namespace flip98::drawing {

/// The palette as master.lib keeps it: sixteen colours, shown at a tone. A new picture brings its own, at tone 100.
class TonedPalette {
public:
    static TonedPalette& of(Scene& scene);

    const Palette& colours() const { return colours_; }
    int tone() const { return tone_; }
    /// The entry that an `ink_of` stands for.
    int entry_for(int ink) const;
    void set_colours(const Palette& colours);
    void set_tone(int tone);

private:
    Screen* screen_ = nullptr;
    Palette colours_{};
    int tone_ = 100;
    Palette sent_{};
    int pictures_shown_ = 0;
};

namespace option {
/// A palette entry, or a colour for which the nearest entry is taken.
CommandArgument ink(std::string_view name);
}  // namespace option

/// An entry as it is, and a colour as 16 + 0xRGB, so that it can be looked for in the palette of a later moment.
int ink_of(const CommandValues& values, CommandValues::Key key);
constexpr int white_ink = palette_size + 0xFFF;

}  // namespace flip98::drawing
