// Any bytes are a machine's profile, or an Error. One that is read can be written and read again.
#include <cstdlib>

#include "flip98/base/files.hpp"
#include "flip98/machine/machine.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace flip98;
    Profile profile;
    try {
        profile = parse_profile(as_text({data, size}), "fuzz.toml");
    } catch (const Error&) {
        return 0;
    }
    const Costs costs{parse_profile(profile_text(profile), "again.toml")};
    if (costs.has_dwords != Costs{profile}.has_dwords) std::abort();
    return 0;
}
