#include "flip98/app/inspector/panels/font.hpp"

#include <imgui.h>

#include <algorithm>
#include <cstring>

#include "flip98/base/utf8.hpp"
#include "flip98/effects/graphics/latin.hpp"

namespace flip98::inspector {
namespace {

using Halves = std::array<Glyph, 2>;

/// Strokes of one dot are lost on a projector. Gaps of one dot stay open, as does the one between letters.
Glyph emboldened(Glyph glyph) {
    for (std::uint8_t& line : glyph) line |= low_byte(line >> 1 & ~(line << 1) & ~1);
    return glyph;
}

Halves glyphs_of(const graphics::Letter& letter) {
    const CharacterGenerator generator{built_in_character_rom()};
    if (!letter.code.is_ank())
        return {generator.two_byte(letter.code, Half::left), generator.two_byte(letter.code, Half::right)};
    const Glyph& glyph = generator.ank(low_byte(letter.code.raw), false);
    return {emboldened(letter.latin ? graphics::latin_glyph(*letter.latin, glyph) : glyph)};
}

/// How much of a pixel the glyph covers, from 0 to 255. A dot is `eighths` eighths of a pixel wide.
unsigned coverage(const Halves& halves, int x, int y, int eighths) {
    const auto overlap = [&](int pixel, int dot) {
        return std::min(8 * pixel + 8, (dot + 1) * eighths) - std::max(8 * pixel, dot * eighths);
    };
    int covered = 0;
    for (int row = 8 * y / eighths; row * eighths < 8 * y + 8; ++row) {
        for (int column = 8 * x / eighths; column * eighths < 8 * x + 8; ++column) {
            if (bit(halves[column / 8][row], 7 - column % 8)) covered += overlap(x, column) * overlap(y, row);
        }
    }
    return covered * 255 / 64;
}

}  // namespace

void Font::need(std::string_view utf8) {
    while (const std::optional<utf8::Character> character = utf8::first(utf8)) {
        if (character->code > '~' && character->code <= 0xFFFF && beyond_ascii_.insert(character->code).second)
            complete_ = false;
        utf8.remove_prefix(character->bytes);
    }
}

Bitmap Font::make_atlas(float scale) {
    scale_ = scale;
    complete_ = true;
    const auto eighths = static_cast<int>(8 * scale);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.TexDesiredWidth = 1024;
    // An atlas must have one outline font. Its space is all that is taken from it, and that is replaced too.
    static constexpr std::array<ImWchar, 3> space{' ', ' ', 0};
    ImFontConfig config;
    config.SizePixels = 16 * scale;
    config.GlyphRanges = space.data();
    ImFont* const font = atlas.AddFontDefault(&config);

    std::vector<std::pair<int, Halves>> places;
    const auto add = [&](char32_t character) {
        const std::optional<graphics::Letter> letter = graphics::find_letter(character);
        if (!letter) return;
        const int width = letter->cells() * eighths;
        places.emplace_back(atlas.AddCustomRectFontGlyph(font, static_cast<ImWchar>(character), width, 2 * eighths,
                                                         static_cast<float>(width)),
                            glyphs_of(*letter));
    };
    for (char32_t character = ' '; character <= '~'; ++character) add(character);
    std::ranges::for_each(beyond_ascii_, add);

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    Bitmap bitmap{width, height};
    std::memcpy(bitmap.pixels.data(), pixels, sizeof(Pixel) * bitmap.pixels.size());
    for (const auto& [number, halves] : places) {
        const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(number);
        for (int y = 0; y < place.Height; ++y) {
            for (int x = 0; x < place.Width; ++x)
                bitmap.at(place.X + x, place.Y + y) = 0xFF'FFFF | coverage(halves, x, y, eighths) << 24;
        }
    }
    return bitmap;
}

}  // namespace flip98::inspector
