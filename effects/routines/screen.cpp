#include "flip98/effects/routines/screen.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/effects/palette_arithmetic.hpp"
#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

constexpr Work palette_entry{.registers = 4, .loads = 3, .loops = 1};
constexpr Work scroll_arithmetic{.registers = 12, .shifts = 4, .loads = 3, .stores = 1, .jumps = 2};

/// A whole palette, both page ports and a SCROLL command.
constexpr int port_writes_in_blanking = 80;

}  // namespace

void require(Method method, const Profile& machine) {
    const Charger charger = machine.equipment.charger;
    if (method == Method::grcg && charger == Charger::none) throw Error{"method=grcg: {}", machine.lacking("GRCG")};
    if (method == Method::egc && charger != Charger::egc) throw Error{"method=egc: {}", machine.lacking("EGC")};
}

void Screen::use_method(Method method) {
    require(method, bus_.profile());
    method_ = method;
}

void Screen::draw_on_back_page(bool back) {
    bus_.out(port::accessed_page, back ? front_page_ ^ 1 : front_page_);
    on_back_page_ = back;
}

void Screen::swap_pages() {
    bus_.out(port::shown_page, front_page_ ^ 1);
    front_page_ ^= 1;
    draw_on_back_page(false);
}

void Screen::show_back_page(bool back) const { bus_.out(port::shown_page, back ? front_page_ ^ 1 : front_page_); }

void Screen::set_palette(const Palette& palette) {
    palette_ = palette;
    toned_ = toned(palette_, tone_);
    send_palette(toned_);
}

void Screen::adjust(const Palette& palette, int tone) {
    palette_ = palette;
    tone_ = tone;
    const Palette before = std::exchange(toned_, toned(palette_, tone_));
    if (toned_ != before) send_palette(toned_);
}

void Screen::adopt(const Palette& held) {
    const Palette before = toned_;
    for (int index = 0; index < colours(); ++index) {
        if (held[index] == mixed(before[index], veil_.colour, veil_.level, Veil::opaque)) continue;
        palette_[index] = toned_[index] = held[index];
    }
    if (toned_ != before) send_palette(toned_);
}

void Screen::set_veil(Veil veil) {
    veil_ = veil;
    send_palette(toned_);
}

void Screen::show_colours(const Palette& shown, const Palette& wanted) const {
    if (tone_ == 100) {
        send_palette(wanted, &shown);
        return;
    }
    const Palette before = toned(shown, tone_);
    send_palette(toned(wanted, tone_), &before);
}

void Screen::send_palette(const Palette& wanted, const Palette* shown) const {
    const auto veiled = [&](int index) {
        return veil_.level == 0 ? wanted[index] : mixed(wanted[index], veil_.colour, veil_.level, Veil::opaque);
    };
    if (!equipment().analog_palette) {
        bus_.work(palette_entry * colours());
        for (int number = 0; number < 4; ++number) {
            const int index = PaletteRegisters::digital_index[number];
            bus_.out(Port{low_word(port::palette_index.number + 2 * number)},
                     low_byte(nearest_digital(veiled(index)) << 4 | nearest_digital(veiled(index + 4))));
        }
        return;
    }
    const auto differs = [&](int index) { return !shown || (*shown)[index] != wanted[index]; };
    bus_.work(palette_entry *
              std::popcount(indices_where([&](int index) { return index < colours() && differs(index); })));
    for (int index = 0; index < colours(); ++index) {
        if (!differs(index)) continue;
        const auto send = [&](Port port, std::uint8_t Rgb444::* level) {
            if (!shown || (*shown)[index].*level != wanted[index].*level) bus_.out(port, veiled(index).*level);
        };
        bus_.out(port::palette_index, low_byte(index));
        send(port::palette_green, &Rgb444::green);
        send(port::palette_red, &Rgb444::red);
        send(port::palette_blue, &Rgb444::blue);
    }
}

void Screen::send_to_gdc(std::uint8_t command, std::span<const std::uint8_t> parameters) const {
    bus_.block(bus_.gdc_wait());
    bus_.out(port::graphics_command, command);
    for (const std::uint8_t byte : parameters) bus_.out(port::graphics_parameter, byte);
}

Effect Screen::scroll_to(Point origin) {
    if (origin.x % dots_per_word != 0 || origin.x < 0 || origin.x > screen_width || origin.y < 0 ||
        origin.y >= screen_height) {
        throw Error{"the GDC cannot start at ({}, {}): x is a multiple of 16 up to 640, and y is 0 to 399", origin.x,
                    origin.y};
    }
    // The first partition is latched at line 0 and the second further down, so both must be sent between frames.
    co_await blanking();
    const int column = origin.x / dots_per_word;
    send_partitions(origin.y * row_words + column, screen_height - origin.y, column);
    origin_ = origin;
    split_ = {};
}

Effect Screen::split_at(int line, int upper_words, int lower_words) {
    co_await blanking();
    send_partitions((upper_words + plane_words) % plane_words, line,
                    (line * row_words + lower_words + plane_words) % plane_words);
    origin_ = {};
    split_ = {line, upper_words, lower_words};
}

void Screen::send_partitions(int first_start, int first_lines, int second_start) const {
    const bool image = bus_.gdc_clock() == GdcClock::mhz_5;
    std::array<std::uint8_t, 8> partitions{};
    store(partitions.data(), Partition::of({first_start}, first_lines, image).raw);
    store(&partitions[4], Partition::of({second_start}, screen_height - first_lines, image).raw);
    bus_.work(scroll_arithmetic);
    send_to_gdc(gdc_command::scroll, partitions);
}

Effect Screen::set_gdc_clock(GdcClock clock) {
    const bool fast = clock == GdcClock::mhz_5;
    co_await blanking();
    bus_.out(port::mode_2, fast ? mode_2::gdc_clock_1 + 1 : mode_2::gdc_clock_1);
    bus_.out(port::mode_2, fast ? mode_2::gdc_clock_2 + 1 : mode_2::gdc_clock_2);
    send_to_gdc(gdc_command::sync_and_start, fast ? bios_sync::graphics_at_5_mhz : bios_sync::graphics);
    const std::array pitch{low_byte(fast ? 2 * row_words : row_words)};
    send_to_gdc(gdc_command::pitch, pitch);
    co_await scroll_to(origin_);
}

Effect Screen::set_line_mode(LineMode mode) const {
    constexpr std::uint8_t odd_lines_shown = 0x08;
    const std::array repeats{low_byte(mode == LineMode::lines_400 ? 0 : 1)};
    co_await blanking();
    send_to_gdc(gdc_command::csrform, repeats);
    bus_.out(port::mode_1, mode == LineMode::lines_200_striped ? odd_lines_shown + 1 : odd_lines_shown);
}

Wait Screen::blanking() const {
    if (bus_.loading()) return {};
    const Costs& costs = bus_.costs();
    const Duration needed = (costs.out + costs.port) * port_writes_in_blanking +
                            costs.of(palette_entry * palette_size + scroll_arithmetic) + Lines{1};
    const bool in_time =
        Beam::at(bus_.now()).line >= raster::vsync_first_line && bus_.now() + needed < Beam{}.next_after(bus_.now());
    return in_time ? Wait{} : bus_.vsync();
}

/// The screen line that shows a word of VRAM, or would if the screen had no bottom.
int Screen::line_of(int word) const {
    if (split_.line > 0) {
        const int upper = (word - split_.upper_words + plane_words) % plane_words / row_words;
        return upper < split_.line ? upper : std::max(word - split_.lower_words, 0) / row_words;
    }
    const int from_origin = word - origin_.y * row_words - origin_.x / dots_per_word;
    return (from_origin + (from_origin < 0 ? screen_height * row_words : 0)) / row_words;
}

void Screen::let_beam_pass(int first_word, int words, Duration duration) const {
    if (on_back_page_ || duration == Duration{}) return;
    const auto let_pass = [&](int first, int last) {
        if (first >= screen_height) return;
        const Time now = bus_.now();
        const Time last_taken = Beam{last, raster::visible_dots}.next_after(now);
        if (last_taken - Lines{last - first} <= now + duration) bus_.block(bus_.line(last + 1));
    };
    const int first = line_of(first_word);
    const int last = line_of(first_word + words - 1);
    if (first <= last) {
        let_pass(first, std::min(last, screen_height - 1));
    } else {  // They lie on both sides of the line at which a scrolled screen wraps.
        let_pass(first, screen_height - 1);
        let_pass(0, last);
    }
}

}  // namespace flip98
