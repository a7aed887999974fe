// Which memory an operation touches, and its beginning alone.
#pragma once

#include "flip98/machine/operation.hpp"

namespace flip98::inspector {

struct Extent {
    Address lowest{0};
    int bytes = 0;

    bool overlaps(Extent other) const {
        return bytes > 0 && other.bytes > 0 && (holds(other.lowest) || other.holds(lowest));
    }
    bool holds(Address address) const {
        return static_cast<int>((address.linear() - lowest.linear()) & Address::highest) < bytes;
    }
};

struct Footprint {
    Extent read;
    Extent written;
};

Footprint footprint_of(const Operation& operation);

/// 0 unless it is a string instruction or a masked row.
int words_of(const Operation& operation);

/// Such an operation, stopped after so many words.
Operation first_words_of(const Operation& operation, int words);

}  // namespace flip98::inspector
