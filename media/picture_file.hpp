#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "flip98/base/files.hpp"
#include "flip98/media/fit.hpp"
#include "flip98/media/sprite.hpp"

// PNG, BMP and GIF files, told apart by content. A missing, cut, inconsistent or oversized one is an Error that names
// it. To learn whether colours were lost, give an Image to reduce_colours or fit_to_screen.
namespace flip98 {

/// Room for the largest Image at four bytes a dot, uncompressed.
constexpr std::size_t largest_picture_file = 512 * mebibyte;

/// The dots as stored, with nothing reduced. `name` is for errors.
Image decode_image(std::span<const std::uint8_t> bytes, std::string_view name);
Image read_image(const std::filesystem::path& path);

/// In 16 colours, at its own size.
Picture decode_picture(std::span<const std::uint8_t> bytes, std::string_view name);
Picture read_picture(const std::filesystem::path& path);

/// At the size at which it shows (a 200-line picture has its rows doubled), in its own indices and palette, with its
/// mask and its stored place. With `ColourRules::imposing(palette)` it takes that palette's indices instead.
Sprite decode_sprite(std::span<const std::uint8_t> bytes, std::string_view name, const ColourRules& rules = {});
Sprite read_sprite(const std::filesystem::path& path, const ColourRules& rules = {});

/// In 16 colours, at 640x400.
Picture read_screen_picture(const std::filesystem::path& path, Fit fit = Fit::automatic);

/// An 8-bit RGB PNG from four bytes a dot, of which alpha is left out.
Bytes encode_png(int width, int height, std::span<const std::uint8_t> rgba);

}  // namespace flip98
