#include "flip98/media/video/yuv_picture.hpp"

#include <array>

namespace flip98 {
namespace {

/// Y in bits 0 to 9, U in 10 to 19 and V in 20 to 29, so that four can be summed at once.
constexpr auto yuv_of_code = [] {
    std::array<std::uint32_t, colour_codes> table{};
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): they are all positive, and lround is not constexpr.
    const auto rounded = [](double level) { return static_cast<std::uint32_t>(level + 0.5); };
    for (ColourCode code = 0; code < colour_codes; ++code) {
        const Rgb444 colour = colour_of(code);
        const double luma = (0.2126 * colour.red + 0.7152 * colour.green + 0.0722 * colour.blue) / 15;
        table[code] = rounded(16 + 219 * luma) | rounded(128 + 224 * (colour.blue / 15.0 - luma) / 1.8556) << 10 |
                      rounded(128 + 224 * (colour.red / 15.0 - luma) / 1.5748) << 20;
    }
    return table;
}();

}  // namespace

YuvPicture::YuvPicture(Size picture, int scale)
    : scale_{scale},
      latest_{picture},
      enlarged_{{2 * divide_up(picture.width * scale, 2), 2 * divide_up(picture.height * scale, 2)}},
      planes_(enlarged_.dots().size() * 3 / 2) {
    for (int y = 0; y < enlarged_.height(); y += 2) convert_row_pair(y);
}

std::span<const std::uint8_t> YuvPicture::convert(const Canvas& picture) {
    if (const std::optional<Rect> area = changed_area(latest_, picture)) {
        latest_ = picture;
        enlarged_.draw(picture.cropped(*area), {area->x * scale_, area->y * scale_}, scale_);
        for (int y = area->y * scale_ / 2 * 2; y < (area->y + area->height) * scale_; y += 2) convert_row_pair(y);
    }
    return planes_;
}

void YuvPicture::convert_row_pair(int y) {
    const std::size_t width = enlarged_.width();
    const std::size_t dots = enlarged_.dots().size();
    const ColourCode* __restrict const codes = enlarged_.row(y).data();
    std::uint8_t* __restrict const luma = &planes_[y * width];
    std::uint8_t* __restrict const blue = &planes_[dots + y * width / 4];
    std::uint8_t* __restrict const red = blue + dots / 4;
    for (std::size_t x = 0; x < width; x += 2) {
        std::uint32_t sum = 2 << 10 | 2 << 20;
        for (const std::size_t at : {x, x + 1, width + x, width + x + 1}) {
            const std::uint32_t yuv = yuv_of_code[codes[at]];
            luma[at] = low_byte(yuv);
            sum += yuv;
        }
        blue[x / 2] = low_byte(sum >> 12);
        red[x / 2] = low_byte(sum >> 22);
    }
}

}  // namespace flip98
