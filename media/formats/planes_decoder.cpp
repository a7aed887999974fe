#include <algorithm>
#include <utility>

#include "flip98/base/text.hpp"
#include "flip98/media/formats/decoders.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {
namespace {

constexpr std::string_view plane_letters = "brge";
constexpr int shown_plane_bytes = row_bytes * screen_height;

/// Zero if no number of whole planes has this size.
std::size_t planes_in(std::size_t size, std::size_t bytes_each) {
    return size % bytes_each == 0 && size / bytes_each <= plane_count ? size / bytes_each : 0;
}

std::size_t screen_planes_in(std::size_t size) {
    return std::max(planes_in(size, shown_plane_bytes), planes_in(size, plane_bytes));
}

std::string plane_order_of(FileBytes file, const ReadOptions& options) {
    std::string order = folded(options.plane_order);
    std::ranges::replace(order, 'i', 'e');  // The fourth plane is also called intensity.
    const auto is_named_once = [&](char letter) {
        return plane_letters.find(letter) != std::string_view::npos && std::ranges::count(order, letter) == 1;
    };
    if (!std::ranges::all_of(order, is_named_once)) {
        throw Error{"the order of planes must be some of b, r, g and e, each once, not '{}'", options.plane_order};
    }
    if (!order.empty()) return order;
    const std::size_t size = file.size();
    return std::string{plane_letters.substr(
        0, options.plane_bytes > 0 ? planes_in(size, options.plane_bytes) : screen_planes_in(size))};
}

/// Without a palette, fewer than four planes are shown as the machine's digital modes would.
std::vector<Rgba> plane_palette(std::size_t planes, const ReadOptions& options) {
    std::vector<Rgba> palette = assumed_palette(options);
    if (options.palette || planes == plane_count) return palette;
    for (int i = 1; i < palette_size; ++i) palette[i] = to_rgba(digital_colour(planes == 1 ? 7 : i % 8));
    return palette;
}

}  // namespace

bool has_size_of_planes(FileBytes file) { return screen_planes_in(file.size()) > 0; }

Image decode_planes(FileBytes file, const ReadOptions& options) {
    const std::string order = plane_order_of(file, options);
    const std::size_t each = order.empty() ? 0 : file.size() / order.size();
    const bool is_200_lines = each == shown_plane_bytes / 2 || each == plane_bytes / 2;
    const bool is_whole =
        each * order.size() == file.size() && (options.plane_bytes == 0 || std::cmp_equal(each, options.plane_bytes));
    if (!is_whole || (!is_200_lines && each != shown_plane_bytes && each != plane_bytes)) {
        throw Error{"{} bytes are not {} planes of {} bytes each; check the dump and its options", file.size(),
                    order.empty() ? "1 to 4" : std::to_string(order.size()),
                    options.plane_bytes > 0 ? std::to_string(options.plane_bytes) : "32000 or 32768"};
    }
    Picture picture{screen_width, is_200_lines ? screen_height / 2 : screen_height};
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::span plane = picture.plane(static_cast<int>(plane_letters.find(order[i])));
        std::copy_n(&file[i * each], plane.size(), plane.begin());
    }
    Image image{picture.width(), picture.height(), picture.indices(), plane_palette(order.size(), options)};
    image.placing.double_height = is_200_lines;
    return image;
}

}  // namespace flip98
