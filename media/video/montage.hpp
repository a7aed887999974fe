#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "flip98/machine/frame.hpp"
#include "flip98/media/video/canvas.hpp"
#include "flip98/media/video/frame_painter.hpp"
#include "flip98/roms/character_rom.hpp"

namespace flip98 {

/// What one machine shows, and the line of text under it.
struct Panel {
    const Frame* frame = nullptr;
    std::string caption;
};

/// Frames side by side in a grid, in reading order. One frame with no caption is just that frame.
class Montage {
public:
    static constexpr int most_panels = 36;

    /// Throws an Error unless there are 1 to `most_panels`.
    explicit Montage(int panels = 1, bool captioned = false,
                     std::shared_ptr<const CharacterRom> font = built_in_character_rom());

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    /// Where a panel's frame is.
    Rect place_of(int panel) const;

    /// Writes bytes R, G, B, 255 for each dot, with `pitch` bytes from row to row. Throws an Error if they do not fit.
    void to_rgba(std::span<const Panel> panels, std::span<std::uint8_t> pixels, std::size_t pitch);
    /// The same picture for a still or a clip. It stays valid until the next call.
    const Canvas& draw(std::span<const Panel> panels);

private:
    /// Brings the canvas up to date, but for the frames.
    void draw_surround(std::span<const Panel> panels);
    Canvas caption_strip(std::string_view caption) const;

    std::shared_ptr<const CharacterRom> font_;
    int columns_;
    int caption_zoom_;
    int caption_height_;
    Size size_;
    Canvas canvas_;
    std::vector<FramePainter> painters_;
    std::vector<std::string> captions_;
};

}  // namespace flip98
