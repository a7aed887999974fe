// String instructions and the masked row. Between two events that could tell the difference, a stretch of words is
// charged in one step and moved in one block. The word that meets an event goes the ordinary way.
#include <algorithm>
#include <functional>
#include <optional>

#include "flip98/base/error.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98 {
namespace {

/// A long run asks whether the beam is near this many of its next words, rather than stopping at every line.
constexpr int look_ahead_words = 512;

[[noreturn]] void refuse_words(std::int64_t words) {
    throw Error{"a string instruction moves 0 to {} words, not {}", Bus::most_words, words};
}

[[noreturn]] void refuse_bytes(std::size_t bytes) {
    throw Error{"word data must have an even length, not {} bytes", bytes};
}

[[noreturn]] void refuse_mask() { throw Error{"a masked row needs as many bytes of mask as of data"}; }

std::uint16_t word_at(std::span<const std::uint8_t> bytes, int at) { return load<std::uint16_t>(&bytes[at]); }

int checked_words(std::int64_t words) {
    if (words < 0 || words > Bus::most_words) refuse_words(words);
    return static_cast<int>(words);
}

int words_in(std::span<const std::uint8_t> data) {
    if (data.size() % 2 != 0) refuse_bytes(data.size());
    return checked_words(std::ssize(data) / 2);
}

/// How many whole words lie in the plane from here on.
int words_in_plane(PlaneAddress at, Direction direction) {
    if (at.plane == Chips::no_plane || at.offset == plane_bytes - 1) return 0;
    return direction == Direction::up ? (plane_bytes - at.offset) / 2 : at.offset / 2 + 1;
}

}  // namespace

/// A loop whose every turn reads a word, writes one, or does both.
struct Bus::Loop {
    /// Turns that can be done as one block, as far as their addresses go.
    struct Stretch {
        PlaneAddress from{};
        PlaneAddress to{};
        int most_turns;
    };

    int words;
    std::optional<Address> read;
    std::optional<Address> write;
    Direction direction = Direction::up;

    int bytes_along(int turn) const { return 2 * turn * static_cast<int>(direction); }
    bool writes_odd() const { return write && write->odd(); }

    /// Odd reads alternate in cost, and the EGC takes an odd word as two bytes, so those go one at a time.
    [[gnu::always_inline]] Stretch stretch_at(int turn, const Chips& chips) const {
        const bool egc = chips.graphics.route() == GraphicsMemory::Route::egc;
        const bool in_blocks = !(read && read->odd()) && !(writes_odd() && egc);
        Stretch stretch{.most_turns = in_blocks ? words - turn : 0};
        if (read) stretch.from = chips.locate(*read + bytes_along(turn));
        if (write) stretch.to = chips.locate(*write + bytes_along(turn));
        if (read) stretch.most_turns = std::min(stretch.most_turns, words_in_plane(stretch.from, direction));
        if (write) stretch.most_turns = std::min(stretch.most_turns, words_in_plane(stretch.to, direction));
        return stretch;
    }
};

/// `turn_of(costs)` picks what a turn takes. `block(memory, from, to, first, count)` moves the data of several turns.
/// `single(bus, bytes along)` does one whole.
template <typename TurnOf, typename Block, typename Single>
[[gnu::always_inline]] inline void Bus::repeat(const Loop& loop, TurnOf turn_of, Block block, Single single) const {
    Machine& machine = *machine_;
    for (int done = 0; done < loop.words;) {
        auto [from, to, most] = loop.stretch_at(done, machine.chips_);
        Time deadline = machine.quiet_until_;
        if (loop.write && machine.deadline_ < deadline) {
            most = std::min(most, look_ahead_words);
            deadline = machine.deadline_for(to.offset + std::min(0, loop.bytes_along(most - 1)), 2 * most);
        }
        const int count = machine.clock_.repeat(turn_of(*machine.loop_costs_), most, deadline);
        if (count > 0) [[likely]] {
            block(machine.chips_.graphics, from, to, done, count);
        } else {
            single(unlogged(), loop.bytes_along(done));
        }
        done += std::max(count, 1);
    }
}

void Bus::fill(Address to, int words, std::uint16_t value) const {
    const Loop loop{.words = checked_words(words), .write = to};
    record(op::Fill{to, words, value});
    machine_->clock_.spend(machine_->loop_costs_->prefix);
    repeat(
        loop, [&](const LoopCosts& turns) -> const Turn& { return turns.fill[to.linear() % 2]; },
        [&](GraphicsMemory& memory, PlaneAddress, PlaneAddress at, int, int count) { memory.fill(at, count, value); },
        [&](Bus bus, int along) { bus.write_anywhere({to + along, value, Width::word, Instruction::rep_stos}); });
}

void Bus::move(Address to, Address from, int words, Direction direction) const {
    const Loop loop{checked_words(words), from, to, direction};
    record(op::Move{to, from, words, direction});
    machine_->clock_.spend(machine_->loop_costs_->prefix);
    repeat(
        loop, [&](const LoopCosts& turns) -> const Turn& { return turns.move[to.linear() % 2]; },
        [&](GraphicsMemory& memory, PlaneAddress source, PlaneAddress target, int, int count) {
            memory.move(target, source, count, direction);
        },
        [&](Bus bus, int along) {
            const std::uint32_t word = bus.read_anywhere({from + along, Width::word, Instruction::rep_movs});
            bus.write_anywhere({to + along, word, Width::word, Instruction::same});
        });
}

void Bus::upload(Address to, std::span<const std::uint8_t> data) const {
    const Loop loop{.words = words_in(data), .write = to};
    record(op::Upload{to, data});
    machine_->clock_.spend(machine_->loop_costs_->prefix);
    repeat(
        loop, [&](const LoopCosts& turns) -> const Turn& { return turns.upload[to.linear() % 2]; },
        [&](GraphicsMemory& memory, PlaneAddress, PlaneAddress at, int first, int count) {
            memory.upload(at, data.subspan(2 * first, 2 * count));
        },
        [&](Bus bus, int along) {
            bus.write_anywhere({to + along, word_at(data, along), Width::word, Instruction::rep_movs});
        });
}

void Bus::download(Address from, std::span<std::uint8_t> data) const {
    const Loop loop{.words = words_in(data), .read = from};
    record(op::Download{from, loop.words});
    machine_->clock_.spend(machine_->loop_costs_->prefix);
    repeat(
        loop, [](const LoopCosts& turns) -> const Turn& { return turns.download; },
        [&](GraphicsMemory& memory, PlaneAddress at, PlaneAddress, int first, int count) {
            memory.download(at, data.subspan(2 * first, 2 * count));
        },
        [&](Bus bus, int along) {
            store(&data[along], low_word(bus.read_anywhere({from + along, Width::word, Instruction::rep_movs})));
            bus.write_anywhere({address::main_memory, 0, Width::word, Instruction::same});
        });
}

void Bus::blend(Address at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask) const {
    if (mask.size() != data.size()) refuse_mask();
    const Loop loop{words_in(data), at, at};
    record(op::Blend{at, data, mask});
    repeat(
        loop, [](const LoopCosts& turns) -> const Turn& { return turns.blend; },
        [&](GraphicsMemory& memory, PlaneAddress, PlaneAddress target, int first, int count) {
            memory.blend(target, data.subspan(2 * first, 2 * count), mask.subspan(2 * first, 2 * count));
        },
        [&](Bus bus, int along) {
            bus.work(blend_fetch);
            const std::uint16_t old = low_word(bus.read_anywhere({at + along, Width::word, Instruction::get}));
            bus.work(blend_merge);
            const std::uint16_t word = select(word_at(mask, along), word_at(data, along), old);
            bus.write_anywhere({at + along, word, Width::word, Instruction::stos});
        });
}

void Bus::stamp(Address plane, const MaskedRuns& runs, std::span<const std::uint8_t> dots) const {
    const WordRun extent = runs.extent();
    const std::span masks = runs.masks();
    if (2 * (extent.first_word + extent.words) > std::ssize(dots)) {
        throw Error{"the runs of a stamp must lie within its {} bytes of dots", dots.size()};
    }
    std::array<std::uint8_t, 2 * MaskedRuns::most_words> buffer;
    const std::span data = std::span{buffer}.first(masks.size());
    combine_bytes(masks, dots.data() + 2 * extent.first_word, data.data(), std::bit_and{});

    // In RMW mode a word of 0 changes nothing, so the gaps between the runs can go with them as one block.
    Machine& machine = *machine_;
    const PlaneAddress first = machine.chips_.locate(plane + 2 * extent.first_word);
    if (log_ == nullptr && machine.chips_.graphics.route() == GraphicsMemory::Route::grcg_rmw && !plane.odd() &&
        words_in_plane(first, Direction::up) >= std::max(extent.words, 1)) {
        CpuClock clock = machine.clock_;
        const LoopCosts& turns = *machine.loop_costs_;
        for (const WordRun run : runs.runs()) clock.take(turns.run[run.words - 1]);
        if (machine.skip_to(clock, first.offset, 2 * extent.words)) {
            machine.chips_.graphics.upload(first, data);
            return;
        }
    }
    for (const auto [first_word, words] : runs.runs()) {
        const std::span run = data.subspan(2 * (first_word - extent.first_word), 2 * words);
        if (words > longest_unrolled_run) {
            upload(plane + 2 * first_word, run);
        } else {
            for (int at = 0; at < 2 * words; at += 2) write16(plane + 2 * first_word + at, word_at(run, at));
        }
    }
}

}  // namespace flip98
