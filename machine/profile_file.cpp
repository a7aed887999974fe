// A profile as TOML. Each value stands bare, or as { value = ..., measured = "from what" }.
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <sstream>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/machine/profile.hpp"
#include "flip98/machine/toml_text.hpp"

namespace flip98 {
namespace {

using Names = std::vector<std::string_view>;

constexpr int format_version = 2;

// In the order of the enumerators.
constexpr std::array<std::string_view, 3> charger_names{"none", "grcg", "egc"};
constexpr std::array<std::string_view, 7> cpu_names{"8086", "v30", "286", "386", "486", "pentium", "ideal"};
constexpr std::array<std::string_view, 3> evidence_names{"estimated", "documented", "measured"};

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

    bool has(std::string_view key) const { return find(key) != nullptr; }

    Section section(std::string_view key, const Names& keys) const {
        const toml::node& node = required(key);
        if (!node.is_table()) fail(node, fmt::format("'{0}' must be a table: [{0}]", key));
        return {*node.as_table(), file_, keys};
    }

    std::string text(std::string_view key, std::string_view otherwise) const {
        return has(key) ? text_of(value(key), key) : std::string{otherwise};
    }

    std::vector<std::string> texts(std::string_view key) const {
        std::vector<std::string> texts;
        if (!has(key)) return texts;
        const toml::array* const array = required(key).as_array();
        if (!array) fail(required(key), fmt::format(R"('{}' must be a list: ["a", "b"])", key));
        for (const toml::node& item : *array) texts.push_back(text_of(item, key));
        return texts;
    }

    double number(std::string_view key, double lowest, double highest) const {
        const double number = value(key).value_or(lowest - 1);
        if (number >= lowest && number <= highest) return number;
        fail(value(key), fmt::format("'{}' must be a number from {} to {}, without quotes", key, lowest, highest));
    }

    /// The place of the value among `choices`. Those that are numbers need no quotes.
    int choice(std::string_view key, const Names& choices) const {
        const toml::node& node = value(key);
        const std::string chosen = node.is_number() ? fmt::format("{}", node.value_or(0.0)) : text_of(node, key);
        const auto found = std::ranges::find(choices, folded(chosen));
        if (found == choices.end()) fail(node, unknown_name(key, chosen, choices));
        return static_cast<int>(found - choices.begin());
    }

    /// Of one value, if it says.
    void note_provenance(std::string_view key, Profile& profile) const {
        if (!has(key) || !required(key).is_table()) return;
        const Section parts = annotated(required(key));
        const auto given = [&](std::string_view name) { return parts.has(name); };
        if (std::ranges::count_if(evidence_names, given) != 1) {
            fail(required(key),
                 fmt::format("'{}' needs one of {} = \"from what\"", key, fmt::join(evidence_names, ", ")));
        }
        const auto* const kind = std::ranges::find_if(evidence_names, given);
        profile.provenance[std::string{key}] = {static_cast<Evidence>(kind - evidence_names.begin()),
                                                parts.text(*kind, "")};
    }

    void note_provenance(Profile& profile) const {
        for (const auto& [key, value] : *table_) note_provenance(folded(key.str()), profile);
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

    Section annotated(const toml::node& node) const {
        return {*node.as_table(), file_, {"value", "measured", "documented", "estimated"}};
    }

    const toml::node& value(std::string_view key) const {
        const toml::node& node = required(key);
        return node.is_table() ? annotated(node).required("value") : node;
    }

    std::string text_of(const toml::node& node, std::string_view key) const {
        if (!node.is_string()) fail(node, fmt::format("'{}' must be text in quotes", key));
        return node.as_string()->get();
    }

    [[noreturn]] void fail(const toml::node& at, std::string_view message) const {
        throw Error{"{}:{}:{}: {}", file_, at.source().begin.line, at.source().begin.column, message};
    }

    const toml::table* table_;
    std::string_view file_;
};

void read_equipment(const Section& top, Profile& profile) {
    const Section display = top.section("display", {"pages", "planes", "palette", "charger", "gdc", "gdc_mhz"});
    display.note_provenance(profile);
    profile.equipment = {
        .pages = 1 + display.choice("pages", {"1", "2"}),
        .planes = 3 + display.choice("planes", {"3", "4"}),
        .analog_palette = display.choice("palette", {"digital", "analog"}) == 1,
        .charger = static_cast<Charger>(display.choice("charger", {charger_names.begin(), charger_names.end()})),
        .gdc = static_cast<GdcModel>(display.choice("gdc", {"upd7220", "upd7220a"})),
        .fastest_gdc_clock = static_cast<GdcClock>(display.choice("gdc_mhz", {"2.5", "5"})),
    };
}

Names with_cost_keys(std::string_view section, Names names) {
    for (const CostKey& key : cost_keys) {
        if (key.section == section) names.push_back(key.name);
    }
    return names;
}

void read_costs(const Section& top, Profile& profile) {
    const Section cpu = top.section("cpu", with_cost_keys("cpu", {"type", "mhz"}));
    cpu.note_provenance(profile);
    profile.cpu = static_cast<CpuType>(cpu.choice("type", {cpu_names.begin(), cpu_names.end()}));
    if (profile.cpu == CpuType::ideal) return;
    profile.mhz = cpu.number("mhz", 1, 10'000);

    const Section bus = top.section("bus", with_cost_keys("bus", {}));
    bus.note_provenance(profile);
    CostFigures& figures = profile.figures;
    const auto read_figures = [&](bool required) {
        for (const CostKey& key : cost_keys) {
            const Section& section = key.section == "cpu" ? cpu : bus;
            if (required ? key.required : section.has(key.name)) {
                figures.*key.figure = section.number(key.name, key.lowest, key.highest);
            }
        }
    };
    read_figures(true);
    const bool is_486_or_later = profile.cpu >= CpuType::i486;
    figures.posting = is_486_or_later ? 700 : 0;
    figures.second_read = is_486_or_later ? figures.write : figures.read;
    figures.text_status = figures.graphics_status = figures.wait_port = figures.port;
    read_figures(false);

    const double usual_uncertainty = profile.measured ? 1.25 : 2;
    profile.uncertainty = top.has("uncertainty") ? top.number("uncertainty", 1, 100) : usual_uncertainty;
}

std::string in_quotes(std::string_view text) {
    std::ostringstream stream;
    stream << toml::toml_formatter{toml::value<std::string>{narrowed(text)}, toml::format_flags::allow_unicode_strings};
    return stream.str();
}

std::string list_line(std::string_view key, std::vector<std::string> items) {
    std::ranges::transform(items, items.begin(), in_quotes);
    return items.empty() ? "" : fmt::format("{} = [{}]\n", key, fmt::join(items, ", "));
}

}  // namespace

std::string_view name_of(Charger charger) { return charger_names[static_cast<int>(charger)]; }
std::string_view name_of(CpuType cpu) { return cpu_names[static_cast<int>(cpu)]; }
std::string_view name_of(Evidence evidence) { return evidence_names[static_cast<int>(evidence)]; }

Profile parse_profile(std::string_view toml, std::string_view file_name) {
    const toml::table table = parse_toml(narrowed(toml), file_name);  // Captions have no full-width letters.
    if (const auto format = table["format"].value_or(format_version); format > format_version) {
        throw Error{"{}: profile format {} needs a newer flip98", file_name, format};
    }
    const Section top{
        table,
        file_name,
        {"format", "title", "other_names", "evidence", "basis", "relatives", "uncertainty", "display", "cpu", "bus"}};
    if (top.has("format")) top.number("format", 1, format_version);

    Profile profile;
    profile.name = std::filesystem::path{file_name}.stem().string();
    profile.title = top.text("title", profile.name);
    profile.other_names = top.texts("other_names");
    profile.measured = top.has("evidence") && top.choice("evidence", {"estimated", "measured"}) == 1;
    profile.basis = top.text("basis", "");
    profile.relatives = top.texts("relatives");
    read_equipment(top, profile);
    read_costs(top, profile);
    top.note_provenance("uncertainty", profile);
    return profile;
}

std::string profile_text(const Profile& profile) {
    const auto line = [&](std::string_view key, const auto& value) {
        const auto known = profile.provenance.find(key);
        if (known == profile.provenance.end()) return fmt::format("{} = {}\n", key, value);
        return fmt::format("{} = {{ value = {}, {} = {} }}\n", key, value, name_of(known->second.evidence),
                           in_quotes(known->second.from));
    };
    const bool ideal = profile.cpu == CpuType::ideal;
    std::string text = line("format", format_version) + line("title", in_quotes(profile.title)) +
                       list_line("other_names", profile.other_names) + line("evidence", in_quotes(profile.evidence())) +
                       line("basis", in_quotes(profile.basis)) + list_line("relatives", profile.relatives) +
                       (ideal ? "" : line("uncertainty", profile.uncertainty));

    const Equipment& has = profile.equipment;
    text += "\n[display]\n" + line("pages", has.pages) + line("planes", has.planes) +
            line("palette", in_quotes(has.analog_palette ? "analog" : "digital")) +
            line("charger", in_quotes(name_of(has.charger))) +
            line("gdc", in_quotes(has.gdc == GdcModel::upd7220a ? "uPD7220A" : "uPD7220")) +
            line("gdc_mhz", has.fastest_gdc_clock == GdcClock::mhz_5 ? 5 : 2.5);

    text += "\n[cpu]\n" + line("type", in_quotes(name_of(profile.cpu)));
    if (ideal) return text;
    text += line("mhz", profile.mhz);
    std::string_view section = "cpu";
    for (const CostKey& key : cost_keys) {
        if (std::exchange(section, key.section) != key.section) text += fmt::format("\n[{}]\n", section);
        text += line(key.name, profile.figures.*key.figure);
    }
    return text;
}

}  // namespace flip98
