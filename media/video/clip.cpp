#include "flip98/media/video/clip.hpp"

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {

std::optional<ClipFormat> clip_format_of(const std::filesystem::path& path) {
    const std::string name = folded(path.string());
    if (name.ends_with(".gif")) return ClipFormat::gif;
    if (name.ends_with(".apng")) return ClipFormat::apng;
    if (name.ends_with(".mp4")) return ClipFormat::mp4;
    return std::nullopt;
}

void ClipWriter::add(const Canvas& picture) {
    if (picture.size() != picture_) {
        throw Error{"a frame of {}x{} cannot go into a clip of {}x{}", picture.width(), picture.height(),
                    picture_.width, picture_.height};
    }
    write(picture);
    ++frames_;
}

void ClipWriter::finish() {
    if (frames_ == 0) throw Error{"a clip needs at least one frame"};
    close();
}

void ColourSurvey::add(const Canvas& picture) {
    if (settled_) return;
    const auto area = latest_.size() == picture.size() ? changed_area(latest_, picture) : picture.whole();
    if (!area) return;
    for (int y = area->y; y < area->y + area->height; ++y) colours_.add(picture.row(y).subspan(area->x, area->width));
    latest_ = picture;
    settled_ = colours_.size() > most_table_entries;
}

std::unique_ptr<ClipWriter> open_clip(const std::filesystem::path& path, Size picture, const ClipOptions& options,
                                      const ColourSurvey& survey) {
    const std::optional<ClipFormat> format = clip_format_of(path);
    if (format == ClipFormat::gif) return open_gif(path, picture, options);
    if (format == ClipFormat::apng) return open_apng(path, picture, options, survey.colours());
    if (format == ClipFormat::mp4) return open_mp4(path, picture, options);
    throw Error{"{}: a clip must be a .gif, .apng or .mp4 file", path.string()};
}

void write_clip(const std::filesystem::path& path, const std::function<void(const FrameSink&)>& play,
                const ClipOptions& options) {
    ColourSurvey survey;
    if (clip_format_of(path) == ClipFormat::apng) play([&](const Canvas& picture) { survey.add(picture); });

    std::unique_ptr<ClipWriter> writer;
    play([&](const Canvas& picture) {
        if (!writer) writer = open_clip(path, picture.size(), options, survey);
        writer->add(picture);
    });
    if (!writer) throw Error{"{}: a clip needs at least one frame", path.string()};
    writer->finish();
}

}  // namespace flip98
