#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "flip98/app/show.hpp"
#include "flip98/scene/save_file.hpp"

namespace flip98 {

/// One run of a source before a person. It only goes forward: to go back, make another with its record.
class Performance {
public:
    /// At its first frame. On several machines a script waits for nobody, so that they can be compared.
    Performance(std::shared_ptr<const Source> source, std::vector<Keystroke> replay = {});
    Performance(Performance&&) = delete;

    /// What a frame has given rise to.
    struct News {
        std::vector<std::string> lines;
        std::vector<std::string> warnings;
        std::vector<SoundCue> cues;
        std::vector<std::string> labels;
        std::optional<Save> save;
    };

    void next_frame();
    /// What has happened since it was last asked.
    News take_news() { return std::exchange(news_, {}); }
    const News& news() const { return news_; }

    // These go ahead in silence: of the news only the cues are kept.

    /// Or to the end, if that comes first.
    void run_to_frame(std::int64_t frame);
    /// Seconds, another duration, or a label. Prompts answer themselves on the way. Throws an Error if it is not
    /// reached.
    void run_to(const std::string& moment);
    void run_to(const Save& save);

    const std::shared_ptr<const Source>& source() const { return source_; }
    const Show& show() const { return show_; }
    std::int64_t frame() const { return show_.frames_taken() - 1; }
    Input& input() const { return *input_; }

private:
    Host host();
    /// Gives whether `arrived` came true.
    bool run_until(const std::function<bool()>& arrived);

    std::shared_ptr<const Source> source_;
    std::shared_ptr<Input> input_;
    News news_;
    Show show_;
};

}  // namespace flip98
