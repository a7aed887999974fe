#include "flip98/scene/language/glyph_check.hpp"

#include "flip98/base/utf8.hpp"
#include "flip98/effects/graphics/letters.hpp"

namespace flip98::language {

void GlyphCheck::require(std::string_view text, Cursor start) {
    if (has_each(text)) return;
    // The font may still have what two of them make together.
    const std::optional<graphics::MissingCharacter> missing = graphics::first_missing(text, font_);
    if (!missing) return;
    while (start.peek() != 0 && !text.substr(missing->offset).starts_with(start.raw())) start.advance();
    start.fail(missing->message);
}

bool GlyphCheck::has_each(std::string_view text) {
    while (const std::optional<utf8::Character> character = utf8::first(text)) {
        const char32_t code = character->code;
        if (code >= found_.size() || (!found_[code] && !graphics::font_has(code, font_))) return false;
        found_[code] = true;
        text.remove_prefix(character->bytes);
    }
    return text.empty();
}

}  // namespace flip98::language
