#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace flip98::utf8 {

struct Character {
    char32_t code;
    std::size_t bytes;
};

/// Nothing if the text is empty or does not begin with valid UTF-8.
constexpr std::optional<Character> first(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return Character{lead, 1};
    const std::size_t bytes = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (lead < 0xC0 || lead > 0xF4 || text.size() < bytes) return std::nullopt;
    char32_t code = lead & 0x7FU >> bytes;
    for (const char byte : text.substr(1, bytes - 1)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 3> lowest{0x80, 0x800, 0x10000};
    if (code < lowest[bytes - 2] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
    return Character{code, bytes};
}

inline void append(std::string& text, char32_t code) {
    const int more = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[more] | code >> 6 * more);
    for (int place = more - 1; place >= 0; --place) text += static_cast<char>(0x80 | (code >> 6 * place & 0x3F));
}

constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }

}  // namespace flip98::utf8
