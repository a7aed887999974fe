#pragma once

#include <cstdint>
#include <span>

#include "flip98/base/byte_reader.hpp"
#include "flip98/media/image.hpp"
#include "flip98/media/read_options.hpp"

// One decoder for each format, behind decode_image, which finds the format and adds the file's name to their errors.
namespace flip98 {

using FileBytes = std::span<const std::uint8_t>;

Image decode_bmp(FileBytes file);
Image decode_gif(FileBytes file);
Image decode_jpeg(FileBytes file);
Image decode_png(FileBytes file);
Image decode_mag(FileBytes file);
Image decode_maki(FileBytes file);
/// Also the `ZN` kind.
Image decode_pi(FileBytes file, const ReadOptions& options);
Image decode_headerless_pi(FileBytes file);
Image decode_gta(FileBytes file);
Image decode_planes(FileBytes file, const ReadOptions& options);

/// Whether whole 400-line planes, padded or not, make this size.
bool has_size_of_planes(FileBytes file);

inline Error damaged(std::string_view format, std::string_view fault) {
    return Error{"not a valid {} file ({}); save it again", format, fault};
}

enum class GunOrder : std::uint8_t { rgb, grb };

/// Three bytes an entry. In a palette of 16, each stands for its top four bits.
std::vector<Rgba> read_period_palette(ByteReader& reader, int entries, GunOrder order);

/// The one in the options, or else the eight digital colours, dark and then bright.
std::vector<Rgba> assumed_palette(const ReadOptions& options);

/// Spreads the first dots of `packed`, highest bits first, over one byte each.
void unpack_dots(const std::uint8_t* packed, int depth, std::span<std::uint8_t> dots);

}  // namespace flip98
