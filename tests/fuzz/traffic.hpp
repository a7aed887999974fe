#pragma once

#include <cstdint>
#include <span>

namespace flip98::test {

/// Reads any bytes as port and memory traffic, and sends it to two machines: in bulk, and word by word.
/// Gives whether they ended the same.
bool survives_traffic(std::span<const std::uint8_t> input);

}  // namespace flip98::test
