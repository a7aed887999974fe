#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>  // jpeglib.h needs FILE.

#include <jpeglib.h>

#include <jerror.h>

#include "flip98/media/formats/decoders.hpp"

#ifndef JCS_ALPHA_EXTENSIONS
#error "flip98 needs libjpeg-turbo"
#endif

namespace flip98 {
namespace {

/// Each scan of a progressive file goes over the whole picture. Encoders write about ten.
constexpr int most_scans = 100;
/// Huffman codes spend at least a bit on each block of 64 dots.
constexpr int most_dots_per_byte = 512;
constexpr int exif_marker = JPEG_APP0 + 1;
/// Warnings that leave every dot as it was meant. The others mean that libjpeg has made dots up.
constexpr std::array harmless_warnings{JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_ADOBE_XFORM, JWRN_NOT_SEQUENTIAL};

/// How a camera was held, 1 to 8, from the TIFF directory in its Exif data.
int exif_orientation(FileBytes marker) {
    constexpr std::string_view exif_signature{"Exif\0\0", 6};
    constexpr unsigned orientation_tag = 0x112;
    if (!as_text(marker).starts_with(exif_signature)) return 1;
    const FileBytes tiff = marker.subspan(exif_signature.size());
    const bool big_endian = as_text(tiff).starts_with("MM");
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < size && at + size <= tiff.size(); ++i) {
            value = value << 8 | tiff[at + (big_endian ? i : size - 1 - i)];
        }
        return value;
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0, count = number(directory, 2); i < count; ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        if (number(entry, 2) == orientation_tag) return static_cast<int>(number(entry + 8, 2));
    }
    return 1;
}

Image upright(Image image, int orientation) {
    if (orientation < 2 || orientation > 8) return image;
    const bool turned = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const int width = turned ? image.height() : image.width();
    Bytes rgba(image.bytes().size());
    for (int y = 0; y < image.height(); ++y) {
        const int down = from_bottom ? image.height() - 1 - y : y;
        for (int x = 0; x < image.width(); ++x) {
            const int across = from_right ? image.width() - 1 - x : x;
            store(&rgba[4 * (turned ? across * width + down : down * width + across)],
                  image.stored(y * image.width() + x));
        }
    }
    return {width, image.dot_count() / width, std::move(rgba)};
}

/// Inks are stored inverted, as Adobe's programs write them.
void inks_to_rgba(Bytes& dots) {
    for (std::size_t at = 0; at < dots.size(); at += 4)
        store(&dots[at], over_black({dots[at], dots[at + 1], dots[at + 2], dots[at + 3]}));
}

class JpegReader {
public:
    explicit JpegReader(FileBytes file) : file_{file} {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = leave;
        errors_.emit_message = [](j_common_ptr jpeg, int level) {
            if (level < 0 && std::ranges::count(harmless_warnings, jpeg->err->msg_code) == 0) leave(jpeg);
        };
        progress_.progress_monitor = [](j_common_ptr jpeg) {
            if (static_cast<JpegReader*>(jpeg->client_data)->has_too_many_scans()) leave(jpeg);
        };
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    Image read() {
        read_header();
        int orientation = 1;
        for (auto* marker = jpeg_.marker_list; marker && orientation == 1; marker = marker->next) {
            orientation = exif_orientation({marker->data, marker->data_length});
        }
        const auto width = static_cast<int>(jpeg_.image_width);
        const auto height = static_cast<int>(jpeg_.image_height);
        return upright({width, height, read_dots()}, orientation);
    }

private:
    [[noreturn]] static void leave(j_common_ptr jpeg) {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->way_out_, 1);
    }

    bool has_too_many_scans() const { return jpeg_.input_scan_number > most_scans; }

    /// libjpeg reports a fault by jumping out of `calls`, so they must hold nothing that has a destructor.
    template <typename Calls>
    void guarded(Calls calls) {
        if (setjmp(way_out_) != 0) fail();
        calls();
    }

    [[noreturn]] void fail() {
        if (has_too_many_scans()) throw Error{"past the limit of {} JPEG scans; save it again", most_scans};
        if (errors_.msg_code == JWRN_JPEG_EOF) throw cut_short();
        std::array<char, JMSG_LENGTH_MAX> fault{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), fault.data());
        throw damaged("JPEG", fault.data());
    }

    void read_header() {
        guarded([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, file_.data(), file_.size());
            jpeg_save_markers(&jpeg_, exif_marker, 0xFFFF);
            jpeg_read_header(&jpeg_, TRUE);
        });
        check_image_size(jpeg_.image_width, jpeg_.image_height);
        const std::size_t fewest_bytes = jpeg_.image_width * jpeg_.image_height / most_dots_per_byte;
        if (jpeg_.arith_code == FALSE && file_.size() < fewest_bytes) throw cut_short();
    }

    Bytes read_dots() {
        const bool has_inks = jpeg_.num_components == 4;
        jpeg_.out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
        const std::size_t row = std::size_t{4} * jpeg_.image_width;
        Bytes dots(row * jpeg_.image_height);
        guarded([&] {
            jpeg_start_decompress(&jpeg_);
            while (jpeg_.output_scanline < jpeg_.output_height) {
                JSAMPROW next = &dots[row * jpeg_.output_scanline];
                jpeg_read_scanlines(&jpeg_, &next, 1);
            }
            jpeg_finish_decompress(&jpeg_);
        });
        if (has_inks) inks_to_rgba(dots);
        return dots;
    }

    FileBytes file_;
    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf way_out_{};
};

}  // namespace

Image decode_jpeg(FileBytes file) { return JpegReader{file}.read(); }

}  // namespace flip98
