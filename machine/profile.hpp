#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/gdc/gdc.hpp"
#include "flip98/machine/addresses.hpp"

namespace flip98 {

/// A machine with the EGC also has the GRCG.
enum class Charger : std::uint8_t { none, grcg, egc };
enum class CpuType : std::uint8_t { i8086, v30, i286, i386, i486, pentium, ideal };

/// Which display hardware a machine has.
struct Equipment {
    int pages = 2;
    int planes = 4;
    bool analog_palette = true;
    Charger charger = Charger::egc;
    GdcModel gdc = GdcModel::upd7220a;
    GdcClock fastest_gdc_clock = GdcClock::mhz_5;

    /// The name of the missing hardware that this write asks for, or nothing.
    std::string_view lacks_for(Port port, std::uint8_t value) const;
};

/// A model of PC-98: its equipment and the figures of its cost model. docs/machines.md explains each.
struct Profile {
    std::string name;
    std::string title;
    bool measured = false;
    std::string basis;

    Equipment equipment;

    CpuType cpu = CpuType::ideal;
    Duration cpu_clock{};
    Duration fetch{};

    Duration read{};
    Duration write{};
    Duration rmw_write{};
    double visible_factor = 1;
    Duration port{};
    Duration text_status{};
    Duration graphics_status{};
    Duration wait_port{};

    /// The message for a use of hardware that this machine lacks.
    std::string lacking(std::string_view hardware) const;
};

constexpr std::string_view default_machine = "xe10";

std::string_view name_of(Charger charger);
std::string_view name_of(CpuType cpu);

/// Throws an Error that names the file, the line and the mend.
Profile parse_profile(std::string_view toml, std::string_view file_name);

/// A built-in machine by name, or a profile file.
Profile find_profile(std::string_view name_or_file);

std::vector<Profile> built_in_machines();

}  // namespace flip98
