#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "flip98/base/files.hpp"
#include "flip98/media/fit.hpp"
#include "flip98/media/read_options.hpp"
#include "flip98/media/sprite.hpp"

// Picture files, told apart by content. A missing, cut, inconsistent or oversized one is an Error that names it. To
// learn whether colours were lost, give an Image to reduce_colours or fit_to_screen.
namespace flip98 {

/// Room for the largest Image at four bytes a dot, uncompressed.
constexpr std::size_t largest_picture_file = 512 * mebibyte;

/// What `ReadOptions::format` takes.
std::vector<std::string_view> format_names();

/// The dots as stored, with nothing reduced. `name` is for errors, and its extension for files without a signature.
Image decode_image(std::span<const std::uint8_t> bytes, std::string_view name, const ReadOptions& options = {});
Image read_image(const std::filesystem::path& path, const ReadOptions& options = {});

/// In 16 colours, one dot for each that is stored.
Picture decode_picture(std::span<const std::uint8_t> bytes, std::string_view name);
Picture read_picture(const std::filesystem::path& path);

/// At the size at which it shows (a 200-line picture has its rows doubled), in its own indices and palette, with its
/// mask and its stored place. With `ColourRules::imposing(palette)` it takes that palette's indices instead.
Sprite decode_sprite(std::span<const std::uint8_t> bytes, std::string_view name, const ColourRules& rules = {});
Sprite read_sprite(const std::filesystem::path& path, const ColourRules& rules = {});

/// In 16 colours, at 640x400.
Picture read_screen_picture(const std::filesystem::path& path, Fit fit = Fit::automatic);

/// The entries of a .RGB file, or the 16 or fewer that a picture has.
std::vector<Rgb444> decode_colours(std::span<const std::uint8_t> bytes, std::string_view name);
std::vector<Rgb444> read_colours(const std::filesystem::path& path);

/// The same, filled up with black.
Palette decode_palette(std::span<const std::uint8_t> bytes, std::string_view name);
Palette read_palette(const std::filesystem::path& path);

/// An 8-bit RGB PNG from four bytes a dot, of which alpha is left out.
Bytes encode_png(int width, int height, std::span<const std::uint8_t> rgba);

/// An indexed PNG that keeps the indices, the mask and the place.
Bytes encode_png(const Sprite& sprite, bool double_height = false);

Bytes encode_mag(const Picture& picture, const Placing& placing = {});

/// A .RGB file.
Bytes encode_palette(const Palette& palette);

}  // namespace flip98
