#include "flip98/app/inspector/history/authorship.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace flip98::inspector {

void Authorship::note_write(Extent extent, Author author, const Chips& chips, int charged_planes) {
    settle(chips);
    const int page = chips.graphics.accessed_page();
    const bool plain = chips.graphics.route() == GraphicsMemory::Route::plain;
    Words all{page, plane_words, 0, author};
    for (int done = 0; done < extent.bytes;) {
        const Address address = extent.lowest + done;
        const PlaneAddress at = chips.locate(address);
        const int end = std::min(at.offset + extent.bytes - done, plane_bytes);
        done += end - at.offset;
        if (at.plane != Chips::no_plane) {
            for (int word = at.offset / 2; word < divide_up(end, 2); ++word) {
                writers_[page * plane_words + word] = author;
                written_[page * plane_words + word] |= low_byte(plain ? 1 << at.plane : charged_planes);
            }
            all.first = std::min(all.first, at.offset / 2);
            all.end = std::max(all.end, divide_up(end, 2));
        } else if (address + -at.offset == address::text) {
            for (int offset = at.offset; offset < std::min(end, TextMemory::bytes); ++offset)
                text_writers_[offset / 2 % TextMemory::cells] = author;
        }
    }
    unsettled_ = all;
}

void Authorship::note_gdc(bool draws, Author author, const Chips& chips) {
    if (draws) drawing_by_gdc_ = author;
    settle(chips);
}

void Authorship::settle(const Chips& chips) {
    settle_write(chips);
    settle_gdc(chips);
}

void Authorship::begin_frame() { std::ranges::fill(written_, 0); }

void Authorship::settle_write(const Chips& chips) {
    if (unsettled_) compare(*unsettled_, chips);
    unsettled_.reset();
}

void Authorship::settle_gdc(const Chips& chips) {
    if (!drawing_by_gdc_) return;
    constexpr int stretch = 256;
    for (const int page : {0, 1}) {
        for (int plane = 0; plane < plane_count; ++plane) {
            const std::uint8_t* const now = chips.graphics.page(page).plane(plane);
            for (int first = 0; first < plane_words; first += stretch) {
                if (std::memcmp(now + 2 * first, seen_[page].plane(plane) + 2 * first, 2 * stretch) != 0)
                    compare({page, first, first + stretch, *drawing_by_gdc_}, chips);
            }
        }
    }
    if (chips.graphics_gdc.next_event() == never) drawing_by_gdc_.reset();
}

void Authorship::compare(const Words& words, const Chips& chips) {
    for (int word = words.first; word < words.end; ++word) {
        const Quad dots = chips.graphics.page(words.page).read<std::uint16_t>(2 * word);
        const Quad changed = dots ^ seen_[words.page].read<std::uint16_t>(2 * word);
        if (changed == 0) continue;
        seen_[words.page].write<std::uint16_t>(2 * word, dots);

        const int at = words.page * plane_words + word;
        writers_[at] = words.author;
        for (int plane = 0; plane < plane_count; ++plane)
            written_[at] |= low_byte(word_of(changed, plane) != 0 ? 1 << plane : 0);
        for (unsigned left = swap_bytes(in_any_plane(changed)); left != 0; left &= left - 1)
            changers_[at * dots_per_word + 15 - std::countr_zero(left)] = words.author;
    }
}

}  // namespace flip98::inspector
