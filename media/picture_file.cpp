#include "flip98/media/picture_file.hpp"

#include <algorithm>
#include <array>

#include "flip98/base/text.hpp"
#include "flip98/media/formats/decoders.hpp"

namespace flip98 {
namespace {

struct PictureFormat {
    std::string_view name;
    /// Empty if the format has none.
    std::string_view signature;
    Image (*decode)(FileBytes, const ReadOptions&);
};

template <Image (*Decode)(FileBytes)>
Image without_options(FileBytes file, const ReadOptions& /*options*/) {
    return Decode(file);
}

/// Each is named by its usual extension.
constexpr std::array<PictureFormat, 11> picture_formats{{
    {"png", "\x89PNG", without_options<decode_png>},
    {"bmp", "BM", without_options<decode_bmp>},
    {"gif", "GIF8", without_options<decode_gif>},
    {"jpg", "\xFF\xD8\xFF", without_options<decode_jpeg>},
    {"mag", "MAKI02", without_options<decode_mag>},
    {"mki", "MAKI01", without_options<decode_maki>},
    {"pi", "Pi", decode_pi},
    {"grp", "ZN", decode_pi},
    {"gta", "GTA_FORMAT", without_options<decode_gta>},
    {"g", "", without_options<decode_headerless_pi>},
    {"planes", "", decode_planes},
}};

const PictureFormat* format_named(std::string_view name) {
    const auto* found = std::ranges::find(picture_formats, name == "jpeg" ? "jpg" : name, &PictureFormat::name);
    return found == picture_formats.end() ? nullptr : found;
}

const PictureFormat* format_signed(FileBytes file) {
    const auto* found = std::ranges::find_if(picture_formats, [&](const PictureFormat& format) {
        return !format.signature.empty() && as_text(file).starts_with(format.signature);
    });
    return found == picture_formats.end() ? nullptr : found;
}

/// Files that went through a Macintosh can have 128 bytes of its own in front, and a resource fork behind.
FileBytes without_mac_binary(FileBytes file) {
    constexpr std::size_t header_size = 128;
    if (file.size() <= header_size || (file[0] | file[74] | file[82]) != 0 || file[1] < 1 || file[1] > 63) return file;
    if (!format_signed(file.subspan(header_size))) return file;
    return ByteReader{file, header_size}.take(ByteReader{file, 83}.big_endian_dword());
}

bool is_palette_file(FileBytes file) { return file.size() == 3 * palette_size && std::ranges::max(file) <= 15; }

std::string extension_of(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? "" : folded(name.substr(dot + 1));
}

const PictureFormat& format_of(FileBytes file, std::string_view name) {
    if (const PictureFormat* format = format_signed(file)) return *format;
    const PictureFormat* by_name = format_named(extension_of(name));
    if (by_name && by_name->signature.empty()) return *by_name;
    if (!by_name && has_size_of_planes(file)) return *format_named("planes");
    if (is_palette_file(file)) throw Error{"this is a palette, not a picture; give it with --palette"};
    if (file.size() >= 12 && as_text(file).substr(8, 4) == "WEBP") {
        throw Error{"WebP pictures cannot be read; convert it to PNG first"};
    }
    throw Error{"not a PNG, BMP, GIF, JPEG, MAG, MAKI01 or Pi picture, nor a dump of planes"};
}

Image decode_any(FileBytes file, std::string_view name, const ReadOptions& options) {
    file = without_mac_binary(file);
    if (file.empty()) throw Error{"the file is empty"};
    if (options.format.empty()) return format_of(file, name).decode(file, options);
    const PictureFormat* format = format_named(folded(options.format));
    if (!format) throw Error{"{}", unknown_name("format", options.format, format_names())};
    if (!as_text(file).starts_with(format->signature)) throw Error{"not a {} file; leave the format out", format->name};
    return format->decode(file, options);
}

std::vector<Rgb444> colours_of_rgb(FileBytes file) {
    ByteReader levels{file};
    std::vector<Rgb444> colours(palette_size);
    for (Rgb444& colour : colours) colour = {levels.byte(), levels.byte(), levels.byte()};
    return colours;
}

std::vector<Rgb444> colours_of_picture(FileBytes file, std::string_view name) {
    if (extension_of(name) == "rgb" && format_signed(file) == nullptr) {
        throw Error{"a .RGB palette is 48 bytes, each 0 to 15; this has {}",
                    file.size() == 3 * palette_size ? "larger values" : fmt::format("{} bytes", file.size())};
    }
    const Image image = decode_any(file, name, {});
    const Picture picture = to_sprite(image).picture;
    const std::size_t used = 1 + std::ranges::max(picture.indices());
    return {picture.palette.begin(),
            picture.palette.begin() + std::clamp(image.palette().size(), used, picture.palette.size())};
}

Bytes read_picture_file(const std::filesystem::path& path) { return read_file(path, largest_picture_file); }

}  // namespace

std::vector<std::string_view> format_names() { return names_of(picture_formats); }

Image decode_image(FileBytes bytes, std::string_view name, const ReadOptions& options) {
    return naming_errors(name, [&] { return decode_any(bytes, name, options); });
}

Image read_image(const std::filesystem::path& path, const ReadOptions& options) {
    return decode_image(read_picture_file(path), path.string(), options);
}

Picture decode_picture(FileBytes bytes, std::string_view name) {
    return naming_errors(name, [&] { return reduce_colours(decode_any(bytes, name, {})).picture; });
}

Picture read_picture(const std::filesystem::path& path) {
    return decode_picture(read_picture_file(path), path.string());
}

Sprite decode_sprite(FileBytes bytes, std::string_view name, const ColourRules& rules) {
    return naming_errors(name, [&] { return to_sprite(decode_any(bytes, name, {}).as_shown(), rules); });
}

Sprite read_sprite(const std::filesystem::path& path, const ColourRules& rules) {
    return decode_sprite(read_picture_file(path), path.string(), rules);
}

Picture read_screen_picture(const std::filesystem::path& path, Fit fit) {
    return fit_to_screen(read_image(path), fit).picture;
}

std::vector<Rgb444> decode_colours(FileBytes bytes, std::string_view name) {
    return naming_errors(
        name, [&] { return is_palette_file(bytes) ? colours_of_rgb(bytes) : colours_of_picture(bytes, name); });
}

std::vector<Rgb444> read_colours(const std::filesystem::path& path) {
    return decode_colours(read_picture_file(path), path.string());
}

Palette decode_palette(FileBytes bytes, std::string_view name) {
    Palette palette{};
    std::ranges::copy(decode_colours(bytes, name), palette.begin());
    return palette;
}

Palette read_palette(const std::filesystem::path& path) {
    return decode_palette(read_picture_file(path), path.string());
}

Bytes encode_palette(const Palette& palette) {
    Bytes file;
    for (const Rgb444 entry : palette) file.insert(file.end(), {entry.red, entry.green, entry.blue});
    return file;
}

}  // namespace flip98
