#include <algorithm>
#include <cmath>
#include <future>
#include <iterator>
#include <sstream>
#include <system_error>

#include "flip98/base/error.hpp"
#include "flip98/media/video/child_process.hpp"
#include "flip98/media/video/clip.hpp"
#include "flip98/media/video/yuv_picture.hpp"

namespace flip98 {
namespace {

/// We enlarge by a whole factor. Smoothing down and the borders are left to ffmpeg.
struct Mp4Layout {
    int scale;
    std::string filters;
};

std::string borders(Size inner, Size outer) {
    const Point corner = even_corner(inner, outer);
    return fmt::format("pad={}:{}:{}:{}", outer.width, outer.height, corner.x, corner.y);
}

Mp4Layout smoothed_layout(Size picture, Size size) {
    const double factor = std::min(1.0 * size.width / picture.width, 1.0 * size.height / picture.height);
    const auto even = [&](int side) { return 2 * std::max(1, static_cast<int>(std::lround(side * factor / 2))); };
    const Size inner{even(picture.width), even(picture.height)};
    return {static_cast<int>(std::ceil(factor)),
            fmt::format("scale={}:{}:flags=area,{}", inner.width, inner.height, borders(inner, size))};
}

Mp4Layout mp4_layout(Size picture, const ClipOptions& options) {
    constexpr Size most_that_players_take{4096, 2304};  // H.264 level 5.2.
    const auto fits = [&](int scale, Size size) {
        return scale * picture.width <= size.width && scale * picture.height <= size.height;
    };
    Sizing sizing = options.sizing;
    if (!sizing.size) {
        sizing.scale = sizing.scale.value_or(fits(2, most_that_players_take) ? 2 : 1);
        return {Placement{picture, sizing}.scale(), "null"};
    }
    const Size size = *sizing.size;
    if (size.width % 2 != 0 || size.height % 2 != 0) {
        throw Error{"an MP4's sides must be even, not {}x{}; change --size", size.width, size.height};
    }
    if (!sizing.scale && (options.fill || !fits(1, size)))
        return smoothed_layout(picture, Placement{size, {}}.output());
    const int scale = Placement{picture, sizing}.scale();
    return {scale, borders({scale * picture.width, scale * picture.height}, size)};
}

/// The file's name is one argument of its own, and "file:" keeps ffmpeg from reading an option or a protocol into it.
std::vector<std::string> ffmpeg_arguments(Size input, const Mp4Layout& layout, const std::optional<SoundTrack>& sound,
                                          const std::filesystem::path& file) {
    constexpr auto rate = Frames::period::den;
    constexpr auto no_probing = "-probesize 32 -analyzeduration 0";
    std::string options = fmt::format(
        "ffmpeg -nostdin -loglevel error -xerror -y {} -f rawvideo -pix_fmt yuv420p -s {}x{} -framerate {}/{} -i "
        "pipe:0",
        no_probing, input.width, input.height, rate, Frames::period::num);
    if (sound) {
        options += fmt::format(" {} -f s16le -ar {} -ac 2 -i pipe:3 -c:a aac -b:a 192k -aac_coder fast", no_probing,
                               sound->samples_per_second);
    }
    // Told nothing of the frames' colours, ffmpeg 7 would take them for BT.601 and convert them.
    options += fmt::format(
        " -vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1,{},setsar=1"
        " -c:v libx264 -preset veryfast -crf 14 -x264-params chroma-qp-offset=-4"
        " -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
        " -video_track_timescale {} -movflags +faststart -f mp4",
        layout.filters, rate);

    std::istringstream words{options};
    std::vector<std::string> arguments{std::istream_iterator<std::string>{words}, {}};
    arguments.push_back("file:" + file.string());
    return arguments;
}

class Mp4Writer final : public ClipWriter {
public:
    Mp4Writer(const std::filesystem::path& path, Size picture, const ClipOptions& options, const Mp4Layout& layout)
        : ClipWriter{picture},
          name_{path.string()},
          while_waiting_{options.while_waiting},
          yuv_{picture, layout.scale},
          file_{path},
          ffmpeg_{start(ffmpeg_arguments(yuv_.size(), layout, options.sound, file_.temporary_path()))} {
        // ffmpeg reads whichever input is behind, so one thread could not feed both.
        if (options.sound) sound_sent_ = std::async(std::launch::async, &Mp4Writer::send_sound, this, *options.sound);
    }

private:
    ChildProcess start(std::vector<std::string> arguments) try {
        return {std::move(arguments), pictures_, sound_};
    } catch (const std::system_error& error) {
        throw Error{
            "{}: an MP4 needs the ffmpeg program, which could not be started ({}). Install it, as with "
            "'sudo apt install ffmpeg' or from https://ffmpeg.org, or write a .gif or .apng",
            name_, error.what()};
    }

    bool send_sound(const SoundTrack& track) {
        const std::unique_ptr<Pipe, void (*)(Pipe*)> closing{&sound_, [](Pipe* pipe) { pipe->close(); }};
        for (auto samples = track.next(); !samples.empty(); samples = track.next()) {
            if (!sound_.write(std::as_bytes(samples))) return false;
        }
        return true;
    }

    void write(const Canvas& picture) override {
        if (!pictures_.write(std::as_bytes(yuv_.convert(picture)), while_waiting_)) fail(ffmpeg_.wait(while_waiting_));
    }

    void close() override {
        pictures_.close();
        const ChildProcess::Ending ending = ffmpeg_.wait(while_waiting_);
        const bool took_all_sound = !sound_sent_.valid() || sound_sent_.get();
        if (!ending.succeeded || !took_all_sound || file_size(file_.temporary_path()) == 0) fail(ending);
        file_.commit();
    }

    [[noreturn]] void fail(const ChildProcess::Ending& ending) const {
        const auto mentions = [&](std::string_view word) { return ending.account.find(word) != std::string::npos; };
        const bool lacks_encoder = mentions("Unknown encoder") || mentions("Unrecognized option");
        throw Error{"{}: cannot write it: ffmpeg {}{}", name_, ending.account,
                    lacks_encoder ? "; install an ffmpeg that has libx264, or write a .gif or .apng" : ""};
    }

    // They end from the last to the first: ffmpeg's end releases the sound's thread, and only then does the file go.
    std::string name_;
    WhileWaiting while_waiting_;
    YuvPicture yuv_;
    OutputFile file_;
    Pipe pictures_;
    Pipe sound_;
    std::future<bool> sound_sent_;
    ChildProcess ffmpeg_;
};

}  // namespace

std::unique_ptr<ClipWriter> open_mp4(const std::filesystem::path& path, Size picture, const ClipOptions& options) {
    return std::make_unique<Mp4Writer>(path, picture, options, mp4_layout(picture, options));
}

}  // namespace flip98
