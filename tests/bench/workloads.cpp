#include "bench/workloads.hpp"

#include <benchmark/benchmark.h>

#include <cstring>
#include <memory>

#include "flip98/app/source.hpp"
#include "support/hardware.hpp"

namespace flip98::bench {
namespace {

using namespace test;

constexpr int screen_words = 16000;
constexpr Address plane_b{0xA8000};

struct Rig {
    alignas(64) std::array<std::uint8_t, Frame::rgba_bytes> pixels{};
    Machine machine{find_profile("xe10")};
    Bus bus{machine};
    Random random{1};
    Bytes plane = random.bytes(32000);
    int turn = 0;

    void show_frame() { machine.finish_frame().to_rgba(pixels); }
};

using Step = void (*)(Rig&);

/// Frames that the work lets pass are scanned, and so are timed too, but are not turned into pixels.
Workload on_machine(std::string name, double target, Step set_up, Step work) {
    return {std::move(name), target, [=] {
                const auto rig = std::make_shared<Rig>();
                scribble_on_page(rig->bus, rig->random);
                set_up(*rig);
                return [=] {
                    work(*rig);
                    while (rig->machine.has_frame()) rig->machine.take_frame();
                    return 1;
                };
            }};
}

/// From the first frame to the last, with setting the stage up.
Workload effect(const std::string& name, const std::vector<std::string>& settings = {}) {
    return {"effect, per frame: " + name + (settings.empty() ? "" : " " + settings[0]), 5, [=] {
                const auto source = std::make_shared<Source>(SourceOptions{.effect = {name, settings}});
                return [source, rig = std::make_shared<Rig>()] {
                    const auto stage = source->stage(source->machines()[0]);
                    while (!stage->done()) stage->next_frame().to_rgba(rig->pixels);
                    return static_cast<int>(stage->frames_taken());
                };
            }};
}

std::function<int()> copy_a_frame() {
    return [from = std::make_shared<Rig>(), to = std::make_shared<Rig>()] {
        std::memcpy(to->pixels.data(), from->pixels.data(), Frame::rgba_bytes);
        benchmark::ClobberMemory();
        return 1;
    };
}

void nothing(Rig& /*rig*/) {}
void hidden_page(Rig& rig) { out(rig.bus, 0xA6, {1}); }

void full_of_text(Rig& rig) {
    for (int cell = 0; cell < 2000; ++cell) {
        const int kanji = rig.random.between(0x21, 0x7E) << 8 | rig.random.between(0x10, 0x2E);
        rig.bus.write16(Address{0xA0000} + 2 * cell, low_word(cell % 80 < 40 ? kanji : rig.random.between(0x21, 0x7E)));
        rig.bus.write8(Address{0xA2000} + 2 * cell, low_byte(rig.random.between(1, 7) << 5 | 1));
    }
}

template <bool Hidden>
void grcg_rmw(Rig& rig) {
    out(rig.bus, 0xA6, {Hidden ? 1 : 0});
    out(rig.bus, 0x7C, {0xC0});
    out(rig.bus, 0x7E, {0xFF, 0x00, 0xAA, 0x55});
}

template <bool Hidden, bool Shifted>
void egc_copy(Rig& rig) {
    out(rig.bus, 0xA6, {Hidden ? 1 : 0});
    egc_on(rig.bus);
    out16(rig.bus, 0x4A4, 0x28F0);
    out16(rig.bus, 0x4AC, Shifted ? 0x0050 : 0x0000);
    out16(rig.bus, 0x4AE, Shifted ? 634 : 15);
}

void show_frame(Rig& rig) { rig.show_frame(); }
void fill(Rig& rig) { rig.bus.fill(plane_b, screen_words, 0x5AA5); }
void move(Rig& rig) { rig.bus.move(plane_b, plane_b + 80, screen_words); }

void move_by_rows(Rig& rig) {
    for (int y = 0; y < 400; ++y) rig.bus.move(plane_b + 80 * y, plane_b + 80 * (y + 1), 40);
}

void fill_by_words(Rig& rig) {
    const Bus bus = rig.bus;
    for (int word = 0; word < screen_words; ++word) bus.write16(plane_b + 2 * word, 0x5AA5);
}

void move_by_words(Rig& rig) {
    const Bus bus = rig.bus;
    for (int word = 0; word < screen_words; ++word)
        bus.write16(plane_b + 2 * word, bus.read16(plane_b + 2 * word + 80));
}

/// 16,000 dots, in 25 diagonals.
void draw_lines(Rig& rig) {
    for (int line = 0; line < 25; ++line) {
        gdc(rig.bus, 0xA0, 0x49, {0x00, 0x40, 0x00});
        gdc(rig.bus, 0xA0, 0x4C, {0x09, 0x7F, 0x02, 0x9F, 0x00, 0x20, 0x3E, 0x1E, 0x03});
        gdc(rig.bus, 0xA0, 0x6C);
    }
}

void solid_pattern(Rig& rig) {
    gdc(rig.bus, 0xA0, 0x78, {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF});
    gdc(rig.bus, 0xA0, 0x20);
}

/// One GCHRD of the whole screen.
void draw_box(Rig& rig) {
    gdc(rig.bus, 0xA0, 0x49, {0x58, 0x7E, 0x00});
    gdc(rig.bus, 0xA0, 0x4C, {0x12, 0x8F, 0x01, 0x80, 0x02, 0x80, 0x02});
    gdc(rig.bus, 0xA0, 0x68);
}

void rewrite_frame(Rig& rig) {
    for (const Address plane : address::planes) rig.bus.upload(plane, rig.plane);
    rig.show_frame();
}

void scroll_frame(Rig& rig) {
    const int start = 40 * (++rig.turn % 400);
    gdc(rig.bus, 0xA0, 0x70, {start & 0xFF, start >> 8, 0xF0, 0x3F});
    rig.show_frame();
}

}  // namespace

std::vector<Workload> workloads() {
    return {
        {"memcpy of 1,024,000 bytes", 0, copy_a_frame},
        on_machine("scan-out", 1.5, nothing, show_frame),
        on_machine("scan-out under text", 2.5, full_of_text, show_frame),
        on_machine("fill, plain", 0.3, hidden_page, fill),
        on_machine("fill, GRCG RMW", 0.6, grcg_rmw<true>, fill),
        on_machine("EGC copy, aligned", 1.5, egc_copy<true, false>, move),
        on_machine("EGC copy, shifted", 2, egc_copy<true, true>, move),
        on_machine("EGC copy, shifted, a call per row", 2, egc_copy<true, true>, move_by_rows),
        on_machine("under the beam: fill, plain", 0.3, nothing, fill),
        on_machine("under the beam: fill, GRCG RMW", 0.6, grcg_rmw<false>, fill),
        on_machine("under the beam: EGC copy, aligned", 1.5, egc_copy<false, false>, move),
        on_machine("under the beam: EGC copy, shifted", 2, egc_copy<false, true>, move),
        on_machine("per word: fill, plain", 1.6, hidden_page, fill_by_words),
        on_machine("per word: fill, GRCG RMW", 2.35, grcg_rmw<true>, fill_by_words),
        on_machine("per word: EGC copy, aligned", 8.4, egc_copy<true, false>, move_by_words),
        on_machine("per word: EGC copy, shifted", 9.15, egc_copy<true, true>, move_by_words),
        on_machine("GDC lines, 16,000 dots", 0, hidden_page, draw_lines),
        on_machine(
            "GDC fill, 256,000 dots", 0, [](Rig& rig) { hidden_page(rig), solid_pattern(rig); }, draw_box),
        on_machine("under the beam: GDC lines", 0, nothing, draw_lines),
        on_machine("under the beam: GDC fill", 0, solid_pattern, draw_box),
        on_machine("frame: four planes rewritten", 3.8, nothing, rewrite_frame),
        on_machine("frame: scroll only", 2, nothing, scroll_frame),
        effect("blocks"),
        effect("trail"),
        effect("trail", {"type=h"}),
        effect("tv"),
        effect("scroll", {"type=m"}),
        effect("scroll", {"step=2", "type=h"}),
        effect("dot_fade"),
        effect("crossfade"),
        effect("soft_wipe"),
        effect("veil"),
    };
}

}  // namespace flip98::bench
