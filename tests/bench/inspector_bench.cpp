// The target: a seek within the recent history takes under 100 ms.
#include <memory>
#include <random>

#include "bench/workloads.hpp"
#include "flip98/app/inspector/document.hpp"

namespace flip98::bench {
namespace {

Workload seek_workload(const std::string& effect, const std::string& machine) {
    const auto prepare = [=] {
        const auto source = std::make_shared<const Source>(
            SourceOptions{.effect = {.name = effect, .settings = {"speed=2"}}, .machine = machine});
        const auto document = std::make_shared<inspector::Document>(source, InspectOptions{});
        document->timeline.go_to(inspector::end_of_frame(100));
        document->timeline.arrive();
        return [document, random = std::minstd_rand{}]() mutable {
            document->timeline.go_to(
                inspector::end_of_line(static_cast<std::int64_t>(random() % (100 * raster::lines))));
            document->timeline.arrive();
            return 1;
        };
    };
    return {fmt::format("inspector: seek in {} on {}", effect, machine), 0, prepare};
}

std::vector<Workload> inspector_workloads() {
    return {seek_workload("scroll", "xe10"), seek_workload("crossfade", "xe10"), seek_workload("crossfade", "ideal"),
            seek_workload("tv", "ideal")};
}

const Topic inspector_topic{inspector_workloads};

}  // namespace
}  // namespace flip98::bench
