// Any bytes are a file of presets, or an Error.
#include "flip98/base/error.hpp"
#include "flip98/base/files.hpp"
#include "flip98/effects/library.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace flip98;
    try {
        EffectLibrary{}.add_presets(as_text({data, size}), "fuzz.toml");
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
