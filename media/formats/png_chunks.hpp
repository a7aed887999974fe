// The parts of a PNG or APNG file.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "flip98/base/files.hpp"

namespace flip98 {

enum class PngColours : std::uint8_t { rgb = 2, indexed = 3 };

/// The signature and IHDR.
Bytes begin_png(int width, int height, int depth, PngColours colours);

void append_png_numbers(Bytes& bytes, std::initializer_list<std::int64_t> numbers);

/// With its length, type and checksum.
Bytes png_chunk(std::string_view type, std::span<const std::uint8_t> data);
void append_chunk(Bytes& png, std::string_view type, const Bytes& data);

Bytes zlib_stream(const Bytes& bytes, int level);

}  // namespace flip98
