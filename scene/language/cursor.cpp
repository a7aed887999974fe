#include "flip98/scene/language/cursor.hpp"

#include <fmt/core.h>

#include "flip98/base/text.hpp"
#include "flip98/base/utf8.hpp"

namespace flip98::language {

bool Cursor::accept(std::string_view characters) {
    Cursor ahead = *this;
    for (const char character : characters) {
        if (!ahead.accept(character)) return false;
    }
    *this = ahead;
    return true;
}

std::string Cursor::take_name() {
    constexpr std::size_t longest = 200;
    const Cursor start = *this;
    std::string name{plain_name()};
    skip_ascii(name.size());
    while (at_letter() || at_digit()) take_character(name);
    if (name.size() > longest) start.fail(fmt::format("a name or number may have at most {} bytes", longest));
    return name;
}

std::string Cursor::take_word() {
    std::string word;
    while (!at_break()) take_character(word);
    return word;
}

std::string Cursor::cited() const {
    constexpr int longest = 40;
    if (at_end()) return "the end of the line";
    if (at_break()) return "a space";
    std::string word;
    for (Cursor ahead = *this; !ahead.at_break() && ahead.column_ < column_ + longest;) ahead.take_character(word);
    return fmt::format("'{}'", word);
}

void Cursor::take_character(std::string& word) {
    if (character_ == foreign) {
        word += raw();
    } else {
        word += character_;
    }
    advance();
}

void Cursor::look_closely() {
    // DOS editors leave a Ctrl-Z at the end of a file.
    if (character_ == '\t' || character_ == '\x1A') {
        character_ = ' ';
        return;
    }
    const std::optional<utf8::Character> character = utf8::first(rest_);
    if (!character) fail("these bytes are not UTF-8; say what the file is, as in --encoding cp932 for Shift-JIS");
    if (utf8::is_control(character->code)) {
        fail(fmt::format("remove the control character {:02X}h", static_cast<int>(character->code)));
    }
    length_ = character->bytes;
    character_ = foreign;
    const bool is_kana_or_kanji = character->code > 0x3000 && character->code < 0xA000;
    if (is_kana_or_kanji) return;
    const std::string narrow = narrowed(raw());
    if (narrow.size() == 1) character_ = narrow[0];
    if (raw() == "\uFEFF") character_ = ' ';  // Files that were joined have one in the middle.
}

}  // namespace flip98::language
