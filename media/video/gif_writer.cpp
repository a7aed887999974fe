#include <algorithm>
#include <bit>

#include "flip98/media/video/clip.hpp"
#include "flip98/media/video/lzw.hpp"
#include "flip98/media/video/patch_queue.hpp"

namespace flip98 {
namespace {

/// Delays are in hundredths of a second, and browsers stretch one of less than two to ten.
using GifTicks = std::chrono::duration<std::int64_t, std::ratio<1, 50>>;

void append_words(Bytes& bytes, std::initializer_list<int> words) {
    for (const int word : words) {
        bytes.push_back(low_byte(word));
        bytes.push_back(high_byte(word));
    }
}

Bytes gif_header(Size size, bool once) {
    Bytes header{'G', 'I', 'F', '8', '9', 'a'};
    append_words(header, {size.width, size.height});
    header.insert(header.end(), {0xF0, 0, 0});  // A global table of two entries, which no frame uses.
    header.resize(header.size() + 6);
    if (once) return header;
    header.insert(header.end(), {0x21, 0xFF, 11, 'N', 'E', 'T', 'S', 'C', 'A', 'P', 'E', '2', '.', '0', 3, 1, 0, 0, 0});
    return header;
}

/// From the image descriptor's flags on. Each patch has a table of just its own colours.
PackedPatch pack_gif_patch(const Canvas& patch) {
    const ColourTable table{ColourSet{patch}};
    const int table_bits = std::max(1, static_cast<int>(std::bit_width(table.size() - 1U)));
    Bytes bytes = table.rgb();
    bytes.resize(3 << table_bits);
    bytes.insert(bytes.begin(), low_byte(0x80 | (table_bits - 1)));

    Bytes indices(patch.dots().size());
    table.write_indices(patch.dots(), indices.data());
    append_lzw(bytes, indices, std::max(table_bits, 2));
    return {std::move(bytes), table.has_see_through()};
}

class GifWriter final : public ClipWriter {
public:
    GifWriter(const std::filesystem::path& path, Size picture, const ClipOptions& options)
        : ClipWriter{picture},
          placement_{picture, options.sizing},
          file_{path},
          queue_{placement_, {0xFFFF / 2, pack_gif_patch, std::bind_front(&GifWriter::write_patch, this)}} {
        file_.write(gif_header(placement_.output(), options.once));
    }

private:
    void write(const Canvas& picture) override {
        const int ticks = delay_in<GifTicks>();
        skipped_.reset();
        if (queue_.is_latest(picture)) {
            queue_.prolong(ticks);
        } else if (ticks == 0) {
            skipped_ = picture;
        } else {
            show(picture, ticks);
        }
    }

    void close() override {
        if (skipped_) show(*skipped_, 1);  // The last frame is the one that stays in view.
        queue_.finish();
        file_.write(";");
        file_.commit();
    }

    void show(const Canvas& picture, int ticks) {
        ColourSet colours{picture};
        if (placement_.has_borders()) colours.add(ColourCode{0});
        if (colours.size() <= most_table_entries) {
            queue_.add(picture, ticks, colours.size() < most_table_entries);
        } else {
            queue_.add(in_fewer_colours(picture, most_table_entries - 1), ticks, true);
        }
    }

    void write_patch(const PackedPatch& patch, Rect area, int ticks) {
        constexpr std::uint8_t stays_in_place = 4;
        const std::uint8_t flags = low_byte(stays_in_place | (patch.has_holes ? 1 : 0));
        Bytes header{0x21, 0xF9, 4, flags, low_byte(2 * ticks), high_byte(2 * ticks), 0, 0, ','};
        append_words(header, {area.x, area.y, area.width, area.height});
        file_.write(header);
        file_.write(patch.bytes);
    }

    Placement placement_;
    OutputFile file_;
    PatchQueue queue_;
    std::optional<Canvas> skipped_;  ///< The latest frame, if it fell between two ticks.
};

}  // namespace

std::unique_ptr<ClipWriter> open_gif(const std::filesystem::path& path, Size picture, const ClipOptions& options) {
    return std::make_unique<GifWriter>(path, picture, options);
}

}  // namespace flip98
