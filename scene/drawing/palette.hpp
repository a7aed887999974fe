#pragma once

#include "flip98/scene/scene.hpp"

namespace flip98::drawing {

/// The palette as master.lib keeps it: sixteen colours, shown at a tone. Where something else has set the screen's
/// palette since, that is taken as the colours, at tone 100.
class TonedPalette {
public:
    static TonedPalette& of(Scene& scene);

    const Palette& colours() const { return colours_; }
    int tone() const { return tone_; }
    void set_colours(const Palette& colours);
    void set_tone(int tone);

private:
    Screen* screen_ = nullptr;
    Palette colours_{};
    int tone_ = 100;
    Palette sent_{};
};

}  // namespace flip98::drawing
