// Any bytes are rows of measurements whose workloads can be read, or an Error.
#include "flip98/base/files.hpp"
#include "flip98/timing/measurements.hpp"
#include "flip98/timing/workload.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace flip98;
    static const Profile machine = find_profile("xe10");
    try {
        for (const Measurement& row : parse_measurements(as_text({data, size}), "fuzz.csv").rows)
            parse_workload(row.workload, machine);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
