#include <gif_lib.h>

#include <algorithm>
#include <memory>

#include "flip98/media/formats/decoders.hpp"

namespace flip98 {
namespace {

/// Dots to a byte: a code of 12 bits stands for at most 4096.
constexpr int best_lzw_ratio = 2731;

std::vector<Rgba> colours_of(const ColorMapObject* map) {
    std::vector<Rgba> colours;
    for (int i = 0; map && i < map->ColorCount; ++i) {
        colours.push_back({map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue});
    }
    return colours;
}

/// Rows in the order in which the file holds them.
std::vector<int> row_order(const GifImageDesc& frame) {
    std::vector<int> rows;
    const auto pass = [&](int first, int step) {
        for (int row = first; row < frame.Height; row += step) rows.push_back(row);
    };
    if (frame.Interlace) {
        pass(0, 8);
        for (const int step : {8, 4, 2}) pass(step / 2, step);
    } else {
        pass(0, 1);
    }
    return rows;
}

/// Goes record by record, as DGifSlurp would hold every frame of an animation and allocate unchecked.
class GifReader {
public:
    explicit GifReader(FileBytes file) : unread_{file} {
        int status = 0;
        gif_.reset(DGifOpen(this, read_bytes, &status));
        if (!gif_) fail(status);
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    /// Reads on to the end, so that a cut anywhere is noticed.
    Image first_frame() {
        if (!find_frame()) throw damaged("GIF", "it holds no picture");
        Image image = read_frame();
        while (find_frame()) skip_frame();
        return image;
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int read_bytes(GifFileType* gif, GifByteType* to, int count) {
        auto& reader = *static_cast<GifReader*>(gif->UserData);
        reader.ran_out_ = reader.ran_out_ || count > std::ssize(reader.unread_);
        if (reader.ran_out_) return 0;
        std::copy_n(reader.unread_.begin(), count, to);
        reader.unread_ = reader.unread_.subspan(count);
        return count;
    }

    [[noreturn]] void fail(int status) const {
        if (ran_out_) throw cut_short();
        const char* fault = GifErrorString(status);
        throw damaged("GIF", fault ? fault : "unreadable");
    }

    void check(int result) const {
        if (result != GIF_OK) fail(gif_->Error);
    }

    bool find_frame() {
        for (;;) {
            GifRecordType record{};
            check(DGifGetRecordType(gif_.get(), &record));
            if (record == TERMINATE_RECORD_TYPE) return false;
            if (record == IMAGE_DESC_RECORD_TYPE) break;
            read_extension();
        }
        check(DGifGetImageHeader(gif_.get()));
        return true;
    }

    void read_extension() {
        int kind = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(gif_.get(), &kind, &block));
        if (kind == GRAPHICS_EXT_FUNC_CODE && block) check(DGifExtensionToGCB(block[0], block + 1, &control_));
        while (block) check(DGifGetExtensionNext(gif_.get(), &block));
    }

    void skip_frame() {
        int code_size = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(gif_.get(), &code_size, &block));
        while (block) check(DGifGetCodeNext(gif_.get(), &block));
    }

    /// The entry for what the frame leaves uncovered. A local palette may need the background colour added.
    std::uint8_t claim_background_entry(std::vector<Rgba>& palette) const {
        if (control_.TransparentColor >= 0) return low_byte(control_.TransparentColor);
        const std::vector<Rgba> global = colours_of(gif_->SColorMap);
        const int number = gif_->SBackGroundColor;
        const bool is_given = number < std::ssize(global);
        if (is_given && !gif_->Image.ColorMap) return low_byte(number);

        const Rgba colour = is_given ? global[number] : Rgba{};
        if (palette.size() < 256 && std::ranges::count(palette, colour) == 0) palette.push_back(colour);
        const auto error = [&](Rgba entry) { return distance(to_rgb444(entry), to_rgb444(colour)); };
        return low_byte(std::ranges::min_element(palette, {}, error) - palette.begin());
    }

    Image read_frame() {
        const GifImageDesc& frame = gif_->Image;
        const int width = gif_->SWidth;
        const int height = gif_->SHeight;
        check_image_size(width, height);
        check_image_size(frame.Width, frame.Height);
        if (frame.Left + frame.Width > width || frame.Top + frame.Height > height) {
            throw damaged("GIF", "its first frame lies outside the picture");
        }
        if (std::ssize(unread_) < frame.Width * frame.Height / best_lzw_ratio) throw cut_short();
        std::vector<Rgba> palette = colours_of(frame.ColorMap ? frame.ColorMap : gif_->SColorMap);
        if (palette.empty()) throw damaged("GIF", "it has no palette");
        if (const int hole = control_.TransparentColor; hole >= 0) {
            palette.resize(std::max<std::size_t>(palette.size(), hole + 1));  // Some writers spend no entry on it.
            palette[hole].alpha = 0;
        }

        const bool covers_all = frame.Width == width && frame.Height == height;
        Bytes indices(width * height, covers_all ? 0 : claim_background_entry(palette));
        for (const int row : row_order(frame)) {
            check(DGifGetLine(gif_.get(), &indices[(frame.Top + row) * width + frame.Left], frame.Width));
        }
        return {width, height, std::move(indices), std::move(palette)};
    }

    FileBytes unread_;
    bool ran_out_ = false;
    GraphicsControlBlock control_{.TransparentColor = NO_TRANSPARENT_COLOR};
    std::unique_ptr<GifFileType, Closer> gif_;
};

}  // namespace

Image decode_gif(FileBytes file) { return GifReader{file}.first_frame(); }

}  // namespace flip98
