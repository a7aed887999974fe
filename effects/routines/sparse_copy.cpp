#include <algorithm>
#include <bit>

#include "flip98/base/error.hpp"
#include "flip98/effects/routines/choice.hpp"
#include "flip98/effects/routines/drawing.hpp"

namespace flip98 {
namespace {

/// The GRCG is set up once for a band of rows, which is small enough to be drawn between two passes of the beam.
constexpr int most_rows_in_band = MaskedRuns::most_words / row_words;
constexpr int most_words_in_band = 96;

/// A run of whole words that is at least this long is stored without a charger.
constexpr int shortest_solid_run = 4;

/// A bit for each word of a row in which the mask takes some dots, and for each in which it takes all.
struct RowWords {
    std::uint64_t touched = 0;
    std::uint64_t solid = 0;

    explicit RowWords(const DotRow& mask) {
        for (int first = 0; first < row_words; first += 4) {
            const auto four = load<std::uint64_t>(&mask[2 * first]);
            if (four == 0) continue;
            touched |= not_zero(four) << first;
            solid |= (not_zero(~four) ^ 15) << first;
        }
    }

    /// Bit n is set if word n of the four is not 0.
    static std::uint64_t not_zero(std::uint64_t four) {
        constexpr std::uint64_t low_bits = in_all_planes(0x7FFF);
        const std::uint64_t tops = (((four & low_bits) + low_bits) | four) & ~low_bits;
        return (tops >> 15) * 0x0001'0002'0004'0008 >> 48 & 15;
    }
};

/// Calls `action(run)` for each run of set bits.
template <typename Action>
void for_each_run(std::uint64_t words, int y, Action action) {
    for_each_bit_run(words, [&](int first, int count) { action(WordRun{y * row_words + first, count}); });
}

}  // namespace

Effect sparse_copy(Screen& screen, const Picture& picture, const Mask& mask) {
    if (picture.width() != screen_width || picture.height() != screen_height || mask.rows.size() != screen_height) {
        throw Error{"a sparse copy needs a 640x400 picture and a mask of 400 rows"};
    }
    const std::span dots{reinterpret_cast<const std::uint8_t*>(mask.rows.data()), sizeof(DotRow) * screen_height};
    const bool in_bands = screen.method() == Method::automatic && screen.equipment().charger != Charger::none;
    Pen pen = take_pen(screen, choose_method(screen, Method::cpu));
    Pen band_pen{screen, in_bands ? Method::grcg : Method::cpu};
    const auto draw = [&](WordRun run) { pen.draw(MaskedRow::of(picture, run, &dots[2 * run.first_word])); };

    MaskedRuns band;
    for (int y = 0; y < screen_height; ++y) {
        RowWords row{mask.rows[y]};
        for_each_run(in_bands ? row.solid : row.touched, y, [&](WordRun run) {
            if (in_bands && run.words < shortest_solid_run) return;
            draw(run);
            row.touched &= ~(((std::uint64_t{1} << run.words) - 1) << run.first_word % row_words);
        });
        for_each_run(row.touched, y, [&](WordRun run) { band.add(run, dots); });
        const bool band_ends = band.words() >= most_words_in_band || y % most_rows_in_band == most_rows_in_band - 1;
        if (!band_ends) continue;
        if (band.words() > 0) band_pen.draw_runs(picture, band, dots);
        band.clear();
        co_await screen.bus().give_way();
    }
    pen.put_down();
}

}  // namespace flip98
