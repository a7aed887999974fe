#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "flip98/media/image.hpp"

namespace flip98::reducing {

struct Shade {
    Rgba colour;
    float dots = 0;
};

/// Counts the colours of pictures, rounded to a lattice that has the 4096 among its points.
class ShadeTable {
public:
    struct Lattice {
        /// From one of the 16 levels to the next. 17 has every byte.
        int steps;
        std::size_t most_shades;
    };
    /// Each shade costs time, so a picture takes the finest lattice on which it has few enough. The last has no more.
    static constexpr std::array<Lattice, 4> lattices{{{17, 4096}, {4, 25'000}, {3, 25'000}, {2, 31 * 31 * 31}}};

    explicit ShadeTable(Lattice lattice);

    /// False if that makes too many shades.
    bool add(Rgba colour, int dots) {
        const std::uint32_t key = key_of(colour);
        Slot& slot = slots_[slot_of(key)];
        if (slot.key == 0) {
            slot = {key, static_cast<std::uint32_t>(keys_.size())};
            keys_.push_back(key);
            dots_.push_back(0);
        }
        dots_[slot.number] += dots;
        return keys_.size() <= most_shades_;
    }

    /// The place among `shades()` of a colour that was added.
    std::size_t number_of(Rgba colour) const { return slots_[slot_of(key_of(colour))].number; }

    std::size_t size() const { return keys_.size(); }
    std::vector<Shade> shades() const;

private:
    struct Slot {
        std::uint32_t key = 0;
        std::uint32_t number = 0;
    };

    /// The bytes of an opaque Rgba, so never zero.
    std::uint32_t key_of(Rgba colour) const {
        return rounded_[colour.red] | rounded_[colour.green] << 8 | rounded_[colour.blue] << 16 | 0xFF00'0000U;
    }

    std::size_t slot_of(std::uint32_t key) const {
        std::uint16_t slot = low_word(key * 0x9E37'79B1U >> 16);
        while (slots_[slot].key != key && slots_[slot].key != 0) ++slot;
        return slot;
    }

    std::size_t most_shades_;
    std::array<std::uint8_t, 256> rounded_{};
    std::vector<Slot> slots_ = std::vector<Slot>(1 << 16);
    std::vector<std::uint32_t> keys_;
    std::vector<std::int64_t> dots_;
};

/// Neighbouring shades merged into their means, just so far that at most `most` are left.
std::vector<Shade> merged(const std::vector<Shade>& shades, std::size_t most);

}  // namespace flip98::reducing
