#include "flip98/app/render.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>

#include "flip98/app/interrupt.hpp"
#include "flip98/app/progress_bar.hpp"
#include "flip98/app/show.hpp"
#include "flip98/app/sound/sound_track.hpp"
#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/media/video/montage.hpp"

namespace flip98 {
namespace {

void print_remark(std::string_view remark) { std::cerr << "flip98: " << remark << '\n'; }

template <typename Paint>
void write_png(const std::filesystem::path& path, Size size, Paint paint) {
    Bytes pixels(4 * size.width * size.height);
    paint(pixels);
    write_file(path, encode_png(size.width, size.height, pixels));
}

/// One run through a source, which stops at each frame that the options ask for.
class Take {
public:
    Take(const Source& source, const Host& host, const std::string& output, const RenderOptions& options)
        : output_{output}, options_{options}, show_{source, host}, montage_{show_.montage()} {}

    /// Gives false after the last.
    bool advance() {
        while (!ended_) {
            stop_if_interrupted(output_);
            show_.next_frame();
            const std::int64_t count = show_.frames_taken();
            ended_ = show_.done() || count == options_.most_frames;
            if (!options_.only_frame) return true;
            if (count - 1 == *options_.only_frame) return ended_ = true;
            if (ended_) throw Error{"there is no frame {}: the frames are 0 to {}", *options_.only_frame, count - 1};
        }
        return false;
    }

    Size size() const { return montage_.size(); }
    const Canvas& picture() { return montage_.draw(show_.panels()); }

    void to_rgba(const Placement& placement, std::span<std::uint8_t> pixels) {
        const int pitch = 4 * placement.output().width;
        if (placement.changes_nothing()) {
            montage_.to_rgba(show_.panels(), pixels, pitch);
        } else {
            placement.placed(picture()).to_rgba(pixels, pitch);
        }
    }

    void print_remarks() const {
        for (const std::string& remark : show_.remarks()) print_remark(remark);
    }

private:
    const std::string& output_;
    const RenderOptions& options_;
    Show show_;
    Montage montage_;
    bool ended_ = false;
};

void render_raw(const Source& source, const std::string& output, const RenderOptions& options) {
    Take take{source, printing_host(std::cerr), output, options};
    const Placement placement{take.size(), options.clip.sizing};
    const int size = 4 * placement.output().width * placement.output().height;

    // Aligned so that no vector store straddles two cache lines.
    struct alignas(64) CacheLine : std::array<std::uint8_t, 64> {};
    std::vector<CacheLine> storage(divide_up(size, sizeof(CacheLine)));
    const std::span<std::uint8_t> pixels(reinterpret_cast<std::uint8_t*>(storage.data()), size);

    std::setvbuf(stdout, nullptr, _IONBF, 0);
    while (take.advance()) {
        take.to_rgba(placement, pixels);
        if (std::fwrite(pixels.data(), pixels.size(), 1, stdout) != 1) {
            throw Error{"cannot write to standard output: {}", std::strerror(errno)};
        }
    }
    take.print_remarks();
}

void render_still(const Source& source, const std::string& output, const RenderOptions& options) {
    Take take{source, printing_host(std::cout), output, options};
    const Placement placement{take.size(), options.clip.sizing};
    while (take.advance()) {
    }
    write_png(output, placement.output(), [&](std::span<std::uint8_t> pixels) { take.to_rgba(placement, pixels); });
    take.print_remarks();
}

/// What a writer must know beforehand.
struct Rehearsal {
    Size size;
    std::int64_t frames = 0;
    ColourSurvey survey;
    std::vector<SoundCue> cues;
};

/// Running a source costs little beside packing its frames, and shows its faults before the long part starts.
Rehearsal rehearse(const Source& source, const std::string& output, const RenderOptions& options) {
    ProgressBar progress{"Rehearsing", std::nullopt};
    Host host = printing_host(std::cout);
    for (auto* const tell : {&host.print, &host.warn}) {
        *tell = [&progress, plainly = *tell](std::string_view line) {
            progress.erase();
            plainly(line);
        };
    }
    Rehearsal rehearsal;
    if (clip_format_of(output) == ClipFormat::mp4)
        host.sound = [&](const SoundCue& cue) { rehearsal.cues.push_back(cue); };
    Take take{source, host, output, options};
    rehearsal.size = take.size();
    const bool needs_colours = clip_format_of(output) == ClipFormat::apng;
    while (take.advance()) {
        if (needs_colours && !rehearsal.survey.settled()) rehearsal.survey.add(take.picture());
        progress.update(++rehearsal.frames);
    }
    take.print_remarks();
    return rehearsal;
}

void render_clip(const Source& source, const std::string& output, const RenderOptions& options) try {
    const Rehearsal rehearsal = rehearse(source, output, options);
    ClipOptions clip = options.clip;
    const Time start{Frames{options.only_frame.value_or(0)}};
    clip.sound = sound_track(rehearsal.cues, start, start + Frames{rehearsal.frames}, print_remark);
    clip.while_waiting = [&] { stop_if_interrupted(output); };
    const auto writer = open_clip(output, rehearsal.size, clip, rehearsal.survey);

    ProgressBar progress{"Writing", rehearsal.frames};
    Take take{source, Host{}, output, options};
    for (std::int64_t count = 1; take.advance(); ++count) {
        writer->add(take.picture());
        progress.update(count);
    }
    writer->finish();
} catch (const Error&) {
    stop_if_interrupted(output);  // Ctrl-C reaches ffmpeg too, and its failure is then no news.
    throw;
}

}  // namespace

void render(const Source& source, const std::string& output, const RenderOptions& options) {
    if (output == "-") {
        render_raw(source, output, options);
        return;
    }
    const bool is_clip = clip_format_of(output).has_value();
    if (!is_clip && !folded(output).ends_with(".png")) {
        throw Error{"{}: the output must be a .png, .gif, .apng or .mp4 file, or - for raw frames", output};
    }
    protect_inputs(source.files(), output);
    catch_interrupts();
    (is_clip ? render_clip : render_still)(source, output, options);
}

void save_png(const Canvas& picture, const std::filesystem::path& path) {
    write_png(path, picture.size(),
              [&](std::span<std::uint8_t> pixels) { picture.to_rgba(pixels, 4 * picture.width()); });
}

}  // namespace flip98
