// doublej472's probes of single accesses, which are timed in nanoseconds for each unit.
#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/timing/workload_parts.hpp"

namespace flip98::workloads {
namespace {

constexpr std::chrono::nanoseconds reading_the_timer{4500};

/// What is done for one unit, at an offset in the planes.
using Access = std::function<void(Bus bus, int offset)>;

struct Shape {
    std::string_view name;
    int stride;
    Access access;
    bool repeated = false;  ///< It is an element of a REP instruction.
    int unrolled = 8;
};

Access writing(Width width, Instruction by = Instruction::put) {
    return [=](Bus bus, int offset) { put(bus, in_plane(0, offset), width, by); };
}

Access reading(Width width, Instruction by = Instruction::get) {
    return [=](Bus bus, int offset) { get(bus, in_plane(0, offset), width, by); };
}

Access in_turn(const std::vector<Access>& accesses) {
    return [=](Bus bus, int offset) {
        for (const Access& access : accesses) access(bus, offset);
    };
}

Access moving_to(Address target) {
    return [=](Bus bus, int offset) {
        get(bus, in_plane(0, offset), Width::word, Instruction::rep_movs);
        put(bus, target + offset, Width::word, Instruction::same);
    };
}

std::vector<Shape> memory_shapes() {
    using enum Width;
    const auto word_at = [](int plane, int further) -> Access {
        return [=](Bus bus, int offset) { put(bus, in_plane(plane, offset + further), word); };
    };
    const Access step = [](Bus bus, int) { bus.work({.registers = 1}); };
    const Access page = [](Bus bus, int) { bus.out(port::accessed_page, 0); };
    const Access tile = [](Bus bus, int) { bus.out(port::grcg_tile, 0); };
    return {{"w8", 1, writing(byte)},
            {"w16", 2, writing(word)},
            {"w32", 4, writing(dword)},
            {"r8", 1, reading(byte)},
            {"r16", 2, reading(word)},
            {"r32", 4, reading(dword)},
            {"wodd", 2, word_at(0, 1)},
            {"wcol", row_bytes, in_turn({writing(word), step})},
            {"w3", 2, in_turn({word_at(0, 0), word_at(1, 0), word_at(2, 0)})},
            {"rw", 2, in_turn({reading(word), writing(word)})},
            {"wr", 2, in_turn({writing(word), reading(word)})},
            {"pager", 2, in_turn({page, reading(word)})},
            {"pagew", 2, in_turn({page, writing(word)})},
            {"tile", 2, in_turn({step, tile, tile, tile, tile, writing(word)}), false, 4},
            {"stosb", 1, writing(byte, Instruction::rep_stos), true},
            {"stosw", 2, writing(word, Instruction::rep_stos), true},
            {"stosd", 4, writing(dword, Instruction::rep_stos), true},
            {"lodsw", 2, reading(word, Instruction::rep_lods), true},
            {"lodsd", 4, reading(dword, Instruction::rep_lods), true},
            {"movsw_rv", 2, writing(word, Instruction::rep_movs), true},
            {"movsw_vr", 2, moving_to(address::main_memory), true},
            {"movsw_vv", 2, moving_to(in_plane(0, plane_bytes / 2)), true},
            {"movsw_vx", 2, moving_to(in_plane(1, 0)), true}};
}

Shape port_shape(Name& name) {
    const bool reads = name.next_starts_with("in");
    const Port port{low_word(name.number("port", reads ? "in" : "out", 0, 0xFFFF, 16))};
    return {"", 0, [=](Bus bus, int) {
                if (reads) {
                    bus.in(port);
                } else {
                    port::is_egc(port) ? bus.out16(port, 0) : bus.out(port, 0);
                }
            }};
}

Shape take_shape(Name& name) {
    if (name.next_starts_with("in") || name.next_starts_with("out")) return port_shape(name);
    const std::vector<Shape> shapes = memory_shapes();
    return *std::ranges::find(shapes, name.choice("shape", names_of(shapes)), &Shape::name);
}

std::string_view take_mode(Name& name) { return name.choice("mode", {"plain", "tdw", "rmw", "egc", "egc1", "io"}); }

void enter_mode(Bus bus, std::string_view mode) {
    if (mode == "tdw" || mode == "rmw")
        bus.out(port::grcg_mode, mode == "tdw" ? chargers::grcg::tile_write : chargers::grcg::read_modify_write);
    if (mode.starts_with("egc")) switch_egc(bus, true);
    if (mode == "egc1") bus.out16(port::egc_planes, 0xFFFE);
}

/// Sets the mode, and waits for the raster to be in the phase.
void prepare_probe(Bus bus, std::string_view mode, std::string_view phase) {
    enter_mode(bus, mode);
    if (phase == "off") bus.out(port::graphics_command, gdc_command::stop);
    bus.block(phase == "blank" ? bus.vsync() : bus.line(1));
}

Workload probe(std::string_view mode, std::string_view phase, const Shape& shape, int units, int padding) {
    const auto unit = [=](Bus bus, int number) {
        shape.access(bus, number * shape.stride);
        if (shape.repeated) return;
        bus.work(
            {.registers = padding + (shape.stride > 0 ? 1 : 0), .loops = (number + 1) % shape.unrolled == 0 ? 1 : 0});
    };
    const auto finish_writes = [](Bus bus, int) { get(bus, address::main_memory, Width::byte); };
    return {.prepare = [=](Bus bus) { prepare_probe(bus, mode, phase); },
            .parts = {{unit, units}, {finish_writes}},
            .overhead = reading_the_timer,
            .units = units};
}

}  // namespace

Workload bus_probe(Name& name) {
    constexpr int most_padding = 100'000;
    const std::string_view mode = take_mode(name);
    const Shape shape = take_shape(name);
    const int padding = name.at_end() || shape.repeated ? 0 : name.number("padding", "n", 0, most_padding);
    return probe(mode, "off", shape, shape.stride == 0 ? 1024 : 4096, padding);
}

Workload scan_probe(Name& name) {
    const std::string_view mode = take_mode(name);
    Shape shape = take_shape(name);
    if (shape.stride > 0) shape.stride = 4;
    return probe(mode, name.choice("phase", {"off", "active", "blank"}), shape, 512, 0);
}

}  // namespace flip98::workloads
