#include "flip98/app/pictures.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

/// In the order of `Dither`.
const std::vector<std::string_view> dither_names{"auto", "ordered", "none"};

Dither parse_dither(const std::string& name) {
    const auto found = std::ranges::find(dither_names, folded(name));
    if (found == dither_names.end()) throw UsageError{"{}", unknown_name("dither", name, dither_names)};
    return static_cast<Dither>(found - dither_names.begin());
}

bool is_picture_file(const std::filesystem::path& path) {
    std::error_code unreadable;
    return exists(path, unreadable) && !is_directory(path, unreadable);
}

/// Nothing for what is to be read as a file.
const BuiltInFile* built_in_picture(const std::string& name) {
    if (is_picture_file(name)) return nullptr;
    const auto built_in = built_in_pictures();
    const auto found = std::ranges::find(built_in, folded(name), &BuiltInFile::name);
    return found == built_in.end() ? nullptr : &*found;
}

Rgb444 colour_for(std::string_view option, std::string_view text) {
    if (const auto colour = parse_colour(text)) return *colour;
    throw UsageError{"{}: '{}' is not a colour; write a name, #rgb or #rrggbb", option, text};
}

std::vector<Rgb444> imposed_colours(const std::string& name) {
    std::vector<Rgb444> colours;
    if (!is_picture_file(name) && folded(name) == "digital") {
        for (int number = 0; number < 8; ++number) colours.push_back(digital_colour(number));
    } else if (const auto parts = split_list(folded(name)); !is_picture_file(name) && parts.size() > 1) {
        if (parts.size() > palette_size) throw UsageError{"--palette takes up to 16 colours, not {}", parts.size()};
        for (const std::string& part : parts) colours.push_back(colour_for("--palette", part));
    } else {
        const BuiltInFile* const built_in = built_in_picture(name);
        colours = built_in ? decode_colours(built_in->bytes, name) : read_colours(name);
    }
    return colours;
}

/// Calls `take(index, colour)` for each entry of lists such as "0=black,12-15".
template <typename Take>
void each_entry(std::string_view option, const std::vector<std::string>& lists, Take take) {
    for (const std::string& list : lists) {
        for (const std::string_view part : split_list(folded(list))) {
            const std::string_view range = part.substr(0, part.find('='));
            const std::size_t dash = range.find('-');
            const auto number = [](std::string_view text) { return parse_integer(folded(text)).value_or(-1); };
            const std::int64_t first = number(range.substr(0, dash));
            const std::int64_t last = dash == std::string_view::npos ? first : number(range.substr(dash + 1));
            if (first < 0 || last < first || last >= palette_size) {
                throw UsageError{"{} takes entries from 0 to 15, as in 0=black,14-15=#fff, not '{}'", option, part};
            }
            std::optional<Rgb444> colour;
            if (range != part) colour = colour_for(option, folded(part.substr(range.size() + 1)));
            for (std::int64_t index = first; index <= last; ++index) take(index, colour);
        }
    }
}

}  // namespace

std::vector<Option> ColourOptions::declare(Options& options) {
    return {options.text("--dither", dither, "KIND",
                         fmt::format("For colours that are lost: {}", fmt::join(dither_names, ", "))),
            options.text("--palette", palette, "PALETTE",
                         "Use only these: a .RGB file, a picture, 'digital' or '#000,#fff,...'"),
            options.texts("--fix", fixed, "N=COLOUR", "Give entries a colour, which the picture may use"),
            options.texts("--reserve-entries", reserved, "N[-N][=COLOUR]", "Keep the picture out of these entries"),
            options.flag("--shared-palette", shared_palette, "Choose one palette for all the pictures"),
            options.text("--input-format", reading.format, "NAME",
                         "For files without a header: g (System-98's Pi) or planes"),
            options.text("--plane-order", reading.plane_order, "LETTERS", "The planes of a dump; brge by default"),
            options.number("--plane-bytes", reading.plane_bytes, row_bytes * screen_height / 2, plane_bytes,
                           "From one plane of a dump to the next; by default its size tells")};
}

PictureReader::PictureReader(const ColourOptions& options) : reading_{options.reading} {
    if (!options.palette.empty()) {
        const std::vector<Rgb444> colours = imposed_colours(options.palette);
        rules_ = ColourRules::imposing(colours);
        std::ranges::copy(colours, reading_.palette.emplace().begin());
    }
    rules_.dither = parse_dither(options.dither);
    each_entry("--fix", options.fixed, [&](std::size_t index, std::optional<Rgb444> colour) {
        if (!colour) throw UsageError{"--fix needs a colour for entry {0}, as in {0}=#fff", index};
        rules_.fixed[index] = colour;
        rules_.reserved[index] = false;
    });
    each_entry("--reserve-entries", options.reserved, [&](std::size_t index, std::optional<Rgb444> colour) {
        if (colour) rules_.fixed[index] = colour;
        rules_.reserved[index] = true;
    });
    if (rules_.reserved.all()) throw UsageError{"--reserve-entries leaves the picture no entry; free at least one"};
}

Image PictureReader::read(const std::string& name) const {
    if (const BuiltInFile* const built_in = built_in_picture(name)) return decode_image(built_in->bytes, name);
    if (const std::filesystem::path path{name}; !is_picture_file(path)) {
        if (const auto colour = parse_colour(folded(name))) return to_image(Sprite{{Picture::flat(*colour)}});
        if (!path.has_extension() && !path.has_parent_path()) {
            std::vector<std::string_view> known = names_of(built_in_pictures());
            known.insert(known.end(), colour_names.begin(), colour_names.end());
            throw Error{"no such file, and an {}", unknown_name("picture or colour", name, known)};
        }
    }
    return read_image(name, reading_);
}

void note(std::string_view picture, std::string_view text) {
    std::cerr << fmt::format("flip98: note: {} {}\n", picture, text);
}

void note_lost_colours(std::string_view picture, const Reduction& reduction) {
    if (!reduction.lost_colours()) return;
    const auto shown = palette_size - std::ranges::count(reduction.picture.dot_counts(), 0);
    const std::string_view manner = reduction.dithered ? " and dithered" : "";
    if (reduction.source_colours > shown) {
        note(picture, fmt::format("has {} colours, reduced to {}{}", reduction.source_colours, shown, manner));
    } else {
        note(picture, fmt::format("has colours that its 16 entries cannot hold, brought to the nearest{}", manner));
    }
}

void note_shrinking(std::string_view picture, const Image& image, const std::string& fit) {
    if (parse_fit(fit) != Fit::automatic || fits_exactly(image)) return;
    note(picture, fmt::format("is {}x{}, and was shrunk; choose with --fit contain, crop, centre or stretch",
                              image.width(), image.height()));
}

std::vector<Option> PictureOptions::declare(Options& options) {
    std::vector<Option> declared{
        options.text("--from", from, "PICTURE", "The old picture: a file (MAG, Pi, PNG, JPEG and more), or a colour"),
        options.text("--to", to, "PICTURE", "The new picture"),
        options.text("--fit", fit, "RULE",
                     fmt::format("For pictures of another size: {}", fmt::join(fit_names(), ", ")))};
    std::ranges::copy(colours.declare(options), std::back_inserter(declared));
    return declared;
}

PicturePair load_pictures(const PictureOptions& options) {
    const Fit fit = parse_fit(options.fit);
    const PictureReader reader{options.colours};
    const std::array names{options.from, options.to};
    const std::array images{reader.read(names[0]), reader.read(names[1])};
    std::vector<Reduction> pair;
    if (options.colours.shared_palette) {
        pair = fit_together(images, fit, reader.rules());
    } else {
        for (const Image& image : images) pair.push_back(fit_to_screen(image, fit, reader.rules()));
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        note_shrinking(names[i], images[i], options.fit);
        note_lost_colours(names[i], pair[i]);
    }
    return {
        std::move(pair[0].picture), std::move(pair[1].picture), {options.from, options.to, options.colours.palette}};
}

}  // namespace flip98
