// Moving pictures as GIF, APNG or MP4 files:
//
//     write_clip("wipe.gif", [&](const FrameSink& add) {
//         Stage stage{find_profile("xe10")};
//         ...
//         while (!stage.done()) add(canvas_of(stage.next_frame()));
//     });
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "flip98/gdc/raster.hpp"
#include "flip98/media/video/colour_table.hpp"
#include "flip98/media/video/frame_painter.hpp"
#include "flip98/media/video/placement.hpp"

namespace flip98 {

enum class ClipFormat : std::uint8_t { gif, apng, mp4 };

/// By the extension, in any case.
std::optional<ClipFormat> clip_format_of(const std::filesystem::path& path);

struct SoundTrack {
    int samples_per_second = 0;
    /// Gives the next samples, left and right in turn, and none at the end. It runs on another thread.
    std::function<std::span<const std::int16_t>()> next;
};

struct ClipOptions {
    Sizing sizing;
    /// MP4: the picture is as large as the size allows, smoothed, rather than enlarged by a whole factor.
    bool fill = false;
    /// GIF and APNG: it plays once rather than for ever.
    bool once = false;
    /// MP4.
    std::optional<SoundTrack> sound;
    /// MP4: it is called while ffmpeg is busy, and may throw to give up.
    std::function<void()> while_waiting = [] {};
};

/// Takes one canvas for each of the PC-98's frames. The file appears whole, at `finish`, or not at all.
class ClipWriter {
public:
    virtual ~ClipWriter() = default;

    /// Throws an Error unless it has the size given at the start.
    void add(const Canvas& picture);
    /// Throws an Error if there was no frame.
    void finish();

protected:
    explicit ClipWriter(Size picture) : picture_{picture} {}

    /// How long the frame being added lasts. Its start and its end are each rounded, so that no error builds up.
    template <typename Unit>
    int delay_in() const {
        return static_cast<int>((round<Unit>(Frames{frames_ + 1}) - round<Unit>(Frames{frames_})).count());
    }

private:
    virtual void write(const Canvas& picture) = 0;
    virtual void close() = 0;

    Size picture_;
    std::int64_t frames_ = 0;
};

std::unique_ptr<ClipWriter> open_gif(const std::filesystem::path& path, Size picture, const ClipOptions& options);
/// An APNG has one palette, so it must know all its `colours` first. Any 257 of them will do.
std::unique_ptr<ClipWriter> open_apng(const std::filesystem::path& path, Size picture, const ClipOptions& options,
                                      const ColourSet& colours);
/// It runs the ffmpeg program.
std::unique_ptr<ClipWriter> open_mp4(const std::filesystem::path& path, Size picture, const ClipOptions& options);

/// Gathers the colours of a clip's frames.
class ColourSurvey {
public:
    void add(const Canvas& picture);
    /// Whether there are too many for a palette, so that further frames cannot matter.
    bool settled() const { return settled_; }
    const ColourSet& colours() const { return colours_; }

private:
    Canvas latest_;
    ColourSet colours_;
    bool settled_ = false;
};

/// One of the three, by the extension. Only an APNG needs the survey.
std::unique_ptr<ClipWriter> open_clip(const std::filesystem::path& path, Size picture, const ClipOptions& options,
                                      const ColourSurvey& survey);

using FrameSink = std::function<void(const Canvas& picture)>;

/// `play` gives each frame to the sink. For an APNG it is called twice, and must give the same frames.
void write_clip(const std::filesystem::path& path, const std::function<void(const FrameSink&)>& play,
                const ClipOptions& options = {});

/// A PNG file's bytes. It is indexed if it has 256 colours or fewer.
Bytes encode_still(const Canvas& picture);

}  // namespace flip98
