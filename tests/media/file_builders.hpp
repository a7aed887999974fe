#pragma once

#include <gif_lib.h>
#include <libdeflate.h>

#include <array>
#include <initializer_list>

#include "flip98/media/image.hpp"
#include "flip98/vram/geometry.hpp"

// Picture files in every layout that the decoders take, written without the product's own encoder.
namespace flip98::test {

inline void append(Bytes& bytes, const Bytes& more) {
    for (const std::uint8_t byte : more) bytes.push_back(byte);
}

inline void append_little(Bytes& bytes, int size, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers) {
        for (int i = 0; i < size; ++i) bytes.push_back(low_byte(number >> 8 * i));
    }
}

/// Highest bit first, padded to a whole byte.
inline Bytes packed(const std::vector<int>& samples, int depth) {
    Bytes bytes((samples.size() * depth + 7) / 8);
    for (int at = 0; at < std::ssize(samples) * depth; ++at) {
        if (bit(samples[at / depth], depth - 1 - at % depth)) bytes[at / 8] |= low_byte(0x80 >> at % 8);
    }
    return bytes;
}

struct PngFile {
    int width = 1;
    int height = 1;
    int depth = 8;
    int colour_type = 0;
    bool interlaced = false;
    /// For each dot, one for each channel.
    std::vector<std::vector<int>> samples;
    std::vector<Rgba> palette;
    Bytes transparency;

    Bytes rows() const {
        using Pass = std::array<int, 4>;
        const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                      {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
        Bytes bytes;
        for (const auto& [left, top, across, down] : interlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
            for (int y = top; y < height && left < width && !samples.empty(); y += down) {
                std::vector<int> row;
                for (int x = left; x < width; x += across) {
                    for (const int sample : samples[y * width + x]) row.push_back(sample);
                }
                bytes.push_back(0);
                append(bytes, packed(row, depth));
            }
        }
        return bytes;
    }

    Bytes bytes() const {
        Bytes file{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
        const auto chunk = [&](Bytes body, const Bytes& data) {
            append(body, data);
            append(file, packed({static_cast<int>(data.size())}, 32));
            append(file, body);
            append(file, packed({static_cast<int>(libdeflate_crc32(0, body.data(), body.size()))}, 32));
        };
        Bytes header = packed({width, height}, 32);
        append_little(header, 1, {depth, colour_type, 0, 0, interlaced ? 1 : 0});
        chunk({'I', 'H', 'D', 'R'}, header);

        Bytes colours;
        for (const Rgba entry : palette) append(colours, {entry.red, entry.green, entry.blue});
        if (!colours.empty()) chunk({'P', 'L', 'T', 'E'}, colours);
        if (!transparency.empty()) chunk({'t', 'R', 'N', 'S'}, transparency);

        const Bytes plain = rows();
        Bytes stream(2 * plain.size() + 64);
        libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
        stream.resize(libdeflate_zlib_compress(compressor, plain.data(), plain.size(), stream.data(), stream.size()));
        libdeflate_free_compressor(compressor);
        chunk({'I', 'D', 'A', 'T'}, stream);
        chunk({'I', 'E', 'N', 'D'}, {});
        return file;
    }
};

inline PngFile indexed_png(const Image& image, int depth, bool interlaced = false) {
    PngFile png{image.width(), image.height(), depth, 3, interlaced, {}, image.palette()};
    for (const int index : image.bytes()) png.samples.push_back({index});
    return png;
}

struct BmpFile {
    int width = 1;
    int height = 1;
    int depth = 24;
    int header_size = 40;
    int compression = 0;
    std::vector<std::uint32_t> masks;
    std::vector<Rgba> palette;
    Bytes dots;

    Bytes bytes() const {
        Bytes header;
        append_little(header, 4, {header_size});
        append_little(header, header_size == 12 ? 2 : 4, {width, height});
        append_little(header, 2, {1, depth});
        if (header_size > 12) append_little(header, 4, {compression, std::ssize(dots), 0, 0, std::ssize(palette), 0});
        for (const std::uint32_t mask : masks) append_little(header, 4, {mask});
        if (std::ssize(header) < header_size) header.resize(header_size);
        for (const Rgba entry : palette) {
            append_little(header, header_size == 12 ? 3 : 4, {entry.red << 16 | entry.green << 8 | entry.blue});
        }
        Bytes file{'B', 'M'};
        append_little(file, 4, {14 + std::ssize(header) + std::ssize(dots), 0, 14 + std::ssize(header)});
        append(file, header);
        append(file, dots);
        return file;
    }
};

/// Indexed up to 8 bits, or else blue, green, red and, at 32 bits, a zero.
inline BmpFile plain_bmp(const Image& image, int depth, int header_size = 40, bool top_down = false) {
    BmpFile bmp{image.width(), top_down ? -image.height() : image.height(), depth, header_size};
    if (depth <= 8) bmp.palette = image.palette();
    for (int row = 0; row < image.height(); ++row) {
        std::vector<int> samples;
        for (int x = 0; x < image.width(); ++x) {
            const int dot = (top_down ? row : image.height() - 1 - row) * image.width() + x;
            const Rgba colour = image.colour(dot);
            const int bgr = colour.blue << 16 | colour.green << 8 | colour.red;
            samples.push_back(depth <= 8 ? image.bytes()[dot] : bgr << (depth - 24));
        }
        append(bmp.dots, packed(samples, depth));
        bmp.dots.resize((bmp.dots.size() + 3) / 4 * 4);
    }
    return bmp;
}

struct GifFrame {
    Image image;
    Point at;
    bool interlaced = false;
    bool local_palette = false;
    int transparent = NO_TRANSPARENT_COLOR;
};

struct GifFile {
    int width = 1;
    int height = 1;
    std::vector<Rgba> palette;
    int background = 0;
    std::vector<GifFrame> frames;

    Bytes bytes() const {
        Bytes file;
        const auto write = [](GifFileType* gif, const GifByteType* data, int count) {
            append(*static_cast<Bytes*>(gif->UserData), {data, data + count});
            return count;
        };
        GifFileType* gif = EGifOpen(&file, write, nullptr);
        EGifSetGifVersion(gif, true);
        with_map(palette,
                 [&](const ColorMapObject* map) { EGifPutScreenDesc(gif, width, height, 8, background, map); });
        EGifPutComment(gif, "a comment");
        for (const GifFrame& frame : frames) put_frame(gif, frame);
        EGifCloseFile(gif, nullptr);
        return file;
    }

    template <typename Use>
    static void with_map(const std::vector<Rgba>& colours, Use use) {
        std::vector<GifColorType> entries;
        entries.reserve(colours.size());
        for (const Rgba colour : colours) entries.push_back({colour.red, colour.green, colour.blue});
        const auto count = static_cast<int>(entries.size());
        const ColorMapObject map{count, GifBitSize(count), false, entries.data()};
        use(colours.empty() ? nullptr : &map);
    }

    static void put_frame(GifFileType* gif, const GifFrame& frame) {
        const Image& image = frame.image;
        const GraphicsControlBlock control{.TransparentColor = frame.transparent};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
        with_map(frame.local_palette ? image.palette() : std::vector<Rgba>{}, [&](const ColorMapObject* map) {
            EGifPutImageDesc(gif, frame.at.x, frame.at.y, image.width(), image.height(), frame.interlaced, map);
        });
        constexpr std::array pass_of_row{0, 3, 2, 3, 1, 3, 2, 3};
        Bytes indices{image.bytes().begin(), image.bytes().end()};
        for (int pass = 0; pass < 4; ++pass) {
            for (int y = 0; y < image.height(); ++y) {
                if (pass == (frame.interlaced ? pass_of_row[y % 8] : 0)) {
                    EGifPutLine(gif, &indices[y * image.width()], image.width());
                }
            }
        }
    }
};

inline GifFile plain_gif(const Image& image) { return {image.width(), image.height(), image.palette(), 0, {{image}}}; }

}  // namespace flip98::test
