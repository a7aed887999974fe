#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/media/video/clip.hpp"
#include "flip98/media/video/patch_queue.hpp"
#include "flip98/media/video/png_format.hpp"

namespace flip98 {
namespace {

/// Adds what the writer needs besides the picture's own, but never so as to lose a palette for the sake of holes.
ColourSet stored_colours(ColourSet colours, const Placement& placement) {
    if (placement.has_borders()) colours.add(ColourCode{0});
    if (colours.size() != most_table_entries) colours.add(see_through);
    return colours;
}

class ApngWriter final : public ClipWriter {
public:
    ApngWriter(const std::filesystem::path& path, Size picture, const ClipOptions& options, const ColourSet& colours)
        : ClipWriter{picture},
          placement_{picture, options.sizing},
          colours_{stored_colours(colours, placement_)},
          format_{colours_},
          plays_{options.once ? 1 : 0},
          file_{path},
          queue_{placement_,
                 {0xFFFF, std::bind_front(&ApngWriter::pack, this), std::bind_front(&ApngWriter::write_patch, this)}} {
        file_.write(header());
    }

private:
    /// Browsers keep delays in whole milliseconds, so a truer fraction would make them drift.
    void write(const Canvas& picture) override {
        queue_.add(picture, delay_in<std::chrono::milliseconds>(), format_.has_see_through());
    }

    void close() override {
        queue_.finish();
        file_.write(png_chunk("IEND", {}));
        file_.overwrite_start(header());
        file_.commit();
    }

    Bytes header() const {
        Bytes control;
        append_png_numbers(control, {patches_, plays_});
        Bytes bytes = format_.header(placement_.output());
        std::ranges::copy(png_chunk("acTL", control), std::back_inserter(bytes));
        return bytes;
    }

    PackedPatch pack(const Canvas& patch) const {
        const ColourSet used{patch};
        if (indexed_ && !colours_.includes(used)) throw Error{"a frame has a colour that the APNG was not told of"};
        return {format_.packed(patch), used.has(see_through)};
    }

    void write_patch(const PackedPatch& patch, Rect area, int milliseconds) {
        Bytes control;
        append_png_numbers(control, {sequence_++, area.width, area.height, area.x, area.y});
        append_png_numbers(control, {std::int64_t{milliseconds} << 16 | 1000});
        control.insert(control.end(), {0, low_byte(patch.has_holes ? 1 : 0)});  // It stays; it blends or replaces.
        file_.write(png_chunk("fcTL", control));

        const bool first = patches_++ == 0;
        Bytes data;
        if (!first) append_png_numbers(data, {sequence_++});
        data.insert(data.end(), patch.bytes.begin(), patch.bytes.end());
        file_.write(png_chunk(first ? "IDAT" : "fdAT", data));
    }

    Placement placement_;
    ColourSet colours_;
    PngFormat format_;
    bool indexed_ = colours_.size() <= most_table_entries;
    int plays_;
    int patches_ = 0;
    int sequence_ = 0;
    OutputFile file_;
    PatchQueue queue_;
};

}  // namespace

std::unique_ptr<ClipWriter> open_apng(const std::filesystem::path& path, Size picture, const ClipOptions& options,
                                      const ColourSet& colours) {
    return std::make_unique<ApngWriter>(path, picture, options, colours);
}

}  // namespace flip98
