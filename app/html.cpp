#include "flip98/app/html.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace flip98 {

std::string escaped_html(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view{"&<>\"'"}.find(letter) == std::string_view::npos) {
            escaped += letter;
        } else {
            escaped += fmt::format("&#{};", int{letter});
        }
    }
    return escaped;
}

std::string png_data_url(std::span<const std::uint8_t> png) {
    constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string url = "data:image/png;base64,";
    for (std::size_t at = 0; at < png.size(); at += 3) {
        const std::size_t bytes = std::min<std::size_t>(3, png.size() - at);
        unsigned group = 0;
        for (std::size_t byte = 0; byte < bytes; ++byte) group |= unsigned{png[at + byte]} << (16 - 8 * byte);
        for (std::size_t digit = 0; digit < 4; ++digit)
            url += digit <= bytes ? base64[group >> (18 - 6 * digit) & 63] : '=';
    }
    return url;
}

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="icon" href="data:,">
<style>{}</style>
</head>
<body>
{}</body>
</html>
)",
                       escaped_html(title), style, body);
}

}  // namespace flip98
