#include "flip98/effects/graphics/text.hpp"

#include <gmock/gmock.h>

#include <set>

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/glyphs.hpp"
#include "flip98/effects/graphics/latin.hpp"
#include "flip98/effects/graphics/text_layer.hpp"
#include "graphics/model.hpp"

namespace flip98::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> codes_of(std::string_view text) {
    std::vector<int> codes;
    for (const Letter& letter : spell(text)) codes.push_back(letter.code.raw);
    return codes;
}

TEST(Letters, HaveTheCodesOfTheManual) {
    EXPECT_THAT(codes_of("Aあ漢①ｱ\uE021"), ElementsAre(0x0041, 0x2204, 0x4114, 0x210D, 0x00B1, 0x2156));
    EXPECT_THAT(codes_of("熙≒─♥\uE000"), ElementsAre(0x2654, 0x6202, 0x240C, 0x00E9, 0x8056));
}

TEST(Letters, BothFormsOfASignAreOne) {
    EXPECT_EQ(codes_of("\u301C\u2212\u2014\u2016¢£¬¥"), codes_of("\uFF5E\uFF0D\u2015\u2225￠￡￢\\"));
    EXPECT_THAT(codes_of("¥￥"), ElementsAre(0x005C, 0x6F01));
    EXPECT_EQ(codes_of("か\u3099ホ\u309A\r\uFEFF"), codes_of("がポ"));
    EXPECT_EQ(spell("e\u0301").at(0).latin, spell("é").at(0).latin);
}

TEST(Letters, CurlyQuotesAreNarrowUnlessTheTextIsJapanese) {
    EXPECT_EQ(width_of(spell("“don’t”"), {}), 7 * 8);
    EXPECT_EQ(width_of(spell("“夜”"), {}), 3 * 16);
}

TEST(Letters, AllOfLatin1ShowsAndNoTwoLookAlike) {
    Modelled pc98{"ideal"};
    std::set<WideGlyph> seen{WideGlyph{}};
    for (char32_t character = 0x21; character <= 0xFF; ++character) {
        if ((character >= 0x7F && character <= 0xA0) || character == U'¥' || character == 0xAD) continue;
        ASSERT_TRUE(font_has(character)) << std::uint32_t{character};
        const Letter letter = find_letter(character).value_or(Letter{});
        EXPECT_LT(letter.latin.value_or(0), most_latin_letters);
        EXPECT_TRUE(seen.insert(read_glyph(pc98.screen, letter)).second) << std::uint32_t{character};
    }
}

TEST(Letters, WhatIsMissingIsNamedWithItsPlaceAndMend) {
    const auto missing = [](std::string_view text) { return first_missing(text).value_or(MissingCharacter{99, ""}); };
    EXPECT_FALSE(first_missing("Ça va?\tｶﾅ　㈱\n"));
    EXPECT_EQ(missing("あ한").offset, 3);
    EXPECT_THAT(missing("あ한").message, HasSubstr("'한' (U+D55C)"));
    EXPECT_THAT(missing("髙").message, HasSubstr("--font"));
    for (const char* bytes : {"\x82\xA0", "\xE3\x81", "\xC0\x80", "\xFF"}) {
        EXPECT_THAT(missing(bytes).message, HasSubstr("not UTF-8"));
    }
    EXPECT_THROW(spell("😀"), Error);
}

std::vector<std::u32string> wrapped(std::string_view text, int cells) {
    std::vector<std::u32string> lines;
    for (const Text& line : wrap(spell(text), 8 * cells, {})) {
        lines.emplace_back();
        for (const Letter& letter : line) lines.back() += letter.character;
    }
    return lines;
}

TEST(Wrapping, BreaksWhereAReaderExpects) {
    EXPECT_THAT(wrapped("one two  three", 7), ElementsAre(U"one two", U"three"));
    EXPECT_THAT(wrapped("well-known\n\n indent", 8), ElementsAre(U"well-", U"known", U"", U" indent"));
    EXPECT_THAT(wrapped("abcdefg", 3), ElementsAre(U"abc", U"def", U"g"));
    EXPECT_THAT(wrapped("あいう。えお", 6), ElementsAre(U"あい", U"う。え", U"お"));
    EXPECT_THAT(wrapped("あい「う」", 6), ElementsAre(U"あい", U"「う」"));
    EXPECT_THAT(wrapped("あい", 1), ElementsAre(U"あ", U"い"));
}

/// Straight from the ROM, with the weights worked out a dot at a time.
bool glyph_has(const Letter& letter, Weight weight, int x, int y) {
    if (weight == Weight::heavy) return glyph_has(letter, {}, x, y) || glyph_has(letter, {}, x - 1, y);
    if (weight != Weight::normal) {
        const auto has = [&](int at) {
            return glyph_has(letter, weight == Weight::bold ? Weight{} : Weight::heavy, at, y);
        };
        return has(x) || (has(x - 1) && !has(x + 1));
    }
    if (x < 0 || x >= 8 * letter.cells()) return false;
    static const auto rom = built_in_character_rom();
    const CharacterCode code = letter.code;
    return bit((code.is_ank() ? rom->ank[code.raw] : rom->two_byte[code.row()][code.cell()][x / 8])[y], 7 - x % 8);
}

std::vector<Point> dots_of_line(const Text& line, Point at, const TextStyle& style) {
    std::vector<Point> dots;
    if (style.align != Align::left) at.x -= width_of(line, style) / (style.align == Align::centre ? 2 : 1);
    for (const Letter& letter : line) {
        for_dots({0, 0, 18, 16}, [&](int x, int y) {
            if (!glyph_has(letter, style.weight, x, y)) return;
            for_dots({at.x + x * style.size, at.y + y * style.size, style.size, style.size},
                     [&](int dot_x, int dot_y) { dots.push_back({dot_x, dot_y}); });
        });
        at.x +=
            (8 * letter.cells() + std::array{0, 1, 1, 2}[static_cast<int>(style.weight)]) * style.size + style.spacing;
    }
    return dots;
}

TEST_P(EachCharger, TextIsTheRomsGlyphsInItsStyle) {
    const Text line = spell("W鬱①ｶ g");
    for (int trial = 0; trial < 32; ++trial) {
        TextStyle style{.colour = random.between(0, 15),
                        .weight = static_cast<Weight>(trial % 4),
                        .size = random.one_of({1, 1, 2, 3}),
                        .align = static_cast<Align>(trial % 3),
                        .spacing = random.one_of({0, 3, -4})};
        if (random.chance(40)) style.shadow = random.between(0, 15);
        if (random.chance(20)) style.outline = random.between(0, 15);
        const Canvas canvas = random_canvas();
        const Point at = random_point();
        run(put_text(canvas, line, at, style));

        const std::vector<Point> dots = dots_of_line(line, at, style);
        const auto layer = [&](int offset, int border, int colour) {
            for (const Point dot : dots) {
                for_dots({dot.x + offset - border, dot.y + offset - border, 1 + 2 * border, 1 + 2 * border},
                         [&](int x, int y) { plot(canvas, x, y, colour); });
            }
        };
        if (style.shadow) layer(style.size, style.outline ? 1 : 0, *style.shadow);
        if (style.outline) layer(0, 1, *style.outline);
        layer(0, 0, style.colour);
        ASSERT_TRUE(agrees()) << trial;
    }
}

TEST(TextInGraphics, LineEndsStartNewLines) {
    Modelled pc98{"ideal"};
    pc98.run(put_text(pc98.screen, spell("a\n\nb"), {9, 5}, {.leading = 4}));
    for (const Point dot : dots_of_line(spell("a"), {9, 5}, {})) pc98.plot(pc98.screen, dot.x, dot.y, 7);
    for (const Point dot : dots_of_line(spell("b"), {9, 45}, {})) pc98.plot(pc98.screen, dot.x, dot.y, 7);
    EXPECT_TRUE(pc98.agrees());
}

TEST_P(EachCharger, TheTextLayerShowsWhatGraphicsTextDoes) {
    WideGlyph pattern{};
    for (std::uint16_t& line : pattern) line = random.word();
    define_user_glyph(screen, 0, pattern);
    EXPECT_EQ(read_glyph(screen, spell("\uE000").at(0)), pattern);

    const Text line = spell("Aあ①ééè\uE000\uE000¿");
    for (int plane = 0; plane < screen.planes(); ++plane) bus.fill(address::planes[plane], 40 * 32, 0);
    run(put_text(screen, line, {24, 0}, {.colour = 6}));
    put_cells(screen, line, {3, 1}, {.colour = 6});
    const Frame& frame = next_frame();
    for_dots({0, 0, 200, 16}, [&](int x, int y) { ASSERT_EQ(frame.at(x, y + 16), frame.at(x, y)) << x << ", " << y; });
}

TEST(TextLayer, ClipsToTheScreenAndSetsAttributes) {
    Modelled pc98{"ideal"};
    const TextMemory& text = pc98.machine.chips().text;
    put_cells(pc98.screen, spell("あbい"), {-1, 0}, {.colour = 2, .reverse = true});
    put_cells(pc98.screen, spell("aあ"), {78, 1}, {.blink = true, .underline = true});
    fill_cells(pc98.screen, {77, 24, 9, 9}, spell("漢").at(0), {});
    EXPECT_THAT((std::vector<int>{text.codes.begin(), text.codes.begin() + 5}),
                ElementsAre(' ', 'b', 0x2404, 0x2484, ' '));
    EXPECT_THAT((std::vector<int>{&text.codes[158], &text.codes[161]}), ElementsAre('a', ' ', ' '));
    EXPECT_THAT((std::vector<int>{&text.codes[1997], &text.codes[2001]}), ElementsAre(0x4114, 0x4194, ' ', ' '));
    EXPECT_EQ(text.attributes[1].raw, 0x45);
    EXPECT_EQ(text.attributes[158].raw, 0xEB);
}

}  // namespace
}  // namespace flip98::test
