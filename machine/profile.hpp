#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/gdc/gdc.hpp"
#include "flip98/machine/addresses.hpp"
#include "flip98/machine/cost_figures.hpp"

#undef i386  // GNU compilers for 32-bit x86 define it.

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
    /// Without one, frames come on time but are never drawn. Everything else goes the same, and sooner on the host.
    bool monitor = true;

    /// The name of the missing hardware that this write asks for, or nothing.
    std::string_view lacks_for(Port port, std::uint8_t value) const;
};

enum class Evidence : std::uint8_t { estimated, documented, measured };

/// Where a value of a profile comes from.
struct Provenance {
    Evidence evidence = Evidence::estimated;
    std::string from;
};

/// A model of PC-98: its equipment and the figures of its cost model. docs/machines.md explains each.
struct Profile {
    std::string name;
    std::string title;
    bool measured = false;  ///< Its display was timed.
    std::string basis;
    /// The real time of a new routine may be this many times longer or shorter.
    double uncertainty = 1;
    std::vector<std::string> other_names;
    /// Machines whose figures stand in for those that were not measured on this one.
    std::vector<std::string> relatives;

    Equipment equipment;
    CpuType cpu = CpuType::ideal;
    double mhz = 0;
    CostFigures figures;
    std::map<std::string, Provenance, std::less<>> provenance;  ///< By key.

    /// "measured" or "estimated".
    std::string_view evidence() const { return measured ? "measured" : "estimated"; }
    /// Such as "estimated, within 25%".
    std::string trust() const;
    /// Such as "PC-9801DA".
    std::string short_title() const;
    /// Letter case, punctuation and a leading "PC" make no difference.
    bool is_called(std::string_view other) const;
    /// The message for a use of hardware that this machine lacks.
    std::string lacking(std::string_view hardware) const;
};

constexpr std::string_view default_machine = "xe10";

std::string_view name_of(Charger charger);
std::string_view name_of(CpuType cpu);
std::string_view name_of(Evidence evidence);

/// Throws an Error that names the file, the line and the mend.
Profile parse_profile(std::string_view toml, std::string_view file_name);

/// What `parse_profile` reads.
std::string profile_text(const Profile& profile);

/// A built-in machine by any of its names, or a profile file.
Profile find_profile(std::string_view name_or_file);

/// From the slowest CPU to the fastest.
std::vector<Profile> built_in_machines();

}  // namespace flip98
