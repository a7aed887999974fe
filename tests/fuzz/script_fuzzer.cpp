// Any bytes as a script: it is refused with errors, or it runs. It sees only the built-in files, and never the disk.
#include <cstdlib>

#include "flip98/base/error.hpp"
#include "flip98/scene/runner.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace flip98;
    constexpr int frames = 4;
    static const Profile machine = find_profile("xe10");
    try {
        const auto script = std::make_shared<const Script>(Bytes{data, data + size}, "fuzz.scn", machine,
                                                           Script::Settings{.built_in = true});
        if (script->report().find('\x1B') != std::string::npos) std::abort();
        if (!script->errors().empty() || script->has_start()) return 0;  // No frame limits what comes before #start.
        if (size % 8 != 0) return 0;  // Running costs far more than reading, which would get few turns.

        Stage stage{machine};
        queue_script(stage, script, Host{.input = std::make_shared<Input>(Input::Unattended{.key_wait = {}})});
        for (int frame = 0; frame < frames && !stage.done(); ++frame) stage.next_frame();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
