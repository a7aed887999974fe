// The drawing benchmarks of the ReC98 blog, which are timed in frames with the display on.
#include <algorithm>

#include "flip98/timing/workload_parts.hpp"

namespace flip98::workloads {
namespace {

using Part = Workload::Part;

constexpr int widest = 4096;
constexpr Work one_step{.registers = 1};
constexpr Work two_steps{.registers = 2};

/// What a pass does besides its drawing. `share` of it falls to one published value.
std::vector<Part> status_line(double share) {
    constexpr int length = 80;
    return {{[](Bus bus, int) { bus.work(compiled_code * length); }, 1, 1, share}};
}

/// The same with a clearing of the screen, after which the GRCG is left in the given mode.
std::vector<Part> clearing(double share, std::uint8_t grcg_mode) {
    const auto set_grcg = [](Bus bus, std::uint8_t mode, int page_writes) {
        for (int write = 0; write < page_writes; ++write) bus.out(port::accessed_page, 0);
        bus.out(port::grcg_mode, mode);
        for (int plane = 0; plane < plane_count; ++plane) bus.out(port::grcg_tile, 0);
    };
    const auto clear_row = [](Bus bus, int row) {
        for (int at = 0; at < row_bytes; at += 4)
            put(bus, in_plane(0, row * row_bytes + at), Width::dword, Instruction::rep_stos);
    };
    std::vector<Part> parts = status_line(share);
    parts.push_back({[=](Bus bus, int) { set_grcg(bus, chargers::grcg::tile_write, 1); }, 1, 1, share});
    parts.push_back({clear_row, screen_height, 2, share});
    parts.push_back({[=](Bus bus, int) { set_grcg(bus, grcg_mode, 3); }, 1, 1, share});
    return parts;
}

/// One 16x8 sprite in one of the 32 ways that its address and its dot can be aligned.
struct SpriteDrawing {
    std::string_view method;
    bool by_grcg;
    bool rotates;

    void operator()(Bus bus, int number) const {
        const int dot = number % 8;
        const int offset = number / 8 % 4;
        if (method == "naive") bus.work({.registers = 12, .shifts = 1, .loads = 18, .stores = 17, .jumps = 5});
        for (int plane = 0; plane < (by_grcg ? 1 : plane_count); ++plane) {
            if (rotates) bus.work({.registers = 2, .shifts = 8, .loads = 8, .stores = 8});
            if (method == "naive") {
                draw_naively(bus, in_plane(plane, offset));
                continue;
            }
            bus.work({.registers = 6, .loads = 15, .stores = 8, .jumps = 3});
            for (int row = 0; row < 8; ++row) draw_row(bus, in_plane(plane, offset + row * row_bytes), row, dot);
        }
    }

    void access(Bus bus, Address at, Width width) const { by_grcg ? put(bus, at, width) : merge(bus, at, width); }

    void draw_naively(Bus bus, Address at) const {
        const auto set_mode = [&] {
            by_grcg ? bus.out(port::grcg_mode, chargers::grcg::read_modify_write) : bus.out(port::accessed_page, 0);
        };
        for (int write = 0; write < 5; ++write) set_mode();
        for (int row = 0; row < 8; ++row) {
            for (int byte = 0; byte < 2; ++byte) {
                bus.work({.registers = 5, .loads = 5, .stores = 1, .jumps = 1});
                access(bus, at + (row * row_bytes + byte), Width::byte);
            }
            bus.work({.registers = 2, .loads = 7, .stores = 2, .jumps = 2});
        }
        set_mode();
    }

    void draw_row(Bus bus, Address at, int row, int dot) const {
        if (method == "movs") {
            put(bus, at, Width::word, Instruction::movs);
            bus.work(one_step);
            return;
        }
        bus.work({.loads = 1});
        if (method == "mov") {
            access(bus, at, Width::word);
        } else {
            // The sprite is a disc, so a byte that holds only its edge is empty in the outer rows.
            constexpr std::array empty_on_left{0, 0, 0, 0, 0, 0, 1, 2};
            constexpr std::array empty_on_right{4, 2, 1, 0, 0, 0, 0, 0};
            const int from_edge = std::min(row, 7 - row);
            draw_byte(bus, at, method != "check2", from_edge < empty_on_left[dot]);
            draw_byte(bus, at + 1, method != "check1", from_edge < empty_on_right[dot]);
        }
        bus.work(two_steps);
    }

    void draw_byte(Bus bus, Address at, bool tested, bool empty) const {
        if (tested) bus.work(empty ? Work{.registers = 1, .jumps = 1} : two_steps);
        if (!tested || !empty) access(bus, at, Width::byte);
    }
};

/// A row of an aligned copy: dwords, and then what is left.
struct CopiedRow {
    int bytes;

    explicit CopiedRow(Name& name) : bytes{divide_up(name.number("width", "", 1, widest), 8)} {}

    int dwords() const { return divide_up(bytes, 4); }

    template <typename Step>
    void for_each(int plane, int row, Step step) const {
        int at = 0;
        for (const Width width : {Width::dword, Width::word, Width::byte}) {
            for (; at + static_cast<int>(width) <= bytes; at += static_cast<int>(width)) {
                step(in_plane(plane, row * row_bytes + at), width);
            }
        }
    }

    void store(Bus bus, int plane, int row, Instruction by) const {
        for_each(plane, row, [&](Address at, Width width) { put(bus, at, width, by); });
    }

    /// Narrow rows are unrolled, so the jump back comes only after some of them.
    void end_row(Bus bus, int row, int rows) const {
        constexpr std::array unrolled{8, 8, 8, 4, 4, 2, 2, 1};
        if ((row + 1) % unrolled[std::min(dwords(), 7)] == 0 || row + 1 == rows) bus.work({.registers = 1, .jumps = 1});
    }
};

void copy_wide_row(Bus bus, std::string_view method, const CopiedRow& copied, int row) {
    if (method == "disp" || method == "march") {
        copied.for_each(0, row, [&](Address at, Width width) {
            get(bus, address::main_memory, width);
            put(bus, at, width);
            if (method == "march") bus.work(two_steps);
        });
    } else if (method == "movs" || copied.dwords() == 1) {
        copied.store(bus, 0, row, Instruction::movs);
    } else {
        bus.work({.registers = 1, .repeats = 1});
        copied.store(bus, 0, row, Instruction::rep_movs);
    }
    bus.work(copied.bytes == row_bytes && method != "disp" ? one_step : two_steps);
}

void blend_by_cpu(Bus bus, const CopiedRow& copied, int row) {
    bus.work({.registers = 5, .shifts = 1, .loads = 7, .stores = 2, .jumps = 1});
    copied.for_each(row % plane_count, row / plane_count, [&](Address at, Width width) {
        get(bus, address::main_memory, width, Instruction::lods);
        bus.work(two_steps);
        get(bus, at, width);
        bus.work(two_steps);
        put(bus, at, width, Instruction::stos);
        bus.work(one_step);
    });
}

std::vector<Part> blend_by_grcg(const CopiedRow& copied) {
    const auto clear_row = [=](Bus bus, int row) {
        bus.work({.registers = 7, .shifts = 1, .loads = 6, .jumps = 1, .repeats = 1});
        copied.store(bus, 0, row, Instruction::rep_stos);
    };
    const auto merge_row = [=](Bus bus, int row) {
        bus.work({.registers = 6, .shifts = 1, .loads = 6, .stores = 1, .jumps = 1});
        copied.for_each(row % plane_count, row / plane_count, [&](Address at, Width width) {
            get(bus, address::main_memory, width, Instruction::lods);
            bus.work(one_step);
            merge(bus, at, width);
        });
    };
    return {{[](Bus bus, int) { bus.out(port::grcg_mode, chargers::grcg::read_modify_write); }},
            {clear_row, screen_height, 2},
            {[](Bus bus, int) { bus.out(port::grcg_mode, chargers::grcg::off); }},
            {merge_row, plane_count * screen_height, 2}};
}

/// The rows go to the VRAM below the screen, and from there through the EGC's mask.
void blend_by_egc(Bus bus, const CopiedRow& copied, int rows) {
    bus.work({.registers = 41, .shifts = 3, .loads = 32, .stores = 19, .jumps = 8});
    for (int plane = 0; plane < plane_count; ++plane) {
        bus.work({.registers = 4, .loads = 9, .stores = 3, .jumps = 1});
        if (copied.dwords() <= 6) bus.work({.registers = 5, .shifts = 1, .loads = 1, .jumps = 1});
        for (int row = 0; row < rows; ++row) {
            copied.store(bus, plane, screen_height, Instruction::movs);
            bus.work(one_step);
            copied.end_row(bus, row, rows);
        }
    }
    switch_egc(bus, true);
    for (int row = 0; row < rows; ++row) {
        bus.work({.registers = 2, .loads = 7, .stores = 2, .jumps = 1});
        bus.out16(port::egc_mask, 0x5555);
        bus.move(in_plane(0, row * row_bytes), in_plane(0, screen_height * row_bytes), divide_up(copied.bytes, 2));
    }
    switch_egc(bus, false);
}

}  // namespace

Workload sprite(Name& name, const Profile& machine) {
    constexpr int sprites = 2000;
    constexpr int drawn_after_clipping = 1960;
    constexpr int alignments = 32;
    const SpriteDrawing drawing{name.choice("method", {"mov", "movs", "check1", "check2", "checkboth", "naive"}),
                                name.choice("target", {"grcg", "4plane"}) == "grcg",
                                name.choice("shift", {"pre", "rot"}) == "rot"};
    // The Nw133 was too fast to time, and its values are scaled down from passes with more sprites.
    std::vector<Part> parts = clearing(machine.is_called("nw133") ? 0.25 : 1,
                                       drawing.by_grcg ? chargers::grcg::read_modify_write : chargers::grcg::off);
    const auto place_and_draw = [=](Bus bus, int number) {
        bus.work(compiled_code);
        drawing(bus, number);
    };
    parts.push_back({place_and_draw, drawn_after_clipping, alignments});
    parts.push_back({[](Bus bus, int) { bus.work(compiled_code); }, sprites - drawn_after_clipping});
    return {.parts = parts};
}

Workload wide(Name& name) {
    constexpr int calls = 128;
    constexpr int rows_after_clipping = 4655;
    const std::string_view method = name.choice("method", {"disp", "march", "movs", "rep"});
    const CopiedRow copied{name};
    const auto copy = [=](Bus bus, int call) {
        const int rows = (call + 1) * rows_after_clipping / calls - call * rows_after_clipping / calls;
        const bool in_one_go = method == "rep" && copied.bytes == row_bytes;
        bus.work({.registers = 26, .shifts = 4, .loads = 24, .stores = 11, .jumps = 11, .repeats = in_one_go ? 1 : 0});
        for (int row = 0; row < rows; ++row) {
            if (in_one_go) {
                copied.store(bus, 0, row, Instruction::rep_movs);
            } else {
                copy_wide_row(bus, method, copied, row);
                copied.end_row(bus, row, rows);
            }
        }
    };
    std::vector<Part> parts = clearing(0.25, chargers::grcg::read_modify_write);
    parts.push_back({copy, calls, 3});
    return {.parts = parts};
}

Workload xfade(Name& name) {
    const std::string_view method = name.choice("method", {"cpu", "grcg", "egcbatch", "egcrow"});
    const CopiedRow copied{name};
    std::vector<Part> parts = status_line(1);
    if (method == "cpu") {
        parts.push_back({[=](Bus bus, int row) { blend_by_cpu(bus, copied, row); }, plane_count * screen_height, 2});
    } else if (method == "grcg") {
        std::ranges::move(blend_by_grcg(copied), std::back_inserter(parts));
    } else {
        constexpr int dwords_below_screen = 192;
        const int rows = method == "egcrow" ? 1 : dwords_below_screen / copied.dwords();
        const int rest = screen_height % rows;
        parts.push_back({[=](Bus bus, int) { blend_by_egc(bus, copied, rows); }, screen_height / rows, 1});
        if (rest > 0) parts.push_back({[=](Bus bus, int) { blend_by_egc(bus, copied, rest); }});
    }
    return {.parts = parts};
}

}  // namespace flip98::workloads
