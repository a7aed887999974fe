#include "flip98/machine/profile.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

constexpr std::size_t largest_profile = std::size_t{64} * 1024;

Profile parse_built_in(const BuiltInFile& file) { return parse_profile(as_text(file.bytes), file.name); }

std::string bare_name(std::string_view name) {
    std::string bare = folded(name);
    std::erase_if(bare,
                  [](char letter) { return std::string_view{" -_/.,()"}.find(letter) != std::string_view::npos; });
    return bare.substr(bare.starts_with("pc") ? 2 : 0);
}

}  // namespace

std::string_view Equipment::lacks_for(Port port, std::uint8_t value) const {
    if (port::is_egc(port) || (port == port::mode_2 && value == mode_2::egc_on)) {
        return charger == Charger::egc ? "" : "EGC";
    }
    if (port == port::grcg_mode || port == port::grcg_tile) return charger != Charger::none ? "" : "GRCG";
    if (port == port::shown_page || port == port::accessed_page) return (value & 1) < pages ? "" : "second page";
    if (port != port::mode_2) return "";
    if (value == mode_2::analog_palette) return analog_palette ? "" : "analog palette";
    const bool asks_for_5_mhz = value == mode_2::gdc_clock_1 + 1 || value == mode_2::gdc_clock_2 + 1;
    return asks_for_5_mhz && fastest_gdc_clock != GdcClock::mhz_5 ? "5 MHz GDC clock" : "";
}

std::string Profile::lacking(std::string_view hardware) const {
    return fmt::format("the machine '{}' has no {}; choose one that has, such as '{}'", name, hardware,
                       default_machine);
}

std::string Profile::trust() const {
    if (cpu == CpuType::ideal) return "no real machine";
    return uncertainty < 1.5 ? fmt::format("{}, within {:.0f}%", evidence(), 100 * (uncertainty - 1))
                             : fmt::format("{}, within a factor of {:.2g}", evidence(), uncertainty);
}

std::string Profile::short_title() const {
    constexpr std::size_t longest = 18;
    const std::string model = title.substr(0, title.find(" ("));
    return model.size() <= longest ? model : name;
}

bool Profile::is_called(std::string_view other) const {
    const std::string wanted = bare_name(other);
    return bare_name(name) == wanted || std::ranges::find(other_names, wanted, bare_name) != other_names.end();
}

Profile find_profile(std::string_view name_or_file) {
    const auto files = built_in_profiles();
    if (const auto file = std::ranges::find(files, folded(name_or_file), &BuiltInFile::name); file != files.end()) {
        return parse_built_in(*file);
    }
    const std::filesystem::path path{name_or_file};
    if (std::error_code unreadable; !exists(path, unreadable)) {
        for (const Profile& machine : built_in_machines()) {
            if (machine.is_called(name_or_file)) return machine;
        }
        if (!path.has_extension() && !path.has_parent_path()) {
            throw Error{"{}; flip98 list machines has them all",
                        unknown_name("machine", name_or_file, names_of(files))};
        }
    }
    return parse_profile(as_text(read_file(path, largest_profile)), name_or_file);
}

std::vector<Profile> built_in_machines() {
    std::vector<Profile> profiles;
    std::ranges::transform(built_in_profiles(), std::back_inserter(profiles), parse_built_in);
    std::ranges::sort(profiles, {},
                      [](const Profile& machine) { return std::tie(machine.cpu, machine.mhz, machine.name); });
    return profiles;
}

}  // namespace flip98
