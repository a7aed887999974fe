#include "flip98/media/colours/census.hpp"

#include <algorithm>

namespace flip98::reducing {
namespace {

/// Eight dots at a time, as in art they are often the same as the eight before, dithered or not.
std::array<int, 256> count_entries(std::span<const std::uint8_t> dots) {
    // Four counts in turn: in a run of one index, each addition would wait for the one before.
    std::array<std::array<int, 256>, 4> counts{};
    const std::size_t whole = dots.size() / 8 * 8;
    for (std::size_t start = 0, end = 8; start < whole; start = end, end += 8) {
        const auto eight = load<std::uint64_t>(&dots[start]);
        while (end < whole && load<std::uint64_t>(&dots[end]) == eight) end += 8;
        for (int dot = 0; dot < 8; ++dot) counts[dot % 4][dots[start + dot]] += static_cast<int>((end - start) / 8);
    }
    for (const std::uint8_t index : dots.subspan(whole)) ++counts[0][index];
    for (int i = 0; i < 256; ++i) counts[0][i] += counts[1][i] + counts[2][i] + counts[3][i];
    return counts[0];
}

}  // namespace

/// Calls `visit(colour, dots)` for dots that are alike, until it gives false.
template <typename Visit>
bool Census::each_run(Visit visit) const {
    for (std::size_t entry = 0; entry < image_->palette().size(); ++entry) {
        if (entry_dots_[entry] > 0 && !visit(image_->palette()[entry], entry_dots_[entry])) return false;
    }
    if (image_->indexed()) return true;
    const std::span<const std::uint8_t> bytes = image_->bytes();
    for (std::size_t start = 0, end = 4; start < bytes.size(); start = end, end += 4) {
        const auto stored = load<std::uint32_t>(&bytes[start]);
        while (end < bytes.size() && load<std::uint32_t>(&bytes[end]) == stored) end += 4;
        if (!visit(std::bit_cast<Rgba>(stored), static_cast<int>((end - start) / 4))) return false;
    }
    return true;
}

Census::Census(const Image& image, const ColourRules& rules) : image_{&image}, rules_{&rules} {
    if (image.indexed()) entry_dots_ = count_entries(image.bytes());
    each_run([&](Rgba colour, int dots) {
        if (needs_no_colour(colour, rules)) {
            has_holes_ = true;
        } else {
            colour_dots_[hardware_number(wanted_colour(colour, rules))] += dots;
        }
        return true;
    });
}

bool Census::add_to(ShadeTable& table) const {
    return each_run([&](Rgba colour, int dots) {
        return needs_no_colour(colour, *rules_) || table.add(wanted_colour(colour, *rules_), dots);
    });
}

std::vector<Shade> hardware_shades(std::span<const Census> censuses) {
    std::vector<Shade> shades;
    for (int number = 0; number < colour_codes; ++number) {
        float dots = 0;
        for (const Census& census : censuses) dots += static_cast<float>(census.dots_by_colour()[number]);
        if (dots > 0) shades.push_back({to_rgba(colour_of(low_word(number))), dots});
    }
    return shades;
}

ShadeTable stored_shades(std::span<const Census> censuses) {
    for (std::size_t lattice = 0;; ++lattice) {
        ShadeTable table{ShadeTable::lattices.at(lattice)};
        if (std::ranges::all_of(censuses, [&](const Census& census) { return census.add_to(table); })) return table;
    }
}

}  // namespace flip98::reducing
