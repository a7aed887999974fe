// Every preset from its first frame to its last, with its preparation, turned into 32-bit pixels.
#include "bench/workloads.hpp"
#include "flip98/app/source.hpp"
#include "flip98/effects/library.hpp"

namespace flip98::bench {
namespace {

Workload preset_workload(const std::string& name) {
    return {"preset, per frame: " + name, 5, [name] {
                const auto source = std::make_shared<Source>(SourceOptions{.effect = {.name = name}});
                return [source, pixels = std::vector<std::uint8_t>(Frame::rgba_bytes)]() mutable {
                    const auto stage = source->stage(source->machines()[0]);
                    while (!stage->done()) stage->next_frame().to_rgba(pixels);
                    return static_cast<int>(stage->frames_taken());
                };
            }};
}

std::vector<Workload> preset_workloads() {
    std::vector<Workload> all;
    for (const EffectDefinition* const preset : effect_library().presets()) {
        all.push_back(preset_workload(std::string{preset->name}));
    }
    return all;
}

const Topic presets_topic{preset_workloads};

}  // namespace
}  // namespace flip98::bench
