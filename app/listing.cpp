#include "flip98/app/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/definition.hpp"
#include "flip98/machine/profile.hpp"
#include "flip98/scene/commands.hpp"

namespace flip98 {
namespace {

using Json = nlohmann::ordered_json;
using Row = std::vector<std::string>;

struct Listing {
    std::vector<Row> rows;  ///< The first is the heading.
    Json json = Json::array();
};

std::string as_table(std::vector<Row> rows) {
    std::vector<std::size_t> widths(rows[0].size());
    for (const Row& row : rows) {
        std::ranges::transform(row, widths, widths.begin(),
                               [](const std::string& cell, std::size_t width) { return std::max(width, cell.size()); });
    }
    Row rule;
    for (const std::size_t width : widths) rule.emplace_back(width, '-');
    rows.insert(rows.begin() + 1, rule);

    std::string text;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text += fmt::format("| {:{}} ", row[column], widths[column]);
        text += "|\n";
    }
    return text;
}

std::string short_range(const Parameter& parameter) {
    switch (parameter.type) {
        case Parameter::Type::number: return fmt::format("{} to {}", parameter.lowest, parameter.highest);
        case Parameter::Type::choice: return fmt::format("{}", fmt::join(parameter.choices, ", "));
        case Parameter::Type::duration: return "seconds, or 34f";
        case Parameter::Type::colour: return "a name, or #rgb";
        case Parameter::Type::picture: break;
    }
    return "a picture file";
}

Json describe(const Parameter& parameter) {
    static constexpr std::array types{"number", "duration", "choice", "colour", "picture"};
    Json json{{"name", parameter.name},
              {"type", types[static_cast<int>(parameter.type)]},
              {"default", parameter.preset},
              {"range", parameter.range()},
              {"help", parameter.help}};
    if (parameter.type == Parameter::Type::number) json.update({{"min", parameter.lowest}, {"max", parameter.highest}});
    if (parameter.type == Parameter::Type::choice) json["choices"] = parameter.choices;
    return json;
}

Listing effects() {
    Listing list{{{"Effect", "Parameter=default", "Values", "What it does"}}};
    for (const EffectDefinition& effect : built_in_effects()) {
        list.rows.push_back({std::string{effect.name}, "", "", std::string{effect.summary}});
        Json parameters = Json::array();
        for (const Parameter& parameter : effect.parameters()) {
            list.rows.push_back({"", fmt::format("{}={}", parameter.name, parameter.preset), short_range(parameter),
                                 std::string{parameter.help}});
            parameters.push_back(describe(parameter));
        }
        list.json.push_back({{"name", effect.name}, {"summary", effect.summary}, {"parameters", parameters}});
    }
    return list;
}

Listing machines() {
    Listing list{{{"Machine", "Model", "CPU", "Pages", "Colours", "Charger", "GDC MHz", "Timing"}}};
    for (const Profile& machine : built_in_machines()) {
        const Equipment& has = machine.equipment;
        const double mhz = machine.cpu == CpuType::ideal ? 0 : std::round(1e-4 / in_seconds(machine.cpu_clock)) / 100;
        const std::string cpu = fmt::format("{}{}", name_of(machine.cpu), mhz > 0 ? fmt::format(", {} MHz", mhz) : "");
        const bool fast_gdc = has.fastest_gdc_clock == GdcClock::mhz_5;
        const char* const evidence = machine.measured ? "measured" : "estimated";
        list.rows.push_back({machine.name, machine.title, cpu, std::to_string(has.pages),
                             has.analog_palette ? fmt::format("{} of 4096", 1 << has.planes) : "8 digital",
                             std::string{name_of(has.charger)}, fast_gdc ? "2.5, 5" : "2.5", evidence});
        list.json.push_back({{"name", machine.name},
                             {"title", machine.title},
                             {"cpu", name_of(machine.cpu)},
                             {"mhz", mhz},
                             {"pages", has.pages},
                             {"planes", has.planes},
                             {"palette", has.analog_palette ? "analog" : "digital"},
                             {"charger", name_of(has.charger)},
                             {"gdc_mhz", fast_gdc ? 5 : 2.5},
                             {"evidence", evidence},
                             {"basis", machine.basis}});
    }
    return list;
}

Listing commands() {
    Listing list{{{"Command", "What it does"}}};
    for (const Command& command : script_commands()) {
        list.rows.push_back({command.usage(), std::string{command.help}});
        list.json.push_back({{"name", command.name.substr(1)}, {"usage", command.usage()}, {"help", command.help}});
    }
    return list;
}

struct Subject {
    std::string_view name;
    Listing (*list)();
};
constexpr std::array<Subject, 3> subjects{{{"effects", effects}, {"machines", machines}, {"commands", commands}}};

}  // namespace

std::string listing(std::string_view subject, bool as_json) {
    const auto* const found = std::ranges::find(subjects, folded(subject), &Subject::name);
    if (found == subjects.end()) throw Error{"{}", unknown_name("list", subject, names_of(subjects))};
    const Listing list = found->list();
    return as_json ? list.json.dump(2) + '\n' : as_table(list.rows);
}

}  // namespace flip98
