#include <fmt/format.h>

#include "flip98/app/listing.hpp"
#include "flip98/machine/profile.hpp"

namespace flip98 {

Listing list_machines(const ListQuery& query) {
    Listing list{{{"Machine", "Model", "CPU", "Pages", "Colours", "Charger", "GDC MHz", "Timing"}}};
    for (const Profile& machine : built_in_machines()) {
        const Equipment& has = machine.equipment;
        const std::string clock = machine.mhz > 0 ? fmt::format(", {:.3g} MHz", machine.mhz) : "";
        const bool fast_gdc = has.fastest_gdc_clock == GdcClock::mhz_5;
        const Row row{machine.name,
                      machine.title,
                      fmt::format("{}{}", name_of(machine.cpu), clock),
                      std::to_string(has.pages),
                      has.analog_palette ? fmt::format("{} of 4096", 1 << has.planes) : "8 digital",
                      std::string{name_of(has.charger)},
                      fast_gdc ? "2.5, 5" : "2.5",
                      machine.trust()};
        if (!query.matches(row)) continue;
        list.rows.push_back(row);
        list.json.push_back({{"name", machine.name},
                             {"title", machine.title},
                             {"cpu", name_of(machine.cpu)},
                             {"mhz", machine.mhz},
                             {"pages", has.pages},
                             {"planes", has.planes},
                             {"palette", has.analog_palette ? "analog" : "digital"},
                             {"charger", name_of(has.charger)},
                             {"gdc_mhz", fast_gdc ? 5 : 2.5},
                             {"evidence", machine.evidence()},
                             {"uncertainty", machine.uncertainty},
                             {"basis", machine.basis}});
    }
    return list;
}

}  // namespace flip98
