#include "flip98/media/picture_file.hpp"

#include <array>

#include "flip98/media/decoders.hpp"

namespace flip98 {
namespace {

struct Format {
    std::string_view name;
    std::string_view signature;
    /// Null for a format that is recognised only to tell the user what to do.
    Image (*decode)(std::span<const std::uint8_t>) = nullptr;
    std::size_t signature_offset = 0;
};

constexpr std::array<Format, 8> formats{{
    {"PNG", "\x89PNG", decode_png},
    {"BMP", "BM", decode_bmp},
    {"GIF", "GIF8", decode_gif},
    {"JPEG", "\xFF\xD8\xFF"},
    {"WebP", "WEBP", nullptr, 8},
    {"MAG", "MAKI02"},
    {"MAKI", "MAKI01"},
    {"Pi", "Pi"},
}};

Image decode_by_content(std::span<const std::uint8_t> bytes) {
    if (bytes.empty()) throw Error{"the file is empty"};
    for (const Format& format : formats) {
        if (bytes.size() < format.signature_offset) continue;
        if (!as_text(bytes.subspan(format.signature_offset)).starts_with(format.signature)) continue;
        if (!format.decode) throw Error{"{} pictures cannot be read; convert it to PNG first", format.name};
        return format.decode(bytes);
    }
    throw Error{"not a PNG, BMP or GIF picture"};
}

}  // namespace

Image decode_image(std::span<const std::uint8_t> bytes, std::string_view name) {
    return naming_errors(name, [&] { return decode_by_content(bytes); });
}

Image read_image(const std::filesystem::path& path) {
    return decode_image(read_file(path, largest_picture_file), path.string());
}

Picture decode_picture(std::span<const std::uint8_t> bytes, std::string_view name) {
    return naming_errors(name, [&] { return reduce_colours(decode_by_content(bytes)).picture; });
}

Picture read_picture(const std::filesystem::path& path) {
    return decode_picture(read_file(path, largest_picture_file), path.string());
}

Sprite decode_sprite(std::span<const std::uint8_t> bytes, std::string_view name, const ColourRules& rules) {
    return naming_errors(name, [&] { return to_sprite(decode_by_content(bytes).as_shown(), rules); });
}

Sprite read_sprite(const std::filesystem::path& path, const ColourRules& rules) {
    return decode_sprite(read_file(path, largest_picture_file), path.string(), rules);
}

Picture read_screen_picture(const std::filesystem::path& path, Fit fit) {
    return fit_to_screen(read_image(path), fit).picture;
}

}  // namespace flip98
