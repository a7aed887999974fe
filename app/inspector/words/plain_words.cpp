#include "flip98/app/inspector/words/plain_words.hpp"

#include <fmt/core.h>

#include <array>

#include "flip98/app/inspector/words/port_words.hpp"

namespace flip98::inspector {
namespace {

int plane_at(Address address) {
    for (int plane = 0; plane < plane_count; ++plane) {
        if (Extent{address::planes[plane], plane_bytes}.holds(address)) return plane;
    }
    return Chips::no_plane;
}

bool in_text_memory(Address address) { return Extent{address::text, TextMemory::bytes}.holds(address); }

std::string amount_of(Extent extent) {
    if (extent.bytes <= 2) return extent.bytes == 1 ? "a byte" : "a word";
    const bool whole_lines = plane_at(extent.lowest) != Chips::no_plane && extent.bytes % row_bytes == 0;
    return whole_lines ? counted(extent.bytes / row_bytes, "line") : counted(extent.bytes / 2, "word");
}

std::string position_of(Address address) {
    const int offset = static_cast<int>(address.linear() % plane_bytes);
    if (plane_at(address) != Chips::no_plane) return fmt::format("{},{}", offset % row_bytes * 8, offset / row_bytes);
    const int cell = offset / 2 % TextMemory::cells;
    return in_text_memory(address) ? fmt::format("cell {},{}", cell % 80, cell / 80)
                                   : fmt::format("{:05X}", address.linear());
}

/// "2 lines of plane B at 0,16 on page 1".
std::string memory_words(Extent extent, const Circumstances& now) {
    const Address address = extent.lowest;
    const std::string amount = amount_of(extent);
    if (const int plane = plane_at(address); plane != Chips::no_plane) {
        const bool plain = now.route == GraphicsMemory::Route::plain;
        return fmt::format("{}{} at {} on page {}", amount,
                           plain ? fmt::format(" of plane {}", plane_letters[plane]) : "", position_of(address),
                           now.accessed_page);
    }
    if (in_text_memory(address)) {
        const bool codes = Extent{address::text, 2 * TextMemory::cells}.holds(address);
        return fmt::format("{} at {}", counted(divide_up(extent.bytes, 2), codes ? "character" : "attribute"),
                           position_of(address));
    }
    if (address::in_main_memory(address)) return amount + " of main memory";
    if (Extent{address::glyph_window, 0x1000}.holds(address)) return amount + " of the glyph";
    return fmt::format("{} at {}, where there is no memory", amount, position_of(address));
}

std::string_view route_words(const Step& step) {
    const auto [read, written] = footprint_of(step.event.operation);
    const bool writes = written.bytes > 0;
    if (plane_at((writes ? written : read).lowest) == Chips::no_plane) return "";
    switch (step.circumstances.route) {
        case GraphicsMemory::Route::plain: return "";
        case GraphicsMemory::Route::grcg_tdw:
            return writes ? ", with the GRCG's tiles" : ", compared with the GRCG's tiles";
        case GraphicsMemory::Route::grcg_rmw: return writes ? ", through the GRCG" : "";
        case GraphicsMemory::Route::egc: break;
    }
    return writes ? ", through the EGC" : ", into the EGC";
}

std::string_view remark_words(Remark remark) {
    switch (remark) {
        case Remark::lost_to_full_fifo: return " (lost: the FIFO is full)";
        case Remark::egc_byte_write: return " (this can hang a real machine)";
        case Remark::egc_not_active: return " (ignored: the EGC is off)";
        case Remark::none: break;
    }
    return "";
}

Kind kind_of(Port port) {
    if (port == port::shown_page || port == port::accessed_page) return Kind::page;
    if (port::is_palette(port)) return Kind::palette;
    if (port::is_gdc(port)) return Kind::gdc;
    return port == port::grcg_mode || port == port::grcg_tile || port::is_egc(port) ? Kind::charger : Kind::other_port;
}

}  // namespace

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string plane_list(unsigned planes) {
    std::string list;
    for (int plane = 0; plane < plane_count; ++plane) {
        if (bit(planes, plane)) list += fmt::format("{}{}", list.empty() ? "" : " ", plane_letters[plane]);
    }
    return list.empty() ? "none" : list;
}

std::string plain_words(const Step& step) {
    using fmt::format;
    const Circumstances& now = step.circumstances;
    const Footprint touched = footprint_of(step.event.operation);
    const auto read = [&] { return memory_words(touched.read, now); };
    const auto written = [&] { return memory_words(touched.written, now); };
    const std::string words = std::visit(
        Overloaded{
            [&](const op::Out& it) { return port_words(it, now); },
            [&](const op::In& it) { return port_words(it); },
            [&](const op::Write&) { return "write " + written(); },
            [&](const op::Read&) { return "read " + read(); },
            [&](const op::Fill&) { return "fill " + written(); },
            [&](const op::Move&) { return format("copy {} from {}", written(), position_of(touched.read.lowest)); },
            [&](const op::Upload&) { return format("load {}", written()); },
            [&](const op::Download&) { return format("save {}", read()); },
            [&](const op::Blend&) { return format("mask {} by AND and OR", written()); },
            [&](const Work&) { return std::string{"compute"}; },
            [&](const op::Vsync& it) {
                return it.count == 1 ? "wait for vertical sync" : "wait for " + counted(it.count, "vertical sync");
            },
            [&](const op::Line& it) { return format("wait for the beam to reach line {}", it.line); },
            [&](const op::GdcWait&) { return std::string{"wait for the GDCs to finish"}; },
            [&](const op::Start&) { return std::string{"start the clock"}; },
        },
        step.event.operation);
    return format("{}{}{}", words, route_words(step), remark_words(step.event.remark));
}

std::string instruction_of(const Operation& operation) {
    using fmt::format;
    const int words = words_of(operation);
    const auto digits = [](Width width) { return 2 * static_cast<int>(width); };
    return std::visit(
        Overloaded{
            [&](const op::Out& it) { return format("OUT {:02X},{:0{}X}", it.port.number, it.value, digits(it.width)); },
            [&](const op::In& it) { return format("IN {:02X}", it.port.number); },
            [&](const op::Write& it) {
                return format("MOV [{:05X}],{:0{}X}", it.address.linear(), it.value, digits(it.width));
            },
            [&](const op::Read& it) { return format("MOV AX,[{:05X}]", it.address.linear()); },
            [&](const op::Fill& it) { return format("STOSW [{:05X}],{:04X} x{}", it.to.linear(), it.value, words); },
            [&](const op::Move& it) {
                return format("MOVSW [{:05X}],[{:05X}] x{}", it.to.linear(), it.from.linear(), words);
            },
            [&](const op::Upload& it) { return format("MOVSW [{:05X}],RAM x{}", it.to.linear(), words); },
            [&](const op::Download& it) { return format("MOVSW RAM,[{:05X}] x{}", it.from.linear(), words); },
            [&](const op::Blend& it) { return format("AND, OR [{:05X}] x{}", it.at.linear(), words); },
            [&](const auto&) { return std::string{}; },
        },
        operation);
}

Kind kind_of(const Operation& operation) {
    if (const auto* out = std::get_if<op::Out>(&operation)) return kind_of(out->port);
    if (const auto* in = std::get_if<op::In>(&operation)) return kind_of(in->port);
    const auto [read, written] = footprint_of(operation);
    const Extent touched = written.bytes > 0 ? written : read;
    if (touched.bytes == 0 || address::in_main_memory(touched.lowest)) return Kind::wait;
    if (plane_at(touched.lowest) == Chips::no_plane) return Kind::text;
    return written.bytes > 0 ? Kind::write : Kind::read;
}

std::string_view name_of(Kind kind) {
    constexpr std::array<std::string_view, kind_count> names{"page",  "palette", "GDC",  "charger", "other",
                                                             "write", "read",    "text", "wait"};
    return names[static_cast<int>(kind)];
}

}  // namespace flip98::inspector
