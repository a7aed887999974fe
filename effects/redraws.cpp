#include "flip98/effects/redraws.hpp"

#include <bit>

#include "flip98/base/bits.hpp"
#include "flip98/effects/palette_plan.hpp"
#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

/// Each index goes home if its entry is free. If not, and it is in the way of another, it goes to a spare entry.
Redraw next_redraw(const Redraw& now, const Palette& colours, unsigned used, int entries) {
    unsigned taken = 0;
    for (int index = 0; index < entries; ++index) taken |= bit(used, index) ? 1U << now.indices[index] : 0;
    unsigned spare = ~(taken | used) & ((1U << entries) - 1);

    Redraw next = now;
    const auto move = [&](int index, int entry) {
        next.indices[index] = low_byte(entry);
        next.palette[entry] = colours[index];
    };
    for (int index = 0; index < entries; ++index) {
        if (!bit(used, index) || now.indices[index] == index) continue;
        if (!bit(taken, index) || now.palette[index] == colours[index]) {
            move(index, index);
        } else if (bit(used, now.indices[index]) && spare != 0) {
            move(index, std::countr_zero(spare));
            spare &= spare - 1;
        }
    }
    return next;
}

}  // namespace

std::vector<Redraw> redraws_to_own_indices(const Picture& picture, Redraw now, int entries) {
    const DotCounts dots = picture.dot_counts();
    const unsigned used = indices_where([&](int index) { return dots[index] > 0; });
    std::vector<Redraw> redraws;
    while ((used & indices_where([&](int index) { return now.indices[index] != index; })) != 0) {
        const Redraw next = next_redraw(now, picture.palette, used, entries);
        now = redraws.emplace_back(next.indices != now.indices ? next : Redraw{picture.palette, same_indices});
    }
    return redraws;
}

}  // namespace flip98
