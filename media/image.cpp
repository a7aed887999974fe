#include "flip98/media/image.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"

namespace flip98 {

void check_image_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) throw Error{"a picture cannot be {}x{} dots", width, height};
    if (std::max(width, height) > largest_image_side || width * height > most_image_dots) {
        throw Error{"{}x{} is past the limit of {} dots a side and {} million in all; shrink the picture first", width,
                    height, largest_image_side, most_image_dots / 1'000'000};
    }
}

void check_image_bytes(int width, int height, int bytes_per_dot, std::span<const std::uint8_t> bytes) {
    check_image_size(width, height);
    if (const int needed = width * height * bytes_per_dot; std::ssize(bytes) != needed) {
        throw Error{"{}x{} dots need {} bytes, not {}", width, height, needed, bytes.size()};
    }
}

Image::Image(int width, int height, Bytes rgba) : width_{width}, height_{height}, bytes_{std::move(rgba)} {
    check_image_bytes(width, height, 4, bytes_);
}

Image::Image(int width, int height, Bytes indices, std::vector<Rgba> palette)
    : width_{width}, height_{height}, bytes_{std::move(indices)}, palette_{std::move(palette)} {
    check_image_bytes(width, height, 1, bytes_);
    if (palette_.size() > 256) throw Error{"a palette has at most 256 entries, not {}", palette_.size()};
    std::uint8_t highest = 0;
    for (const std::uint8_t index : bytes_) highest = std::max(highest, index);
    if (highest >= palette_.size()) {
        throw Error{"a dot has index {}, but the palette has only {} entries", highest, palette_.size()};
    }
}

Bytes Image::rgba() const {
    Bytes result(4 * dot_count());
    for (int dot = 0; dot < dot_count(); ++dot) store(&result[4 * dot], colour(dot));
    return result;
}

bool Image::has_holes() const {
    if (indexed() && std::ranges::none_of(palette_, is_hole)) return false;
    for (int dot = 0; dot < dot_count(); ++dot) {
        if (is_hole(colour(dot))) return true;
    }
    return false;
}

Image Image::with_dots(int width, int height, Bytes bytes) const {
    if (indexed()) return {width, height, std::move(bytes), palette_};
    return {width, height, std::move(bytes)};
}

Image Image::as_shown() && { return placing.double_height ? as_shown() : std::move(*this); }

Image Image::as_shown() const& {
    if (!placing.double_height) return *this;
    check_image_size(width_, 2 * height_);
    const std::size_t row = bytes_.size() / height_;
    Bytes doubled(2 * bytes_.size());
    for (int y = 0; y < 2 * height_; ++y) std::copy_n(&bytes_[y / 2 * row], row, &doubled[y * row]);
    Image shown = with_dots(width_, 2 * height_, std::move(doubled));
    if (placing.place) shown.placing.place = Point{placing.place->x, 2 * placing.place->y};
    return shown;
}

}  // namespace flip98
