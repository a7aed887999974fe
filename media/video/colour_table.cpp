#include "flip98/media/video/colour_table.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace flip98 {

void ColourSet::add(std::span<const ColourCode> dots) {
    std::uint8_t* __restrict const has = has_.data();
#pragma GCC unroll 8
    for (const ColourCode code : dots) has[code] = 1;
}

bool ColourSet::includes(const ColourSet& other) const {
    return std::ranges::equal(has_, other.has_, std::greater_equal{});
}

int ColourSet::size() const { return std::accumulate(has_.begin(), has_.end(), 0); }

std::vector<ColourCode> ColourSet::codes() const {
    std::vector<ColourCode> codes;
    for (ColourCode code = 0; code <= see_through; ++code) {
        if (has_[code] != 0) codes.push_back(code);
    }
    return codes;
}

ColourTable::ColourTable(const ColourSet& colours) : codes_{colours.codes()} {
    if (codes_.back() == see_through) std::ranges::rotate(codes_, codes_.end() - 1);
    for (int index = 0; index < size(); ++index) index_of_[codes_[index]] = low_byte(index);
}

Bytes ColourTable::rgb() const {
    Bytes levels;
    for (const ColourCode code : codes_) {
        for (const int shift : {0, 8, 16}) levels.push_back(low_byte(pixel_of(colour_of(code)) >> shift));
    }
    return levels;
}

void ColourTable::write_indices(std::span<const ColourCode> dots, std::uint8_t* __restrict indices) const {
#pragma GCC unroll 8
    for (const ColourCode code : dots) *indices++ = index_of_[code];
}

Canvas in_fewer_colours(Canvas canvas, int count) {
    std::vector<int> dots_in(colour_codes);
    for (const ColourCode code : canvas.dots()) ++dots_in[code];
    // In columns, so that the loop below becomes vector code.
    std::vector<ColourCode> codes;
    std::vector<float> dots;
    for (ColourCode code = 0; code < colour_codes; ++code) {
        if (dots_in[code] == 0) continue;
        codes.push_back(code);
        dots.push_back(static_cast<float>(dots_in[code]));
    }
    std::vector<std::int16_t> errors(codes.size(), distance({}, {15, 15, 15}) + 1);
    std::vector<ColourCode> nearest(codes.size());
    std::vector<float> losses = dots;

    for (int entry = 0; entry < count; ++entry) {
        const ColourCode kept = codes[std::ranges::max_element(losses) - losses.begin()];
        for (std::size_t at = 0; at < codes.size(); ++at) {
            const auto error = static_cast<std::int16_t>(distance(colour_of(codes[at]), colour_of(kept)));
            nearest[at] = select(low_word(error < errors[at] ? 0xFFFF : 0), kept, nearest[at]);
            errors[at] = std::min(error, errors[at]);
            losses[at] = dots[at] * static_cast<float>(errors[at]);
        }
    }
    std::vector<ColourCode> shown_as(colour_codes);
    for (std::size_t at = 0; at < codes.size(); ++at) shown_as[codes[at]] = nearest[at];
    for (ColourCode& code : canvas.dots()) code = shown_as[code];
    return canvas;
}

}  // namespace flip98
