// String instructions and the masked row. Between two events that could tell the difference, a stretch of words is
// charged in one step and moved in one block. The word that meets an event goes the ordinary way.
#include <algorithm>
#include <optional>

#include "flip98/base/error.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98 {
namespace {

constexpr Work rep_prefix{.repeats = 1};

/// A run that is longer than short asks whether the beam is near its next words, rather than stopping at every line.
constexpr int longest_short_run = 8;
constexpr int look_ahead_words = 512;

/// Up to this many words are quicker one by one than as a block.
constexpr int longest_single_run = 2;

[[noreturn]] void refuse_words(std::int64_t words) {
    throw Error{"a string instruction moves 0 to {} words, not {}", Bus::most_words, words};
}

[[noreturn]] void refuse_bytes(std::size_t bytes) {
    throw Error{"word data must have an even length, not {} bytes", bytes};
}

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
    struct Access {
        Address first;
        CpuCost instruction;
        CpuCost work{};  ///< Since the access before.
    };

    /// Turns that can be done as one block, as far as their addresses go.
    struct Stretch {
        PlaneAddress from{};
        PlaneAddress to{};
        int most_turns;
    };

    int words;
    std::optional<Access> read;
    std::optional<Access> write;
    Direction direction = Direction::up;
    bool stores = false;  ///< It writes to main memory.

    int bytes_along(int turn) const { return 2 * turn * static_cast<int>(direction); }
    bool writes_odd() const { return write && write->first.odd(); }

    /// Odd reads alternate in cost, and the EGC takes an odd word as two bytes, so those go one at a time.
    [[gnu::always_inline]] Stretch stretch_at(int turn, const Chips& chips) const {
        const bool egc = chips.graphics.route() == GraphicsMemory::Route::egc;
        const bool in_blocks = !(read && read->first.odd()) && !(writes_odd() && egc);
        Stretch stretch{.most_turns = in_blocks ? words - turn : 0};
        if (read) stretch.from = chips.locate(read->first + bytes_along(turn));
        if (write) stretch.to = chips.locate(write->first + bytes_along(turn));
        if (read) stretch.most_turns = std::min(stretch.most_turns, words_in_plane(stretch.from, direction));
        if (write) stretch.most_turns = std::min(stretch.most_turns, words_in_plane(stretch.to, direction));
        return stretch;
    }
};

/// `block(memory, from, to, first, count)` moves the data of several turns. `single(bus, bytes along)` does one whole.
template <typename Block, typename Single>
[[gnu::always_inline]] inline void Bus::repeat(const Loop& loop, Block block, Single single) const {
    if (loop.words <= longest_single_run) {
        for (int turn = 0; turn < loop.words; ++turn) single(unlogged(), loop.bytes_along(turn));
        return;
    }
    Machine& machine = *machine_;
    for (int done = 0; done < loop.words;) {
        auto [from, to, most] = loop.stretch_at(done, machine.chips_);
        Time deadline = machine.deadline_;
        if (loop.write && most > longest_short_run && deadline < machine.phase_end_) {
            most = std::min(most, look_ahead_words);
            deadline = machine.deadline_for(to.offset + std::min(0, loop.bytes_along(most - 1)), 2 * most);
        }

        const Duration read_cost = machine.graphics_read_cost_;
        const Duration write_cost =
            loop.writes_odd() ? machine.costs_at(address::planes[0]).split_write : machine.graphics_write_cost_;
        const Duration posting = machine.costs_.posting;
        const int count = machine.clock_.repeat(most, deadline, [&](CpuClock& clock) {
            Time start;
            if (loop.read) {
                clock.spend(loop.read->work);
                start = clock.access(loop.read->instruction, read_cost);
            }
            if (loop.write) {
                clock.spend(loop.write->work);
                start = clock.access(loop.write->instruction, write_cost, posting);
            }
            if (loop.stores) start = clock.access({}, machine.costs_.main_memory.write, posting);
            return start;
        });
        if (count > 0) {
            block(machine.chips_.graphics, from, to, done, count);
        } else {
            single(unlogged(), loop.bytes_along(done));
        }
        done += std::max(count, 1);
    }
}

void Bus::fill(Address to, int words, std::uint16_t value) const {
    const Loop loop{.words = checked_words(words), .write = {{to, costs().of_writing(Instruction::rep_stos)}}};
    record(op::Fill{to, words, value});
    machine_->clock_.spend(costs().of_doing(rep_prefix));
    repeat(
        loop,
        [&](GraphicsMemory& memory, PlaneAddress, PlaneAddress at, int, int count) { memory.fill(at, count, value); },
        [&](Bus bus, int along) { bus.write16(to + along, value, Instruction::rep_stos); });
}

void Bus::move(Address to, Address from, int words, Direction direction) const {
    const Loop loop{checked_words(words), {{from, costs().of_reading(Instruction::rep_movs)}}, {{to, {}}}, direction};
    record(op::Move{to, from, words, direction});
    machine_->clock_.spend(costs().of_doing(rep_prefix));
    repeat(
        loop,
        [&](GraphicsMemory& memory, PlaneAddress source, PlaneAddress target, int, int count) {
            memory.move(target, source, count, direction);
        },
        [&](Bus bus, int along) {
            bus.write16(to + along, bus.read16(from + along, Instruction::rep_movs), Instruction::same);
        });
}

void Bus::upload(Address to, std::span<const std::uint8_t> data) const {
    const Loop loop{.words = words_in(data), .write = {{to, costs().of_writing(Instruction::rep_movs)}}};
    record(op::Upload{to, data});
    machine_->clock_.spend(costs().of_doing(rep_prefix));
    repeat(
        loop,
        [&](GraphicsMemory& memory, PlaneAddress, PlaneAddress at, int first, int count) {
            memory.upload(at, data.subspan(2 * first, 2 * count));
        },
        [&](Bus bus, int along) { bus.write16(to + along, load<std::uint16_t>(&data[along]), Instruction::rep_movs); });
}

void Bus::download(Address from, std::span<std::uint8_t> data) const {
    const Loop loop{
        .words = words_in(data), .read = {{from, costs().of_reading(Instruction::rep_movs)}}, .stores = true};
    record(op::Download{from, loop.words});
    machine_->clock_.spend(costs().of_doing(rep_prefix));
    repeat(
        loop,
        [&](GraphicsMemory& memory, PlaneAddress at, PlaneAddress, int first, int count) {
            memory.download(at, data.subspan(2 * first, 2 * count));
        },
        [&](Bus bus, int along) {
            store(&data[along], bus.read16(from + along, Instruction::rep_movs));
            bus.write16(address::main_memory, 0, Instruction::same);
        });
}

void Bus::blend(Address at, std::span<const std::uint8_t> data, std::span<const std::uint8_t> mask) const {
    if (mask.size() != data.size()) throw Error{"a masked row needs as many bytes of mask as of data"};
    const Loop loop{words_in(data),
                    {{at, costs().of_reading(Instruction::get), costs().of_doing(blend_fetch)}},
                    {{at, costs().of_writing(Instruction::stos), costs().of_doing(blend_merge)}}};
    record(op::Blend{at, data, mask});
    repeat(
        loop,
        [&](GraphicsMemory& memory, PlaneAddress, PlaneAddress target, int first, int count) {
            memory.blend(target, data.subspan(2 * first, 2 * count), mask.subspan(2 * first, 2 * count));
        },
        [&](Bus bus, int along) {
            bus.work(blend_fetch);
            const std::uint16_t old = bus.read16(at + along);
            bus.work(blend_merge);
            const auto word = [&](std::span<const std::uint8_t> bytes) { return load<std::uint16_t>(&bytes[along]); };
            bus.write16(at + along, select(word(mask), word(data), old), Instruction::stos);
        });
}

}  // namespace flip98
