// The loops that the bulk operations stand for.
#pragma once

#include "flip98/machine/bus.hpp"

namespace flip98::test {

/// As `perform`, but a bulk operation goes a word at a time. A download's data are added to `downloaded`.
inline Outcome perform_word_by_word(Bus bus, const Operation& operation, std::vector<std::uint8_t>& downloaded) {
    const auto repeat = [&](std::size_t words, auto turn) {
        bus.work({.repeats = 1});
        for (int at = 0; at < static_cast<int>(2 * words); at += 2) turn(at);
    };
    const auto word = [](std::span<const std::uint8_t> bytes, int at) { return load<std::uint16_t>(&bytes[at]); };
    Outcome outcome;
    std::visit(
        Overloaded{
            [&](const op::Fill& it) {
                repeat(it.words, [&](int at) { bus.write16(it.to + at, it.value, Instruction::rep_stos); });
            },
            [&](const op::Move& it) {
                repeat(it.words, [&](int at) {
                    const int along = at * static_cast<int>(it.direction);
                    bus.write16(it.to + along, bus.read16(it.from + along, Instruction::rep_movs), Instruction::same);
                });
            },
            [&](const op::Upload& it) {
                repeat(it.data.size() / 2,
                       [&](int at) { bus.write16(it.to + at, word(it.data, at), Instruction::rep_movs); });
            },
            [&](const op::Download& it) {
                repeat(it.words, [&](int at) {
                    const std::uint16_t read = bus.read16(it.from + at, Instruction::rep_movs);
                    bus.write16(address::main_memory, read, Instruction::same);
                    downloaded.insert(downloaded.end(), {low_byte(read), high_byte(read)});
                });
            },
            [&](const op::Blend& it) {
                for (int at = 0; at < std::ssize(it.data); at += 2) {
                    bus.work(blend_fetch);
                    const std::uint16_t old = bus.read16(it.at + at);
                    bus.work(blend_merge);
                    bus.write16(it.at + at, select(word(it.mask, at), word(it.data, at), old), Instruction::stos);
                }
            },
            [&](const auto&) { outcome = perform(bus, operation); },
        },
        operation);
    return outcome;
}

/// As `perform`, keeping a download's data likewise.
inline Outcome perform_in_bulk(Bus bus, const Operation& operation, std::vector<std::uint8_t>& downloaded) {
    const auto* download = std::get_if<op::Download>(&operation);
    if (!download) return perform(bus, operation);
    downloaded.resize(downloaded.size() + 2 * download->words);
    bus.download(download->from, std::span{downloaded}.last(2 * download->words));
    return {};
}

inline bool same_vram(const Machine& a, const Machine& b) {
    const auto same_page = [&](int page) { return a.chips().graphics.page(page) == b.chips().graphics.page(page); };
    return same_page(0) && same_page(1) && a.chips().text.codes == b.chips().text.codes;
}

}  // namespace flip98::test
