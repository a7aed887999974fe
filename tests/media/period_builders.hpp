#pragma once

#include <algorithm>
#include <bit>
#include <cstdio>  // jpeglib.h needs FILE.
#include <cstdlib>

#include <jpeglib.h>

#include "media/file_builders.hpp"
#include "media/images.hpp"

// MAG, Pi, MAKI01, plane and JPEG files, built for the tests from the formats' descriptions. None is a period file.
namespace flip98::test {

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

inline Bytes palette_bytes(const Image& image, bool green_first) {
    Bytes bytes;
    for (const Rgba entry : image.palette()) {
        append(bytes, {green_first ? entry.green : entry.red, green_first ? entry.red : entry.green, entry.blue});
    }
    return bytes;
}

/// Dots that often repeat one nearby, so that every kind of copy occurs. A palette of 16 holds hardware colours.
inline Image period_art(int width, int height, int entries, Dice& dice) {
    std::vector<Rgba> palette = dice.palette(entries);
    for (Rgba& entry : palette) entry = entries <= 16 ? to_rgba(to_rgb444(entry)) : entry;
    Bytes dots;
    while (std::ssize(dots) < width * height) {
        const int back = dice.below(3) == 0 ? 1 + dice.below(4) : (1 << dice.below(5)) * width + dice.below(3) - 1;
        for (int left = 1 + dice.below(24); left > 0; --left) {
            const bool copies = back > 0 && back <= std::ssize(dots) && left > 1;
            dots.push_back(copies ? dots[dots.size() - back] : low_byte(dice.below(entries)));
        }
    }
    dots.resize(width * height);
    return {width, height, dots, palette};
}

/// Every unit is stored as it is, with no copies.
inline Bytes plain_mag(const Image& image, Point at = {}, int mode = 0, int machine = 0, int machine_flags = 0) {
    const int depth = image.palette().size() > 16 ? 8 : 4;
    const int group = 32 / depth;
    const Point last{at.x + image.width() - 1, at.y + image.height() - 1};
    std::vector<int> dots;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = at.x / group * group; x < (last.x / group + 1) * group; ++x) {
            dots.push_back(x < at.x || x > last.x ? 9 : image.bytes()[y * image.width() + x - at.x]);
        }
    }
    const Bytes units = packed(dots, depth);
    const int bits_at = 32 + 3 * (1 << depth);
    const int units_at = bits_at + divide_up(static_cast<int>(units.size()) / 4, 8);
    Bytes file = bytes_of("MAKI02  PC98 built for tests   \x1A");
    append_little(file, 1, {0, machine, machine_flags, mode | (depth == 8 ? 0x80 : 0)});
    append_little(file, 2, {at.x, at.y, last.x, last.y});
    append_little(file, 4, {bits_at, units_at, 0, units_at, std::ssize(units)});
    append(file, palette_bytes(image, true));
    append(file, Bytes(units_at - bits_at));
    append(file, units);
    return file;
}

class PiPacker {
public:
    explicit PiPacker(const Image& image)
        : width_{image.width()}, colours_{static_cast<int>(image.palette().size())}, lists_(colours_) {
        for (int i = 0; i < colours_ * colours_; ++i)
            lists_[i / colours_].push_back((i / colours_ - i) & (colours_ - 1));
        for (int i = 0; i < 2 * width_; ++i) dots_.push_back(width_ > 2 ? image.bytes()[i % 2] : 0);
        dots_.insert(dots_.end(), image.bytes().begin(), image.bytes().end());
    }

    Bytes pack() {
        at_ = 2 * width_;
        while (width_ <= 2 && left() > 0) put_dot();
        if (width_ <= 2) return packed(bits_, 1);
        put_colour(0, dots_[0]);
        put_colour(dots_[0], dots_[1]);
        for (int previous = -1; left() > 0;) previous = put_step(previous);
        return packed(bits_, 1);
    }

private:
    int left() const { return static_cast<int>(dots_.size()) - at_; }

    void put(int value, int count) {
        while (count-- > 0) bits_.push_back(value >> count & 1);
    }

    static int log2_of(int number) { return 31 - std::countl_zero(static_cast<std::uint32_t>(number)); }

    void put_colour(int before, int colour) {
        std::vector<int>& list = lists_[before];
        const auto found = std::ranges::find(list, colour);
        const auto rank = static_cast<int>(found - list.begin());
        std::rotate(list.begin(), found, found + 1);
        if (rank < 4) {
            put(rank ^ 2, rank < 2 ? 2 : 3);
            return;
        }
        put(1, 2);
        put(-1, log2_of(rank) - 2);
        put(0, rank < colours_ / 2 ? 1 : 0);
        put(rank, log2_of(rank));
    }

    void put_dot() {
        put_colour(dots_[at_ - 1], dots_[at_]);
        ++at_;
    }

    int pairs_at(int position) const {
        const std::array back{dots_[at_ - 1] == dots_[at_ - 2] ? 2 : 4, width_, 2 * width_, width_ - 1, width_ + 1};
        int count = 0;
        while (count < left() && dots_[at_ + count] == dots_[at_ + count - back[position]]) ++count;
        return (count + (count == left() ? 1 : 0)) / 2;
    }

    int best_position() const {
        return std::ranges::max({0, 1, 2, 3, 4}, {}, [&](int p) { return pairs_at(p); });
    }

    int put_step(int previous) {
        const int best = best_position();
        const int pairs = pairs_at(best);
        const int position = pairs == 0 ? previous : best;
        position < 3 ? put(position, 2) : put(position + 3, 3);
        if (position != previous) {
            put(-2, log2_of(pairs) + 1);
            put(pairs, log2_of(pairs));
            at_ += 2 * pairs;
            return position;
        }
        for (bool more = true; more; put(more ? 1 : 0, left() > 0 ? 1 : 0)) {
            for (int i = 0; i < 2 && left() > 0; ++i) put_dot();
            more = left() > 0 && pairs_at(best_position()) == 0;
        }
        return -1;
    }

    int width_;
    int colours_;
    std::vector<std::vector<int>> lists_;
    std::vector<int> dots_;
    std::vector<int> bits_;
    int at_ = 0;
};

inline Bytes headerless_pi(const Image& image, bool with_palette = true) {
    Bytes file = packed({image.width(), image.height()}, 16);
    if (with_palette) append(file, palette_bytes(image, false));
    append(file, PiPacker{image}.pack());
    return file;
}

struct PiHeader {
    std::string_view signature = "Pi";
    bool with_palette = true;
    Point dot_shape;
    Bytes extension;
};

inline Bytes pi_file(const Image& image, const PiHeader& header = {}) {
    Bytes file = bytes_of(header.signature);
    append(file, bytes_of("built for tests\x1A  "));
    append_little(file, 1, {0, header.with_palette ? 0 : 0x80, header.dot_shape.x, header.dot_shape.y});
    append_little(file, 1, {image.palette().size() > 16 ? 8 : 4, 'T', 'E', 'S', 'T', 0, std::ssize(header.extension)});
    append(file, header.extension);
    append(file, headerless_pi(image, header.with_palette));
    return file;
}

inline Bytes gta_file(const Image& image) {
    Bytes file = bytes_of("GTA_FORMAT");
    append_little(file, 2, {image.width(), image.height(), 0xFFFF});
    const Bytes levels = palette_bytes(image, false);
    for (int i = 0; i < 24; ++i)
        file.push_back(low_byte((levels[2 * i] >> 4 | (levels[2 * i + 1] & 0xF0)) ^ (0xE7 + i)));
    append(file, PiPacker{image}.pack());
    return file;
}

/// From a 640x400 image.
inline Bytes maki_file(const Image& image, char kind) {
    Bytes grid = packed({image.bytes().begin(), image.bytes().end()}, 4);
    const int above = kind == 'A' ? 640 : 1280;
    for (int at = 320 * 400 - 1; at >= above; --at) grid[at] ^= grid[at - above];
    std::vector<int> marks(8000);
    for (int at = 0; at < 320 * 400; ++at) {
        if (grid[at] != 0) marks[at / 1280 * 80 + at % 320 / 4] |= 0x8000 >> (at / 320 % 4 * 4 + at % 4);
    }
    std::vector<int> has_marks(8000);
    std::ranges::transform(marks, has_marks.begin(), [](int word) { return word != 0 ? 1 : 0; });
    std::erase(marks, 0);
    std::erase(grid, 0);
    Bytes file = bytes_of(std::string{"MAKI01"} + kind + " PC98 built for tests   \x1A");
    file.resize(48);
    for (const Bytes& part : {palette_bytes(image, true), packed(has_marks, 1), packed(marks, 16), grid})
        append(file, part);
    return file;
}

inline Bytes plane_dump(const Image& image, const std::vector<int>& planes, std::size_t bytes_each) {
    Bytes file;
    for (const int plane : planes) {
        std::vector<int> dots;
        for (const int index : image.bytes()) dots.push_back(index >> plane & 1);
        Bytes padded = packed(dots, 1);
        padded.resize(bytes_each, 0x55);
        append(file, padded);
    }
    return file;
}

inline Bytes with_mac_binary(const Bytes& data) {
    Bytes file{0, 3, 'a', 'r', 't'};
    file.resize(83);
    append(file, packed({static_cast<int>(data.size())}, 32));
    file.resize(128);
    append(file, data);
    return file;
}

struct JpegKind {
    J_COLOR_SPACE colours = JCS_YCbCr;
    bool progressive = false;
    std::uint8_t orientation = 1;
};

/// As inks, red, green and blue are the inverted cyan, magenta and yellow, and alpha the inverted black.
inline Bytes jpeg_file(const Image& image, JpegKind kind = {}) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &buffer, &size);
    jpeg.image_width = image.width();
    jpeg.image_height = image.height();
    jpeg.input_components = 4;
    jpeg.in_color_space = kind.colours == JCS_CMYK ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, kind.colours);
    jpeg_set_quality(&jpeg, 95, TRUE);
    if (kind.progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    const Bytes exif{'E', 'x', 'i', 'f', 0,    0, 'M', 'M', 0, 42, 0, 0, 0,
                     8,   0,   1,   1,   0x12, 0, 3,   0,   0, 0,  1, 0, kind.orientation,
                     0,   0};
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif.data(), static_cast<unsigned>(exif.size()));
    Bytes rgba = image.rgba();
    for (int y = 0; y < image.height(); ++y) {
        JSAMPROW row = &rgba[4 * y * image.width()];
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    Bytes file{buffer, buffer + size};
    std::free(buffer);
    return file;
}

}  // namespace flip98::test
