#include "flip98/media/fit.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/media/resample.hpp"
#include "flip98/media/screenshot.hpp"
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

/// The part of an image that is shown, and where.
struct Cut {
    Rect part;
    Rect shown;
};

bool fits_within(Size inner, Size outer) { return inner.width <= outer.width && inner.height <= outer.height; }

Cut place_by_rule(Size size, Fit fit) {
    const Size overlap{std::min(size.width, screen_width), std::min(size.height, screen_height)};
    switch (fit) {
        case Fit::centre: return {centred(overlap, size), centred(overlap, screen)};
        case Fit::crop: return {centred(largest_within(size, screen), size), whole_screen};
        case Fit::contain: return {centred(size, size), centred(largest_within(screen, size), screen)};
        default: return {centred(size, size), whole_screen};
    }
}

/// Nothing if the image cannot be shown without losing dots.
std::optional<Cut> place_exactly(const Image& image) {
    const Size size = size_of(image);
    if (!fits_within(size, screen)) {
        const std::optional<Rect> inside = find_screen(image);
        return inside ? std::optional{Cut{*inside, whole_screen}} : std::nullopt;
    }
    if (const std::optional<Point> place = image.placing.place) {
        return Cut{centred(size, size),
                   {std::clamp(place->x, 0, screen_width - size.width),
                    std::clamp(place->y, 0, screen_height - size.height), size.width, size.height}};
    }
    const bool is_200_line_screen = size == Size{screen_width, screen_height / 2};
    const int factor = screen_width / size.width;
    const bool fills = is_200_line_screen || Size{size.width * factor, size.height * factor} == screen;
    return place_by_rule(size, fills ? Fit::stretch : Fit::centre);
}

/// An image at the size at which it shows, and its top left corner.
std::pair<Image, Point> scaled_for_screen(const Image& image, Fit fit) {
    if (image.placing.double_height) return scaled_for_screen(image.as_shown(), fit);
    if (size_of(image) == screen) return {image, {}};
    const auto [part, shown] = fit == Fit::automatic
                                   ? place_exactly(image).value_or(place_by_rule(size_of(image), Fit::contain))
                                   : place_by_rule(size_of(image), fit);
    return {resampled(image, part, shown.width, shown.height), {shown.x, shown.y}};
}

/// An entry that is black already, or else an unused one made black, or else the darkest.
std::uint8_t claim_border_entry(std::span<Reduction> reductions, const ColourRules& rules) {
    const Palette& palette = reductions[0].picture.palette;
    std::bitset<palette_size> used;
    for (const Reduction& reduction : reductions) {
        const DotCounts dots = reduction.picture.dot_counts();
        for (int i = 0; i < palette_size; ++i) used[i] = used[i] || dots[i] > 0 || rules.fixed[i];
    }
    const auto cost = [&](int i) {
        const int from_black = distance(palette[i], Rgb444{});
        return std::pair{rules.reserved.test(i), from_black == 0 ? 0 : 1 + (used[i] ? from_black : 0)};
    };
    int entry = 0;
    for (int i = 1; i < palette_size; ++i) entry = cost(i) < cost(entry) ? i : entry;
    for (Reduction& reduction : reductions) {
        if (!used[entry]) reduction.picture.palette[entry] = Rgb444{};
    }
    return low_byte(entry);
}

Picture with_border(const Picture& picture, Point at, Size whole, std::uint8_t border) {
    const Bytes inside = picture.indices();
    Bytes indices(whole.width * whole.height, border);
    for (int y = 0; y < picture.height(); ++y) {
        std::copy_n(&inside[y * picture.width()], picture.width(), &indices[(at.y + y) * whole.width + at.x]);
    }
    return Picture{whole.width, whole.height, indices, picture.palette};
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

Reduction fit_to_screen(const Image& image, Fit fit, const ColourRules& rules) {
    return std::move(fit_together({&image, 1}, fit, rules).front());
}

std::vector<Reduction> fit_together(std::span<const Image> images, Fit fit, ColourRules rules, ScreenLines lines) {
    const Size whole{screen_width, static_cast<int>(lines)};
    std::vector<Image> scaled;
    std::vector<Point> corners;
    for (const Image& image : images) {
        auto [shown, corner] = scaled_for_screen(image, fit);
        scaled.push_back(whole == screen ? std::move(shown) : in_200_lines(shown));
        corners.push_back({corner.x, whole == screen ? corner.y : corner.y / 2});
    }
    const bool has_border = std::ranges::any_of(scaled, [&](const Image& image) { return size_of(image) != whole; });
    rules.keep_black = rules.keep_black || has_border;
    std::vector<Reduction> reductions = reduce_together(scaled, rules);
    if (!has_border) return reductions;
    const std::uint8_t border = claim_border_entry(reductions, rules);
    for (std::size_t i = 0; i < reductions.size(); ++i) {
        reductions[i].picture = with_border(reductions[i].picture, corners[i], whole, border);
    }
    return reductions;
}

bool fits_exactly(const Image& image) {
    return (image.placing.double_height ? place_exactly(image.as_shown()) : place_exactly(image)).has_value();
}

}  // namespace flip98
