#include "flip98/machine/profile.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "flip98/base/error.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

using Names = std::vector<std::string_view>;

constexpr int format_version = 1;
constexpr std::size_t largest_profile = std::size_t{16} * 1024;

// In the order of the enumerators.
constexpr std::array<std::string_view, 3> charger_names{"none", "grcg", "egc"};
constexpr std::array<std::string_view, 7> cpu_names{"8086", "v30", "286", "386", "486", "pentium", "ideal"};

Duration nanoseconds(double amount) { return Duration{std::llround(amount * 1000)}; }

/// One table of a profile, which may hold only the given keys. Keys and choices may be in either case.
class Section {
public:
    Section(const toml::table& table, std::string_view file, const Names& keys) : table_{&table}, file_{file} {
        for (const auto& [key, value] : table) {
            const std::string name = folded(key.str());
            if (std::ranges::find(keys, name) == keys.end()) fail(value, unknown_name("key", key.str(), keys));
            if (find(name) != &value) fail(value, fmt::format("'{}' is given twice", name));
        }
    }

    Section section(std::string_view key, const Names& keys) const {
        const toml::node& node = required(key);
        if (!node.is_table()) fail(node, fmt::format("'{0}' must be a table: [{0}]", key));
        return {*node.as_table(), file_, keys};
    }

    std::string text(std::string_view key, std::string_view otherwise) const {
        const toml::node* node = find(key);
        if (node && !node->is_string()) fail(*node, fmt::format("'{}' must be text in quotes", key));
        return node ? node->as_string()->get() : std::string{otherwise};
    }

    double number(std::string_view key, double lowest, double highest, std::optional<double> otherwise = {}) const {
        if (otherwise && !find(key)) return *otherwise;
        const double value = required(key).value_or(lowest - 1);
        if (value >= lowest && value <= highest) return value;
        fail(required(key), fmt::format("'{}' must be a number from {} to {}, without quotes", key, lowest, highest));
    }

    /// The place of the value among `choices`. Those that are numbers need no quotes.
    int choice(std::string_view key, const Names& choices, std::optional<int> otherwise = {}) const {
        if (otherwise && !find(key)) return *otherwise;
        const toml::node& node = required(key);
        const std::string value = node.is_number() ? fmt::format("{}", node.value_or(0.0)) : text(key, "");
        const auto found = std::ranges::find(choices, folded(value));
        if (found == choices.end()) fail(node, unknown_name(key, value, choices));
        return static_cast<int>(found - choices.begin());
    }

private:
    const toml::node* find(std::string_view key) const {
        for (const auto& [name, value] : *table_) {
            if (folded(name.str()) == key) return &value;
        }
        return nullptr;
    }

    const toml::node& required(std::string_view key) const {
        const toml::node* node = find(key);
        if (!node) fail(*table_, fmt::format("'{}' is missing", key));
        return *node;
    }

    [[noreturn]] void fail(const toml::node& at, std::string_view message) const {
        throw Error{"{}:{}:{}: {}", file_, at.source().begin.line, at.source().begin.column, message};
    }

    const toml::table* table_;
    std::string_view file_;
};

Equipment read_equipment(const Section& top) {
    const Section display = top.section("display", {"pages", "planes", "palette", "charger", "gdc", "gdc_mhz"});
    return {
        .pages = 1 + display.choice("pages", {"1", "2"}),
        .planes = 3 + display.choice("planes", {"3", "4"}),
        .analog_palette = display.choice("palette", {"digital", "analog"}) == 1,
        .charger = static_cast<Charger>(display.choice("charger", {charger_names.begin(), charger_names.end()})),
        .gdc = static_cast<GdcModel>(display.choice("gdc", {"upd7220", "upd7220a"})),
        .fastest_gdc_clock = static_cast<GdcClock>(display.choice("gdc_mhz", {"2.5", "5"})),
    };
}

void read_costs(const Section& top, Profile& profile) {
    const Section cpu = top.section("cpu", {"type", "mhz", "fetch_ns"});
    profile.cpu = static_cast<CpuType>(cpu.choice("type", {cpu_names.begin(), cpu_names.end()}));
    if (profile.cpu == CpuType::ideal) return;
    profile.cpu_clock = nanoseconds(1000 / cpu.number("mhz", 1, 10'000));
    profile.fetch = nanoseconds(cpu.number("fetch_ns", 0, 2000));

    const Section bus = top.section("bus", {"read_ns", "write_ns", "rmw_write_ns", "visible_factor", "port_ns",
                                            "text_status_ns", "graphics_status_ns", "wait_port_ns"});
    constexpr double slowest = 10'000;
    const auto cost = [&](std::string_view key, std::optional<double> otherwise = {}) {
        return nanoseconds(bus.number(key, 0, slowest, otherwise));
    };
    const double port_ns = bus.number("port_ns", 0, slowest);
    profile.read = cost("read_ns");
    profile.write = cost("write_ns");
    profile.rmw_write = cost("rmw_write_ns");
    profile.visible_factor = bus.number("visible_factor", 1, 2, 1);
    profile.port = nanoseconds(port_ns);
    profile.text_status = cost("text_status_ns", port_ns);
    profile.graphics_status = cost("graphics_status_ns", port_ns);
    profile.wait_port = cost("wait_port_ns", port_ns);
}

Profile parse_built_in(const BuiltInFile& file) { return parse_profile(as_text(file.bytes), file.name); }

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

std::string_view name_of(Charger charger) { return charger_names[static_cast<int>(charger)]; }
std::string_view name_of(CpuType cpu) { return cpu_names[static_cast<int>(cpu)]; }

Profile parse_profile(std::string_view toml, std::string_view file_name) {
    toml::table table;
    try {
        table = toml::parse(narrowed(without_bom(toml, file_name)));
    } catch (const toml::parse_error& error) {
        throw Error{"{}:{}:{}: {}", file_name, error.source().begin.line, error.source().begin.column,
                    error.description()};
    }
    if (const auto format = table["format"].value_or(format_version); format > format_version) {
        throw Error{"{}: profile format {} needs a newer flip98", file_name, format};
    }
    const Section top{table, file_name, {"format", "title", "evidence", "basis", "display", "cpu", "bus"}};
    top.number("format", 1, format_version, format_version);

    Profile profile;
    profile.name = std::filesystem::path{file_name}.stem().string();
    profile.title = top.text("title", profile.name);
    profile.measured = top.choice("evidence", {"estimated", "measured"}, 0) == 1;
    profile.basis = top.text("basis", "");
    profile.equipment = read_equipment(top);
    read_costs(top, profile);
    return profile;
}

Profile find_profile(std::string_view name_or_file) {
    const auto files = built_in_profiles();
    if (const auto file = std::ranges::find(files, folded(name_or_file), &BuiltInFile::name); file != files.end()) {
        return parse_built_in(*file);
    }
    const std::filesystem::path path{name_or_file};
    if (!path.has_extension() && !path.has_parent_path() && !exists(path)) {
        throw Error{"{}", unknown_name("machine", name_or_file, names_of(files))};
    }
    return parse_profile(as_text(read_file(path, largest_profile)), name_or_file);
}

std::vector<Profile> built_in_machines() {
    std::vector<Profile> profiles;
    std::ranges::transform(built_in_profiles(), std::back_inserter(profiles), parse_built_in);
    return profiles;
}

}  // namespace flip98
