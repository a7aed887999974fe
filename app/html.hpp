// What the pages that flip98 writes have in common.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace flip98 {

/// Text that stays text, in an element or in a quoted attribute.
std::string escaped_html(std::string_view text);

/// A PNG file as the address of an image.
std::string png_data_url(std::span<const std::uint8_t> png);

/// A whole page. `title` is plain text, `style` CSS and `body` HTML.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

}  // namespace flip98
