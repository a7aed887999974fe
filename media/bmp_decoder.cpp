#include <SDL_error.h>
#include <SDL_surface.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "flip98/media/decoders.hpp"

// SDL decodes. It allocates whatever the header asks for and lets some cuts and overlong runs pass, so the layout is
// checked here first.
namespace flip98 {
namespace {

constexpr std::uint32_t os2_header_size = 12;
constexpr std::uint32_t windows_header_size = 40;
constexpr std::array depths{1, 4, 8, 16, 24, 32};

enum class Compression : std::uint8_t { none, rle8, rle4, bit_fields };

template <typename Number>
Number field(std::span<const std::uint8_t> file, std::size_t offset) {
    if (offset + sizeof(Number) > file.size()) throw cut_short();
    return load<Number>(&file[offset]);
}

struct Layout {
    std::uint32_t header_size = 0;
    std::int64_t width = 0;
    /// Negative if the top row comes first.
    std::int64_t height = 0;
    int depth = 0;
    Compression compression = Compression::none;
    /// Zero stands for all that the depth allows.
    std::int64_t declared_entries = 0;

    std::int64_t entries() const {
        if (depth > 8) return 0;
        return declared_entries == 0 ? 1 << depth : declared_entries;
    }
    std::int64_t palette_end() const { return entries() * (header_size == os2_header_size ? 3 : 4) + header_size + 14; }
};

Layout layout_of(std::span<const std::uint8_t> file) {
    const auto header_size = field<std::uint32_t>(file, 14);
    if (header_size == os2_header_size) {
        return {header_size, field<std::uint16_t>(file, 18), field<std::uint16_t>(file, 20),
                field<std::uint16_t>(file, 24)};
    }
    if (header_size < windows_header_size) throw damaged("BMP", "unknown kind of header");
    const auto compression = field<std::uint32_t>(file, 30);
    if (compression > static_cast<int>(Compression::bit_fields)) throw damaged("BMP", "unknown compression");
    return {.header_size = header_size,
            .width = field<std::int32_t>(file, 18),
            .height = field<std::int32_t>(file, 22),
            .depth = field<std::uint16_t>(file, 28),
            .compression = static_cast<Compression>(compression),
            .declared_entries = field<std::uint32_t>(file, 46)};
}

void check_runs(std::span<const std::uint8_t> file, std::size_t at, const Layout& layout) {
    enum Escape : std::uint8_t { end_of_row, end_of_picture, jump };
    if (layout.depth != (layout.compression == Compression::rle8 ? 8 : 4) || layout.height < 0) {
        throw damaged("BMP", "its compression does not suit its depth or row order");
    }
    const auto next = [&] { return int{field<std::uint8_t>(file, at++)}; };
    const int padded_width = 4 * divide_up(static_cast<int>(layout.width), 4);  // Some writers encode the padding.
    for (std::int64_t x = 0, y = 0;;) {
        const int count = next();
        const int code = next();
        if (count == 0 && code == end_of_picture) return;
        if (count == 0 && code == end_of_row) {
            x = 0;
            ++y;
        } else if (count == 0 && code == jump) {
            x += next();
            y += next();
        } else {
            if (count == 0) at += 2 * divide_up(code * layout.depth, 16);
            x += count == 0 ? code : count;
            if (x > padded_width || y >= layout.height) throw damaged("BMP", "a run leaves the picture");
        }
    }
}

void check_layout(std::span<const std::uint8_t> file, const Layout& layout) {
    if (std::ranges::count(depths, layout.depth) == 0) throw damaged("BMP", "unknown depth");
    const std::int64_t rows = std::abs(layout.height);
    check_image_size(layout.width, rows);
    const auto dots_start = field<std::uint32_t>(file, 10);
    if (dots_start < layout.palette_end()) throw damaged("BMP", "its dots overlap its header or palette");
    if (layout.compression == Compression::rle8 || layout.compression == Compression::rle4) {
        check_runs(file, dots_start, layout);
    } else if (dots_start + (layout.width * layout.depth + 31) / 32 * 4 * rows > std::ssize(file)) {
        throw cut_short();
    }
}

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

Surface owned(SDL_Surface* surface) {
    if (!surface) throw damaged("BMP", SDL_GetError());
    return {surface, SDL_FreeSurface};
}

Bytes unpadded_rows(const SDL_Surface& surface) {
    const int length = surface.w * surface.format->BytesPerPixel;
    Bytes bytes(length * surface.h);
    for (int y = 0; y < surface.h; ++y) {
        std::copy_n(static_cast<const std::uint8_t*>(surface.pixels) + y * surface.pitch, length, &bytes[y * length]);
    }
    return bytes;
}

}  // namespace

Image decode_bmp(std::span<const std::uint8_t> file) {
    const Layout layout = layout_of(file);
    check_layout(file, layout);
    Surface surface = owned(SDL_LoadBMP_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1));
    if (const SDL_Palette* entries = surface->format->palette) {
        // After an OS/2 header SDL takes 256 entries, however few there are.
        std::vector<Rgba> palette(std::min<std::int64_t>(entries->ncolors, layout.entries()));
        std::transform(entries->colors, entries->colors + palette.size(), palette.begin(),
                       [](SDL_Color colour) { return Rgba{colour.r, colour.g, colour.b}; });
        return {surface->w, surface->h, unpadded_rows(*surface), std::move(palette)};
    }
    surface = owned(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
    return {surface->w, surface->h, unpadded_rows(*surface)};
}

}  // namespace flip98
