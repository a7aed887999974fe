#include "flip98/effects/graphics/latin.hpp"

#include <algorithm>
#include <bit>

namespace flip98::graphics {
namespace {

enum class Place : std::uint8_t { above, below, across, turned };

struct Accent {
    char32_t combining;
    Place place;
    std::array<std::uint8_t, 3> lines;
    std::u32string_view letters;
    std::string_view bases;
};

constexpr auto accents = std::to_array<Accent>({
    {U'\u0300', Place::above, {0x20, 0x10}, U"ÀÈÌÒÙàèìòù", "AEIOUaeiou"},
    {U'\u0301', Place::above, {0x08, 0x10}, U"ÁÉÍÓÚÝáéíóúý", "AEIOUYaeiouy"},
    {U'\u0302', Place::above, {0x10, 0x28}, U"ÂÊÎÔÛâêîôû", "AEIOUaeiou"},
    {U'\u0303', Place::above, {0x32, 0x4C}, U"ÃÑÕãñõ", "ANOano"},
    {U'\u0304', Place::above, {0x00, 0x7C}, U"ĀĒĪŌŪāēīōū", "AEIOUaeiou"},
    {U'\u0308', Place::above, {0x28, 0x28}, U"ÄËÏÖÜŸäëïöüÿ", "AEIOUYaeiouy"},
    {U'\u030A', Place::above, {0x38, 0x28, 0x38}, U"Åå", "Aa"},
    {U'\u030C', Place::above, {0x28, 0x10}, U"ŠŽšž", "SZsz"},
    {U'\u0327', Place::below, {0x10, 0x30}, U"Çç", "Cc"},
    {U'\u0338', Place::across, {}, U"Øø", "Oo"},
    {0, Place::turned, {}, U"¡¿", "!?"},
});

/// What no letter of the ROM helps with: the lines from the top, in hexadecimal.
struct Sign {
    char32_t character;
    std::string_view lines;
};

constexpr auto signs = std::to_array<Sign>({
    {U'¤', "00000000824438444438448200000000"}, {U'¦', "00101010101000000010101010100000"},
    {U'©', "0000384482BAA2A2A2BA824438000000"}, {U'ª', "00700878887800F80000000000000000"},
    {U'«', "00000000001224489048241200000000"}, {U'®', "0000384482B2AAB2AAAA824438000000"},
    {U'¯', "00FE0000000000000000000000000000"}, {U'²', "00304808102078000000000000000000"},
    {U'³', "00700830080870000000000000000000"}, {U'µ', "0000000000848484848484CCB4828080"},
    {U'·', "00000000000000303000000000000000"}, {U'¸', "00000000000000000000000000001030"},
    {U'¹', "00206020202070000000000000000000"}, {U'º', "00708888887000F80000000000000000"},
    {U'»', "00000000009048241224489000000000"}, {U'¼', "0040C04042440810244C941E04040000"},
    {U'½', "0040C040424408102C528204081E0000"}, {U'¾', "00C0204022C40810244C941E04040000"},
    {U'Æ', "001E30305050505E90F09090909E0000"}, {U'Ð', "00784444424242F24242424444780000"},
    {U'Þ', "008080F88482828284F8808080800000"}, {U'ß', "003844444448584442424242524C0000"},
    {U'æ', "00000000006C9212127E9090926C0000"}, {U'ð', "00681028043C44828282828244380000"},
    {U'þ', "0080808080B8C48282828282C4B88080"}, {U'Œ', "007E90909090909E90909090907E0000"},
    {U'œ', "00000000006C9292929E9090926C0000"}, {U'€', "001C22404040FC40F8404040221C0000"},
    {U'•', "000000000000387C7C7C380000000000"}, {U'™', "00EA4E4E4A0000000000000000000000"},
});

struct Recipe {
    char32_t character;
    char base;
    const Accent* accent;
    const Sign* sign;
};

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all = [] {
        std::vector<Recipe> made;
        for (const Accent& accent : accents) {
            for (std::size_t at = 0; at < accent.letters.size(); ++at) {
                made.push_back({accent.letters[at], accent.bases[at], &accent, nullptr});
            }
        }
        for (const Sign& sign : signs) made.push_back({sign.character, ' ', nullptr, &sign});
        std::ranges::sort(made, {}, &Recipe::character);
        return made;
    }();
    return all;
}

int top_line(const Glyph& glyph) {
    int line = 0;
    while (line < cell_height - 1 && glyph[line] == 0) ++line;
    return line;
}

int bottom_line(const Glyph& glyph) {
    int line = cell_height - 1;
    while (line > 0 && glyph[line] == 0) --line;
    return line;
}

/// Takes out the line between `first` and `last` that is most like its neighbours, and lets those above drop.
void drop_line(Glyph& glyph, int first, int last) {
    const auto difference = [&](int line) {
        return std::popcount(low_byte(glyph[line] ^ glyph[line - 1])) +
               std::popcount(low_byte(glyph[line] ^ glyph[line + 1]));
    };
    int best = std::clamp(first, 1, cell_height - 2);
    for (int line = best; line <= std::min(last, cell_height - 2); ++line) {
        if (difference(line) < difference(best)) best = line;
    }
    std::shift_right(glyph.begin(), glyph.begin() + best + 1, 1);
    glyph[0] = 0;
}

/// A capital gives up lines to the accent, from its upper and lower halves in turn.
Glyph accented_above(Glyph glyph, char base, const Accent& accent) {
    constexpr int room = 3;
    if (base == 'i') {
        for (int line = top_line(glyph); line < cell_height / 2 && glyph[line] != 0; ++line) glyph[line] = 0;
    }
    for (int turn = 0; turn < room && top_line(glyph) < room; ++turn) {
        const int middle = cell_height / 2;
        turn % 2 == 0 ? drop_line(glyph, top_line(glyph) + 1, middle - 1)
                      : drop_line(glyph, middle, bottom_line(glyph) - 1);
    }
    const int top = std::max(top_line(glyph) - room - (accent.lines[2] != 0 ? 1 : 0), 0);
    for (int line = 0; line < room; ++line) glyph[top + line] |= accent.lines[line];
    return glyph;
}

Glyph accented(Glyph glyph, char base, const Accent& accent) {
    const int top = top_line(glyph);
    const int bottom = std::max(bottom_line(glyph), top + 1);
    Glyph result = glyph;
    switch (accent.place) {
        case Place::above: return accented_above(glyph, base, accent);
        case Place::below:
            for (int line = 0; line < 2; ++line) result[std::min(bottom + 1, 14) + line] |= accent.lines[line];
            break;
        case Place::across:
            for (int line = top; line <= std::min(bottom, cell_height - 1); ++line) {
                result[line] |= low_byte(2 << (12 * (line - top) + bottom - top) / (2 * (bottom - top)));
            }
            break;
        case Place::turned:
            result = {};
            for (int line = 1; line < cell_height; ++line) {
                for (int dot = 1; dot < 8; ++dot) {
                    if (bit(glyph[line], dot)) result[cell_height - line] |= low_byte(0x100 >> dot);
                }
            }
            break;
    }
    return result;
}

Glyph drawn(const Sign& sign) {
    const auto digit = [&](int at) { return sign.lines[at] - (sign.lines[at] >= 'A' ? 'A' - 10 : '0'); };
    Glyph glyph{};
    for (int line = 0; line < cell_height; ++line) glyph[line] = low_byte(digit(2 * line) << 4 | digit(2 * line + 1));
    return glyph;
}

}  // namespace

std::optional<Letter> find_latin(char32_t character) {
    const auto found = std::ranges::lower_bound(recipes(), character, {}, &Recipe::character);
    if (found == recipes().end() || found->character != character) return std::nullopt;
    return Letter{character, {low_word(found->base)}, low_byte(found - recipes().begin())};
}

std::optional<char32_t> with_accent(char32_t letter, char32_t combining) {
    const auto* const accent = std::ranges::find(accents, combining, &Accent::combining);
    if (accent == accents.end() || letter > U'z') return std::nullopt;
    const std::size_t at = accent->bases.find(static_cast<char>(letter));
    return at == std::string_view::npos ? std::nullopt : std::optional{accent->letters[at]};
}

Glyph latin_glyph(std::uint8_t latin, const Glyph& base) {
    const Recipe& recipe = recipes().at(latin);
    return recipe.sign ? drawn(*recipe.sign) : accented(base, recipe.base, *recipe.accent);
}

}  // namespace flip98::graphics
