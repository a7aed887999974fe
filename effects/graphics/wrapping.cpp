#include "flip98/effects/graphics/text.hpp"

namespace flip98::graphics {
namespace {

/// Japanese typesetting (kinsoku) keeps these from the start of a line, and those from its end.
constexpr std::u32string_view never_first =
    U"、。，．・：；？！゛゜ヽヾゝゞ々ー…‥〜～’”）〕］｝〉》」』】ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ｡｣､･ｰﾞﾟ,."
    U":;!?)]}";
constexpr std::u32string_view never_last = U"‘“（〔［｛〈《「『【｢([{";

bool is_among(std::u32string_view characters, const Letter& letter) {
    return characters.find(letter.character) != std::u32string_view::npos;
}

bool is_blank(const Letter& letter) { return letter.character == U' ' || letter.character == U'\t'; }

bool may_break_between(const Letter& before, const Letter& after) {
    if (is_blank(before) || is_blank(after)) return true;
    if (is_among(never_first, after) || is_among(never_last, before)) return false;
    return is_among(U"-–—", before) || before.character >= 0x3000 || after.character >= 0x3000;
}

/// How many letters go on the first line of a paragraph: one at least.
std::size_t fitting_letters(std::span<const Letter> text, int width, const TextStyle& style) {
    std::size_t fit = 0;
    for (std::int64_t end = -style.spacing; fit < text.size(); ++fit) {
        end += style.advance(text[fit]);
        if (end > width) break;
    }
    if (fit == text.size()) return fit;
    for (std::size_t at = fit; at > 0; --at) {
        if (may_break_between(text[at - 1], text[at])) return at;
    }
    return std::max<std::size_t>(fit, 1);
}

void wrap_paragraph(std::span<const Letter> text, int width, const TextStyle& style, std::vector<Text>& lines) {
    do {
        const std::size_t count = fitting_letters(text, width, style);
        Text& line = lines.emplace_back(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(count));
        text = text.subspan(count);
        while (!text.empty() && !line.empty() && is_blank(line.back())) line.pop_back();
        while (!text.empty() && is_blank(text[0])) text = text.subspan(1);
    } while (!text.empty());
}

}  // namespace

std::vector<Text> wrap(std::span<const Letter> text, int width, const TextStyle& style) {
    std::vector<Text> lines;
    for (auto first = text.begin();;) {
        const auto end = std::ranges::find_if(first, text.end(), &Letter::ends_line);
        wrap_paragraph({first, end}, width, style, lines);
        if (end == text.end()) return lines;
        first = end + 1;
    }
}

}  // namespace flip98::graphics
