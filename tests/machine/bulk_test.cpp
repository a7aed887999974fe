#include "support/frames.hpp"
#include "support/scratch.hpp"
#include "support/word_by_word.hpp"

namespace flip98::test {
namespace {

/// Two machines that get the same operations: one in bulk, the other word by word.
class Twins {
public:
    Twins(std::string_view model, unsigned seed) : random_{seed}, bulk_{model}, single_{model} {
        for (const int page : {1, 0}) {
            out8(0xA6, page);
            for (const Address plane : address::planes) both(op::Upload{plane, data_});
        }
    }

    void choose_mode() {
        const Charger charger = bulk_.machine.profile().equipment.charger;
        const bool egc = charger == Charger::egc && random_.chance(60);
        out8(0xA6, random_.chance(20) ? 1 : 0);
        out8(0x7C, egc ? 0x80 : random_.one_of({0x00, 0x80, 0xC0}) | random_.between(0, 15));
        for (int plane = 0; plane < 4; ++plane) out8(0x7E, random_.byte());
        for (const int value : {0x07, egc ? 0x05 : 0x04, 0x06}) out8(0x6A, value);
        if (egc) choose_egc_registers();
        if (random_.chance(20)) disturb_the_gdc();
        both(Work{.registers = random_.between(0, 40'000)});
    }

    void do_a_bulk_operation() {
        const int words = random_.one_of({random_.between(0, 4), random_.between(5, 90), random_.between(500, 2500)});
        const Address to = some_address();
        const Address from =
            random_.chance(60) ? to + random_.between(-90, 90) * random_.one_of({1, 2, 2, 2}) : some_address();
        const auto some_data = [&] { return std::span{data_}.subspan(random_.between(0, 999), 2 * words); };
        const Direction direction =
            random_.chance(80) ? egc_direction_ : random_.one_of({Direction::up, Direction::down});
        both(random_.one_of<Operation>({op::Fill{to, words, random_.word()}, op::Move{to, from, words, direction},
                                        op::Move{to, from, words, direction}, op::Upload{to, some_data()},
                                        op::Download{to, words}, op::Blend{to, some_data(), some_data()}}));
        // What the operation leaves in the shifter and the pattern register shows in the accesses after it.
        both(op::Write{to, random_.word(), random_.one_of({Width::word, Width::word, Width::byte}), Instruction::put});
        both(op::Read{from, Width::word, Instruction::get});
    }

    void stamp() {
        const std::vector<std::uint8_t> masks = random_.bytes(2 * MaskedRuns::most_words + 200);
        MaskedRuns runs;
        for (int word = random_.between(0, 99), end = word + random_.between(0, 280); word < end;) {
            const WordRun run{word, random_.one_of({1, 2, 3, 4, random_.between(1, 40)})};
            runs.add(run, masks);
            word += run.words + random_.between(0, 30);
        }
        if (random_.chance(60)) out8(0x7C, 0xC0 | random_.between(0, 15));
        const Address plane = some_address();
        bulk_.bus.stamp(plane, runs, data_);
        for (const auto [first, words] : runs.runs()) {
            if (words > 3) single_.bus.work({.repeats = 1});
            for (int at = 2 * first; at < 2 * (first + words); at += 2) {
                single_.bus.write16(plane + at, load<std::uint16_t>(&masks[at]) & load<std::uint16_t>(&data_[at]),
                                    words > 3 ? Instruction::rep_movs : Instruction::put);
            }
        }
    }

    void write_together() {
        if (random_.chance(70)) out8(0x7C, 0);
        const Address at = some_address();
        const int words = random_.between(0, 40);
        const auto data = std::span{data_}.subspan(random_.between(0, 999), 2 * words);
        const auto mask = std::span{data_}.subspan(random_.between(0, 999), 2 * words);
        const auto writes = [&, calls = random_.byte()](auto& bus) {
            if (bit(calls, 0)) bus.write8(at + 1, low_byte(calls), Instruction::movs);
            if (bit(calls, 1)) bus.blend(at + 2, data, mask);
            if (bit(calls, 2)) bus.upload(at + 0x8000, data);
            if (bit(calls, 3)) bus.fill(at + 40, words, calls);
            if (bit(calls, 4)) bus.write16(at + -80, calls, Instruction::put);
        };
        bulk_.bus.together(writes);
        writes(single_.bus);
    }

    testing::AssertionResult agree() {
        if (bulk_.bus.now() != single_.bus.now()) return testing::AssertionFailure() << "in time";
        if (!same_vram(bulk_.machine, single_.machine)) return testing::AssertionFailure() << "in VRAM";
        if (std::exchange(bulk_read_, {}) != std::exchange(single_read_, {}))
            return testing::AssertionFailure() << "in what was read";
        while (!bulk_.machine.advance({})) {
            if (single_.machine.advance({}) ||
                digest_of(bulk_.machine.take_frame()) != digest_of(single_.machine.take_frame())) {
                return testing::AssertionFailure() << "in a frame";
            }
        }
        return testing::AssertionSuccess();
    }

private:
    void both(const Operation& operation) {
        const std::uint32_t bulk_value = perform_in_bulk(bulk_.bus, operation, bulk_read_).value;
        bulk_read_.insert(bulk_read_.end(), {low_byte(bulk_value), high_byte(bulk_value)});
        const std::uint32_t value = perform_word_by_word(single_.bus, operation, single_read_).value;
        single_read_.insert(single_read_.end(), {low_byte(value), high_byte(value)});
    }

    void out8(int port, int value) { both(op::Out{Port{low_word(port)}, low_word(value), Width::byte}); }
    void out16(int port, int value) { both(op::Out{Port{low_word(port)}, low_word(value), Width::word}); }

    void choose_egc_registers() {
        out16(0x4A2, 0);
        out16(0x4A8, random_.chance(50) ? 0xFFFF : random_.word());
        out16(0x4A0, random_.chance(70) ? 0xFFF0 : random_.word());
        for (const int port : {0x4A2, 0x4A6, 0x4AA}) out16(port, random_.word());
        out16(0x4A4, random_.one_of<int>({0x28F0, 0x0CF0, random_.word(), 0x0800 | (random_.word() & 0x27FF)}));
        egc_direction_ = random_.one_of({Direction::up, Direction::down});
        out16(0x4AC, (egc_direction_ == Direction::down ? 0x1000 : 0) | (random_.chance(25) ? 0 : random_.byte()));
        out16(0x4AE, random_.one_of({15, 639, random_.between(0, 70), random_.between(0, 4095)}));
    }

    /// Other partitions and pitch, and a fill that runs beside the CPU.
    void disturb_the_gdc() {
        out8(0xA2, 0x70);
        for (const int byte : {0, random_.between(0, 63), 0, random_.between(0, 20), 0, random_.between(0, 63)})
            out8(0xA0, byte);
        out8(0xA2, 0x47);
        out8(0xA0, random_.one_of({40, 40, 0, 13, 200}));
        out8(0xA2, 0x4C);
        for (const int byte : {0x02, 0xFF, 0x03}) out8(0xA0, byte);
        out8(0xA2, 0x21);
        for (const int byte : {0xFF, 0xFF}) out8(0xA0, byte);
    }

    /// Often near the beam or a plane's end; sometimes odd, or not graphics at all.
    Address some_address() {
        const int beam = 80 * Beam::at(bulk_.bus.now()).line + random_.between(-400, 1600);
        const int offset = random_.one_of(
            {beam, beam, random_.between(0, 32767), random_.between(-60, 60), 32768 - random_.between(0, 200)});
        const Address window = random_.chance(5) ? Address{0xA0000} : address::planes[random_.between(0, 3)];
        return window + (random_.chance(15) ? offset : offset & ~1);
    }

    Random random_;
    std::vector<std::uint8_t> data_ = random_.bytes(32768);
    Pc98 bulk_;
    Pc98 single_;
    std::vector<std::uint8_t> bulk_read_;
    std::vector<std::uint8_t> single_read_;
    Direction egc_direction_ = Direction::up;
};

struct Trial {
    unsigned seed;
    int rounds;
    int rounds_in_mode;
};

void expect_twins_to_agree(void (Twins::*act)(), Trial trial) {
    for (const char* const model : {"xe10", "da", "uv11", "ideal"}) {
        Twins twins{model, trial.seed};
        for (int round = 0; round < trial.rounds; ++round) {
            if (round % trial.rounds_in_mode == 0) twins.choose_mode();
            (twins.*act)();
            ASSERT_TRUE(twins.agree()) << model << ", round " << round;
        }
    }
}

TEST(Bulk, EqualsItsWordByWordLoopInPixelsAndTime) {
    expect_twins_to_agree(&Twins::do_a_bulk_operation, {.seed = 5, .rounds = 1200, .rounds_in_mode = 2});
}

TEST(Stamp, EqualsItsStoresAndStringInstructionsInPixelsAndTime) {
    expect_twins_to_agree(&Twins::stamp, {.seed = 6, .rounds = 600, .rounds_in_mode = 4});
}

TEST(Together, WritesEqualTheSameOneByOneInPixelsAndTime) {
    expect_twins_to_agree(&Twins::write_together, {.seed = 7, .rounds = 1000, .rounds_in_mode = 8});
}

TEST(Stamp, RefusesRunsThatOverlapOrLieOutsideTheDots) {
    const std::vector<std::uint8_t> masks(32768, 0xFF);
    MaskedRuns runs;
    runs.add({100, 4}, masks);
    for (const WordRun run : {WordRun{103, 1}, WordRun{104, 0}, WordRun{104, 41}, WordRun{420, 1}}) {
        EXPECT_THAT(error_of([&] { runs.add(run, masks); }), testing::HasSubstr("out of order"));
    }
    EXPECT_THAT(error_of([&] { runs.add({104, 2}, std::span{masks}.first(210)); }), testing::HasSubstr("masks"));
    Pc98 pc98;
    EXPECT_THAT(error_of([&] { pc98.bus.stamp(Address{0xA8000}, runs, std::span{masks}.first(206)); }),
                testing::HasSubstr("within"));
}

TEST(Turn, TakenManyTimesInOneStepEqualsItsAccessesOneByOne) {
    Random random{7};
    const auto some_time = [&] { return Duration{random.one_of({0, random.between(0, 50), random.between(0, 900)})}; };
    for (int trial = 0; trial < 2000; ++trial) {
        const auto charge = [work = CpuCost{some_time(), some_time()}, first = CpuCost{some_time(), some_time()},
                             second = CpuCost{some_time(), some_time()}, read = some_time(), write = some_time(),
                             posting = some_time()](CpuClock& clock) {
            clock.spend(work);
            clock.access(first, read);
            clock.access(second, write, posting);
        };
        CpuClock one_by_one;
        one_by_one.access({some_time(), {}}, some_time(), some_time());
        CpuClock at_once = one_by_one;
        const int count = random.between(1, 9);
        for (int turn = 0; turn < count; ++turn) charge(one_by_one);
        ASSERT_EQ(at_once.repeat(CpuClock::turn_of(charge), count, never), count);
        ASSERT_EQ(at_once.now(), one_by_one.now()) << trial;
        ASSERT_EQ(at_once.bus_free(), one_by_one.bus_free()) << trial;
    }
}

TEST(Bulk, RefusesWhatNoInstructionCouldMove) {
    Pc98 pc98;
    EXPECT_THAT(error_of([&] { pc98.bus.fill(Address{0xA8000}, 32769, 0); }), testing::HasSubstr("32768 words"));
    EXPECT_THAT(error_of([&] { pc98.bus.upload(Address{0xA8000}, std::array<std::uint8_t, 3>{}); }),
                testing::HasSubstr("even"));
}

}  // namespace
}  // namespace flip98::test
