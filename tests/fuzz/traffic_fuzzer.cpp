#include "fuzz/traffic.hpp"

#include <cstdlib>
#include <utility>

#include "flip98/base/error.hpp"
#include "support/hardware.hpp"
#include "support/word_by_word.hpp"

namespace flip98::test {
namespace {

/// Turns the input into operations, nearly all of which reach a chip.
class Traffic {
public:
    explicit Traffic(std::span<const std::uint8_t> input) : rest_{input} {}

    bool ended() const { return rest_.empty() && parameters_left_ == 0; }

    std::uint8_t byte() {
        if (rest_.empty()) return 0;
        return std::exchange(rest_, rest_.subspan(1))[0];
    }

    Operation next() {
        if (parameters_left_ > 0) {
            --parameters_left_;
            return op::Out{burst_port_, byte(), Width::byte};
        }
        const std::uint8_t kind = byte();
        switch (kind % 16) {
            case 0:
            case 1:
            case 2:
                parameters_left_ = kind / 16;
                burst_port_ = kind % 16 == 0 ? port::text_parameter : port::graphics_parameter;
                return op::Out{Port{low_word(burst_port_.number + 2)}, byte(), Width::byte};
            case 3:
                parameters_left_ = kind / 64;
                burst_port_ = some_port();
                return op::Out{burst_port_, byte(), Width::byte};
            case 4: return op::Out{Port{low_word(0x4A0 + kind / 16)}, word(), Width::word};
            case 5: return op::Out{some_port(), word(), Width::word};
            case 6: return op::In{some_port()};
            case 7: return op::Write{some_address(), word() * 0x1'0001U, some_width(), Instruction::put};
            case 8: return op::Read{some_address(), some_width(), Instruction::get};
            case 9: return op::Fill{some_address(), some_length(), word()};
            case 10:
                return op::Move{some_address(), some_address(), some_length(),
                                kind < 128 ? Direction::up : Direction::down};
            case 11: return op::Upload{some_address(), noise(some_length())};
            case 12: return op::Download{some_address(), some_length()};
            case 13: {
                const int words = some_length();
                return op::Blend{some_address(), noise(words), noise(words)};
            }
            case 14: return Work{.registers = 40 * byte()};
            default: return op::Line{word() % raster::lines};
        }
    }

private:
    std::uint16_t word() {
        const std::uint8_t low = byte();
        return make_word(low, byte());
    }

    Port some_port() {
        static constexpr std::array<std::uint16_t, 4> groups{0x60, 0x70, 0xA0, 0x4A0};
        const std::uint8_t choice = byte();
        return Port{choice == 0xFF ? word() : low_word(groups[choice / 16 % 4] + choice % 16)};
    }

    Address some_address() {
        static constexpr std::array<std::uint32_t, 8> windows{0xA0000, 0xA8000, 0xA8000, 0xB0000,
                                                              0xB8000, 0xE0000, 0xE0000, 0xF8000};
        const std::uint32_t window = windows[byte() % 8];
        return Address{window + word() % 0x8000};
    }

    Width some_width() { return std::array{Width::byte, Width::word, Width::dword}[byte() % 3]; }

    int some_length() {
        const int choice = byte();
        return choice < 240 ? choice : 100 * (choice - 239);
    }

    std::span<const std::uint8_t> noise(int words) {
        static const std::vector<std::uint8_t> bytes = Random{1}.bytes(4000);
        return std::span{bytes}.subspan(byte(), 2 * words);
    }

    std::span<const std::uint8_t> rest_;
    Port burst_port_;
    int parameters_left_ = 0;
};

/// Keeps each run short, since a wait of two bytes can last a frame.
constexpr Time time_limit{Frames{3}};

}  // namespace

bool survives_traffic(std::span<const std::uint8_t> input) {
    static const std::vector<Profile> machines = built_in_machines();
    Traffic traffic{input};
    const Profile& profile = machines[traffic.byte() % machines.size()];
    const auto bulk = std::make_unique<Machine>(profile);
    if (traffic.byte() % 2 != 0 && profile.equipment.charger == Charger::egc) egc_on(Bus{*bulk});
    const auto single = std::make_unique<Machine>(*bulk);

    std::vector<std::uint8_t> bulk_read;
    std::vector<std::uint8_t> single_read;
    while (!traffic.ended() && bulk->now() < time_limit) {
        const Operation operation = traffic.next();
        try {
            const Outcome outcome = perform_in_bulk(Bus{*bulk}, operation, bulk_read);
            if (perform_word_by_word(Bus{*single}, operation, single_read).value != outcome.value) return false;
            for (Machine* const machine : {bulk.get(), single.get()}) Bus{*machine}.block(outcome.wait);
        } catch (const Error&) {
            if (!std::holds_alternative<op::Out>(operation)) return false;  // Only a missing chip may be refused.
        }
    }
    const auto last_pixels = [](Machine& machine) {
        std::vector<std::uint8_t> pixels(Frame::rgba_bytes);
        machine.finish_frame().to_rgba(pixels);
        return pixels;
    };
    return bulk->now() == single->now() && last_pixels(*bulk) == last_pixels(*single) && same_vram(*bulk, *single) &&
           bulk_read == single_read;
}

}  // namespace flip98::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!flip98::test::survives_traffic({data, size})) std::abort();
    return 0;
}
