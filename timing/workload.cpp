#include "flip98/timing/workload.hpp"

#include <algorithm>
#include <charconv>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/timing/workload_parts.hpp"

namespace flip98 {
namespace workloads {

Name::Name(std::string_view name) {
    std::string list = folded(name);
    std::ranges::replace(list, '-', ',');
    parts_ = split_list(list);
}

const std::string& Name::take(std::string_view kind) {
    if (at_end()) throw Error{"the {} is missing", kind};
    return parts_[next_++];
}

std::string_view Name::choice(std::string_view kind, const std::vector<std::string_view>& choices) {
    const std::string& part = take(kind);
    const auto found = std::ranges::find(choices, part);
    if (found == choices.end()) throw Error{"{}", unknown_name(kind, part, choices)};
    return *found;
}

int Name::number(std::string_view kind, std::string_view prefix, int lowest, int highest, int base) {
    const std::string& part = take(kind);
    const char* const end = part.data() + part.size();
    int number = lowest - 1;
    if (!part.starts_with(prefix) || std::from_chars(part.data() + prefix.size(), end, number, base).ptr != end ||
        number < lowest || number > highest) {
        throw Error{"the {0} must be {1}{2} to {1}{3}, not '{4}'",
                    kind,
                    prefix,
                    lowest,
                    base == 10 ? std::to_string(highest) : fmt::format("{:x}", highest),
                    part};
    }
    return number;
}

std::string Name::family() const { return parts_.size() > 1 ? parts_[0] + '-' + parts_[1] : parts_[0]; }

void switch_egc(Bus bus, bool on) {
    bus.out(port::grcg_mode, on ? chargers::grcg::tile_write : chargers::grcg::off);
    for (const std::uint8_t value : {mode_2::unlock, on ? mode_2::egc_on : mode_2::egc_off, mode_2::lock}) {
        bus.out(port::mode_2, value);
    }
}

namespace {

/// The benchmark's code is not published in a form that could be counted. So it is taken as compiled code in general,
/// of a length that gives the ES and the DS the fetch cost that their display benchmarks show.
Workload cpubench() {
    constexpr int passes = 30'000;
    constexpr double length_of_pass = 7.375;
    return {.uses_display = false,
            .parts = {{[](Bus bus, int) { bus.work(compiled_code); }, passes, 1, length_of_pass}}};
}

Workload wait5f() {
    constexpr int writes = 1024;
    return {.uses_display = false, .parts = {{[](Bus bus, int) { bus.out(port::wait, 0); }, writes}}, .units = writes};
}

Workload pagecopy() {
    const auto copy_plane = [](Bus bus, int plane) {
        std::vector<std::uint8_t> buffer(row_bytes * screen_height);
        bus.out(port::accessed_page, 0);
        bus.download(address::planes[plane], buffer);
        bus.out(port::accessed_page, 1);
        bus.upload(address::planes[plane], buffer);
    };
    return {.parts = {{copy_plane, plane_count}}};
}

Workload of_kind(Name& name, const Profile& machine) {
    const std::string_view kind =
        name.choice("kind", {"sprite", "wide", "xfade", "bus", "scan", "cpubench", "wait5f", "pagecopy"});
    if (kind == "sprite") return sprite(name, machine);
    if (kind == "wide") return wide(name);
    if (kind == "xfade") return xfade(name);
    if (kind == "bus") return bus_probe(name);
    if (kind == "scan") return scan_probe(name);
    if (kind == "cpubench") return cpubench();
    return kind == "wait5f" ? wait5f() : pagecopy();
}

}  // namespace
}  // namespace workloads

Workload parse_workload(std::string_view name, const Profile& machine) {
    return naming_errors(fmt::format("workload '{:.60}'", name), [&] {
        workloads::Name parts{name};
        Workload workload = workloads::of_kind(parts, machine);
        if (!parts.at_end()) throw Error{"it has a part too many"};
        workload.family = parts.family();
        return workload;
    });
}

double run_workload(const Workload& workload, const Profile& machine, Extent extent) {
    Profile unwatched{.name = machine.name,
                      .equipment = machine.equipment,
                      .cpu = machine.cpu,
                      .mhz = machine.mhz,
                      .figures = machine.figures};
    unwatched.equipment.monitor = false;
    const auto pc98 = std::make_unique<Machine>(std::move(unwatched));
    const Bus bus{*pc98};
    workload.prepare(bus);

    double seconds = in_seconds(workload.overhead);
    for (const Workload::Part& part : workload.parts) {
        const int turns = extent == Extent::whole ? part.turns : part.sample;
        // A sample must not gain by the writes that are still posted at its end.
        if (turns < part.turns) part.turn(bus, 0);
        const Time start = bus.now();
        for (int turn = 0; turn < turns; ++turn) {
            part.turn(bus, turn);
            while (pc98->has_frame()) pc98->take_frame();
        }
        seconds += in_seconds(bus.now() - start) * part.share * part.turns / turns;
    }
    return seconds / workload.units;
}

}  // namespace flip98
