#include "flip98/app/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/media/fit.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

/// A file if there is one of that name, else a built-in picture or a colour.
Picture screen_picture(const std::string& name, Fit fit) {
    const std::filesystem::path path{name};
    if (std::error_code unreadable; !is_regular_file(path, unreadable)) {
        const auto built_in = built_in_pictures();
        if (const auto found = std::ranges::find(built_in, folded(name), &BuiltInFile::name); found != built_in.end()) {
            return decode_picture(found->bytes, found->name);
        }
        if (const auto colour = parse_colour(folded(name))) return Picture::flat(*colour);
        if (!path.has_extension() && !path.has_parent_path()) {
            std::vector<std::string_view> known = names_of(built_in);
            known.insert(known.end(), colour_names.begin(), colour_names.end());
            throw Error{"no such file, and an {}", unknown_name("picture or colour", name, known)};
        }
    }
    Reduction reduction = fit_to_screen(read_image(path), fit);
    if (reduction.lost_colours()) {
        std::cerr << fmt::format("flip98: note: {} has {} colours, reduced to 16\n", name, reduction.source_colours);
    }
    return std::move(reduction.picture);
}

}  // namespace

std::vector<Option> PictureOptions::declare(Options& options) {
    return {options.text("--from", from, "PICTURE", "The old picture: a PNG, BMP or GIF file, or a colour"),
            options.text("--to", to, "PICTURE", "The new picture"),
            options.text("--fit", fit, "RULE",
                         fmt::format("For pictures of another size: {}", fmt::join(fit_names(), ", ")))};
}

PicturePair load_pictures(const PictureOptions& options) {
    const Fit fit = parse_fit(options.fit);
    return {screen_picture(options.from, fit), screen_picture(options.to, fit), {options.from, options.to}};
}

}  // namespace flip98
