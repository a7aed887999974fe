#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

namespace flip98 {

static_assert(std::endian::native == std::endian::little, "VRAM words are loaded in the host's byte order");

/// Bits High to Low of a register, as a data sheet numbers them.
template <int High, int Low>
constexpr int bits(std::uint32_t raw) {
    return static_cast<int>((raw >> Low) & ((2U << (High - Low)) - 1));
}

constexpr bool bit(std::uint32_t raw, int number) { return ((raw >> number) & 1U) != 0; }

constexpr std::uint8_t low_byte(std::uint64_t value) { return static_cast<std::uint8_t>(value); }
constexpr std::uint8_t high_byte(std::uint64_t value) { return static_cast<std::uint8_t>(value >> 8); }
constexpr std::uint16_t low_word(std::uint64_t value) { return static_cast<std::uint16_t>(value); }
constexpr std::uint16_t make_word(std::uint8_t low, std::uint8_t high) { return low_word(low | high << 8); }

/// Turns a CPU word into one with its leftmost dot in bit 15, and back.
constexpr std::uint16_t swap_bytes(std::uint16_t word) { return low_word(word << 8 | word >> 8); }

/// With its bits in the opposite order.
constexpr std::uint8_t mirrored(std::uint8_t byte) {
    return low_byte((byte * std::uint64_t{0x8020'0802} & 0x08'8442'2110) * 0x01'0101'0101 >> 32);
}
static_assert(mirrored(0b1101'0001) == 0b1000'1011);

/// Compilers make one instruction of it.
constexpr std::uint64_t reverse_bytes(std::uint64_t bytes) {
    bytes = (bytes & 0x00FF'00FF'00FF'00FF) << 8 | (bytes >> 8 & 0x00FF'00FF'00FF'00FF);
    bytes = (bytes & 0x0000'FFFF'0000'FFFF) << 16 | (bytes >> 16 & 0x0000'FFFF'0000'FFFF);
    return bytes << 32 | bytes >> 32;
}

/// Calls `action(first, count)` for each run of set bits, from the lowest.
template <typename Action>
void for_each_bit_run(std::uint64_t set, Action action) {
    while (set != 0) {
        const int first = std::countr_zero(set);
        action(first, std::countr_one(set >> first));
        set &= set + (std::uint64_t{1} << first);
    }
}

/// The bits of `ones` where `mask` is set, and those of `zeros` elsewhere.
template <typename Bits>
constexpr Bits select(Bits mask, Bits ones, Bits zeros) {
    return static_cast<Bits>(zeros ^ ((zeros ^ ones) & mask));
}

/// Swaps the bits of `high` that are in `mask` with those of `low` that lie `distance` further up: a step of
/// transposing.
template <typename Bits>
constexpr void exchange_bits(Bits& low, Bits& high, int distance, std::type_identity_t<Bits> mask) {
    const auto difference = static_cast<Bits>((low >> distance ^ high) & mask);
    high ^= difference;
    low ^= static_cast<Bits>(difference << distance);
}

/// `combine(a, b)` for each byte of `first` and the same of `second`. g++ makes no vector code of
/// std::ranges::transform.
template <typename Combine>
void combine_bytes(std::span<const std::uint8_t> first, const std::uint8_t* second, std::uint8_t* result,
                   Combine combine) {
    std::transform(first.begin(), first.end(), second, result, combine);
}

template <typename Unit>
Unit load(const void* bytes) {
    Unit unit{};
    std::memcpy(&unit, bytes, sizeof unit);
    return unit;
}

template <typename Unit>
void store(std::uint8_t* bytes, Unit unit) {
    std::memcpy(bytes, &unit, sizeof unit);
}

constexpr int divide_up(int amount, int part) { return (amount + part - 1) / part; }

inline void fill_words(std::uint8_t* bytes, int words, std::uint16_t value) {
    for (int word = 0; word < words; ++word) store(bytes + 2 * word, value);
}

/// Gives `bytes` the bits of `data` where `mask` is set.
inline void blend_bytes(std::uint8_t* __restrict bytes, std::span<const std::uint8_t> data, const std::uint8_t* mask) {
    if (data.size() == 2) {  // The end of a row.
        store(bytes, select(load<std::uint16_t>(mask), load<std::uint16_t>(data.data()), load<std::uint16_t>(bytes)));
        return;
    }
    for (std::size_t at = 0; at < data.size(); ++at) bytes[at] = select(mask[at], data[at], bytes[at]);
}

}  // namespace flip98
