#include "flip98/media/fit.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/media/resample.hpp"
#include "flip98/media/sprite.hpp"

namespace flip98 {
namespace {

struct NamedFit {
    std::string_view name;
    Fit fit;
};

constexpr std::array<NamedFit, 5> named_fits{{
    {"auto", Fit::automatic},
    {"centre", Fit::centre},
    {"crop", Fit::crop},
    {"contain", Fit::contain},
    {"stretch", Fit::stretch},
}};

constexpr int vga_height = 480;

struct Size {
    int width;
    int height;

    friend bool operator==(Size, Size) = default;
};

constexpr Size screen{screen_width, screen_height};

Size size_of(const Image& image) { return {image.width(), image.height()}; }

Rect centred(Size inner, Size outer) {
    return {(outer.width - inner.width) / 2, (outer.height - inner.height) / 2, inner.width, inner.height};
}

Size largest_within(Size outer, Size shape) {
    const auto scaled = [](int side, int to, int from) { return std::max(1, (side * to + from / 2) / from); };
    if (shape.width * outer.height > outer.width * shape.height) {
        return {outer.width, scaled(shape.height, outer.width, shape.width)};
    }
    return {scaled(shape.width, outer.height, shape.height), outer.height};
}

/// The part of an image that is shown, and how large.
struct Placement {
    Rect part;
    Size shown;
};

/// The 400 rows of a 640x480 image, as central as can be, that leave out nothing but border of one colour.
std::optional<Rect> inside_border(const Image& image) {
    constexpr int spare_rows = vga_height - screen_height;
    const auto flat_rows = [&](int first, int step, std::uint32_t border) {
        int dots = 0;
        while (dots < spare_rows * screen_width && image.stored(first + dots * step) == border) ++dots;
        return dots / screen_width;
    };
    const int last = image.dot_count() - 1;
    for (const std::uint32_t border : {image.stored(0), image.stored(last)}) {
        const int above = flat_rows(0, 1, border);
        const int below = flat_rows(last, -1, border);
        if (above + below >= spare_rows) {
            return Rect{0, std::clamp(spare_rows / 2, spare_rows - below, above), screen_width, screen_height};
        }
    }
    return std::nullopt;
}

Fit fit_for(Size size) {
    const bool is_200_line_screen = size == Size{screen_width, screen_height / 2};
    const int factor = screen_width / size.width;
    if (is_200_line_screen || Size{size.width * factor, size.height * factor} == screen) return Fit::stretch;
    return size.width <= screen_width && size.height <= screen_height ? Fit::centre : Fit::contain;
}

Placement place(const Image& image, Fit fit) {
    const Size size = size_of(image);
    if (fit == Fit::automatic && size == Size{screen_width, vga_height}) {
        if (const auto inside = inside_border(image)) return {*inside, screen};
    }
    const Size overlap{std::min(size.width, screen_width), std::min(size.height, screen_height)};
    switch (fit == Fit::automatic ? fit_for(size) : fit) {
        case Fit::centre: return {centred(overlap, size), overlap};
        case Fit::crop: return {centred(largest_within(size, screen), size), screen};
        case Fit::contain: return {centred(size, size), largest_within(screen, size)};
        default: return {centred(size, size), screen};
    }
}

/// An entry that is black already, or else an unused one made black, or else the darkest.
std::uint8_t claim_border_entry(Palette& palette, const DotCounts& dots) {
    const int darkest = nearest_colour(palette, Rgb444{});
    const auto unused = std::ranges::find(dots, 0) - dots.begin();
    if (palette[darkest] == Rgb444{} || unused == palette_size) return low_byte(darkest);
    palette[unused] = Rgb444{};
    return low_byte(unused);
}

void copy_indices(const Picture& picture, Rect to, int row_length, Bytes& indices) {
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x) indices[(to.y + y) * row_length + to.x + x] = picture.index_at(x, y);
    }
}

Picture with_border(const Picture& picture) {
    Palette palette = picture.palette;
    Bytes indices(screen_width * screen_height, claim_border_entry(palette, picture.dot_counts()));
    copy_indices(picture, centred({picture.width(), picture.height()}, screen), screen_width, indices);
    return Picture{screen_width, screen_height, indices, palette};
}

}  // namespace

Fit parse_fit(std::string_view name) {
    const std::string typed = folded(name);
    if (typed == "center") return Fit::centre;
    for (const NamedFit& named : named_fits) {
        if (named.name == typed) return named.fit;
    }
    throw Error{"{}", unknown_name("fit", name, fit_names())};
}

std::vector<std::string_view> fit_names() { return names_of(named_fits); }

Picture fit_to_screen(const Picture& picture, Fit fit) {
    if (Size{picture.width(), picture.height()} == screen) return picture;
    return fit_to_screen(to_image(Sprite{{picture}}), fit).picture;
}

Reduction fit_to_screen(const Image& image, Fit fit) {
    if (size_of(image) == screen) return reduce_colours(image);
    const auto [part, shown] = place(image, fit);
    const Image scaled = resampled(image, part, shown.width, shown.height);
    if (shown == screen) return reduce_colours(scaled);
    const Reduction inside = reduce_colours(scaled, {.keep_black = true});
    return {with_border(inside.picture), inside.source_colours, inside.kept_colours};
}

}  // namespace flip98
