#pragma once

#include <fmt/ranges.h>

#include "flip98/scene/runner.hpp"
#include "support/scratch.hpp"
#include "support/stages.hpp"

namespace flip98::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Strings = std::vector<std::string>;

/// Runs scripts in a scratch folder, and keeps what the host heard of the last one.
class Scripts : public testing::Test {
public:
    std::shared_ptr<Script> read(std::string_view text, std::string_view model = "xe10") const {
        return std::make_shared<Script>(Bytes{text.begin(), text.end()}, folder / "a.scn", find_profile(model),
                                        settings);
    }

    std::unique_ptr<Stage> begin(std::string_view text, std::string_view model = "ideal", BusLog* log = nullptr) {
        auto stage = std::make_unique<Stage>(find_profile(model), built_in_character_rom(), log);
        printed.clear();
        warnings.clear();
        cues.clear();
        labels.clear();
        save_points.clear();
        queue_script(*stage, read(text, model),
                     Host{.print = [this](std::string_view line) { printed.emplace_back(line); },
                          .warn = [this](std::string_view message) { warnings.emplace_back(message); },
                          .sound = [this](const SoundCue& cue) { cues.push_back(cue); },
                          .label = [this](std::string_view name) { labels.emplace_back(name); },
                          .save_point = [this](const SavePoint& point) { save_points.push_back(point); },
                          .input = std::exchange(input, nullptr),
                          .running = running});
        return stage;
    }

    std::vector<Frame> run(std::string_view text, std::string_view model = "xe10") {
        return all_frames(*begin(text, model));
    }
    std::vector<std::size_t> digests(std::string_view text, std::string_view model = "ideal") {
        return digests_of(*begin(text, model));
    }
    Frame last_frame(std::string_view text, std::string_view model = "ideal") {
        const auto stage = begin(text, model);
        while (!stage->done()) stage->next_frame();
        return stage->frame();
    }

    /// What it prints, with spaces between the lines.
    std::string output(std::string_view text, std::string_view model = "ideal") {
        last_frame(text, model);
        return fmt::format("{}", fmt::join(printed, " "));
    }
    std::string failure(std::string_view text, std::string_view model = "ideal") {
        return error_of([&] { last_frame(text, model); });
    }

    static auto error(std::string_view place, const std::string& words) {
        return AllOf(HasSubstr(fmt::format(".scn:{}: ", place)), HasSubstr(words));
    }

    ScratchFolder folder;
    Script::Settings settings;
    /// For the next run only.
    std::shared_ptr<Input> input;
    std::shared_ptr<Place> running = std::make_shared<Place>();

    Strings printed;
    Strings warnings;
    Strings labels;
    std::vector<SoundCue> cues;
    std::vector<SavePoint> save_points;
};

}  // namespace flip98::test
