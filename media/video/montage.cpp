#include "flip98/media/video/montage.hpp"

#include <algorithm>
#include <cmath>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

constexpr int panel_gap = 8;
constexpr Size glyph_size{8, 16};
constexpr ColourCode surround_colour = 0x222;
constexpr ColourCode caption_colour = 0xFFF;

Canvas surround(Size size) {
    Canvas canvas{size};
    std::ranges::fill(canvas.dots(), surround_colour);
    return canvas;
}

int columns_for(int panels) {
    if (panels < 1 || panels > Montage::most_panels) {
        throw Error{"1 to {} machines can be shown side by side, not {}", Montage::most_panels, panels};
    }
    return static_cast<int>(std::ceil(std::sqrt(panels)));
}

std::vector<Glyph> glyphs_of(std::string_view text, const CharacterRom& font) {
    std::vector<Glyph> glyphs;
    for (const std::uint8_t byte : text) {
        if (byte < 0x80 || byte >= 0xC0) glyphs.push_back(font.ank[byte < 0x80 ? byte : '?']);
    }
    return glyphs;
}

Canvas lettering(std::span<const Glyph> glyphs) {
    Canvas canvas = surround({static_cast<int>(glyphs.size()) * glyph_size.width, glyph_size.height});
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            if (bit(glyphs[x / 8][y], 7 - x % 8)) canvas.row(y)[x] = caption_colour;
        }
    }
    return canvas;
}

}  // namespace

Montage::Montage(int panels, bool captioned, std::shared_ptr<const CharacterRom> font)
    : font_{std::move(font)},
      columns_{columns_for(panels)},
      caption_zoom_{columns_ > 2 ? 2 : 1},  // A wide grid is seen scaled down.
      caption_height_{captioned ? caption_zoom_ * (glyph_size.height + 8) : 0},
      captions_(panels) {
    const Rect last = place_of(panels - 1);
    size_ = {place_of(columns_ - 1).x + screen_width, last.y + screen_height + caption_height_};
    for (int panel = 0; panel < panels; ++panel) painters_.emplace_back(Point{place_of(panel).x, place_of(panel).y});
}

Rect Montage::place_of(int panel) const {
    return {panel % columns_ * (screen_width + panel_gap),
            panel / columns_ * (screen_height + caption_height_ + panel_gap), screen_width, screen_height};
}

void Montage::to_rgba(std::span<const Panel> panels, std::span<std::uint8_t> pixels, std::size_t pitch) {
    if (panels.size() == 1 && size_ == Size{screen_width, screen_height}) {
        panels.front().frame->to_rgba(pixels, pitch);
        return;
    }
    const std::size_t row_size = std::size_t{4} * width();
    if (pitch < row_size || pixels.size() < pitch * (height() - 1) + row_size) {
        throw Error{"{}x{} dots do not fit in {} bytes with {} to a row", width(), height(), pixels.size(), pitch};
    }
    draw_surround(panels);
    const auto from = [&](Rect area) { return pixels.subspan(area.y * pitch + 4 * area.x); };
    const auto copy_surround = [&](Rect area) {
        if (area.width > 0 && area.height > 0) canvas_.cropped(area).to_rgba(from(area), pitch);
    };
    for (int panel = 0; panel < std::ssize(panels); ++panel) {
        const Rect place = place_of(panel);
        panels[panel].frame->to_rgba(from(place), pitch);

        const int right = place.x + screen_width;
        const int bottom = place.y + screen_height;
        const bool ends_row = panel + 1 == std::ssize(panels) || right == width();
        copy_surround({right, place.y, ends_row ? width() - right : panel_gap, screen_height});
        if (ends_row) copy_surround({0, bottom, width(), std::min(caption_height_ + panel_gap, height() - bottom)});
    }
}

const Canvas& Montage::draw(std::span<const Panel> panels) {
    draw_surround(panels);
    for (std::size_t panel = 0; panel < panels.size(); ++panel) painters_[panel].paint(*panels[panel].frame, canvas_);
    return canvas_;
}

void Montage::draw_surround(std::span<const Panel> panels) {
    if (panels.size() != painters_.size()) throw Error{"a montage of {} was given {}", painters_.size(), panels.size()};
    if (canvas_.size() != size_) canvas_ = surround(size_);
    for (int panel = 0; panel < std::ssize(panels); ++panel) {
        if (caption_height_ == 0 || panels[panel].caption == captions_[panel]) continue;
        captions_[panel] = panels[panel].caption;
        canvas_.draw(caption_strip(captions_[panel]), {place_of(panel).x, place_of(panel).y + screen_height});
    }
}

/// Captions start at the left, so that a running clock does not make the name before it move.
Canvas Montage::caption_strip(std::string_view caption) const {
    const int margin = glyph_size.width;
    const std::size_t room = (screen_width - 2 * margin) / glyph_size.width;
    std::vector<Glyph> glyphs = glyphs_of(caption, *font_);
    glyphs.resize(std::min(glyphs.size(), room));
    const int zoom = glyphs.size() * caption_zoom_ <= room ? caption_zoom_ : 1;

    Canvas strip = surround({screen_width, caption_height_});
    if (!glyphs.empty())
        strip.draw(lettering(glyphs), {margin, (caption_height_ - zoom * glyph_size.height) / 2}, zoom);
    return strip;
}

}  // namespace flip98
