#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/pictures.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/media/resample.hpp"
#include "flip98/media/screenshot.hpp"

namespace flip98 {
namespace {

/// In the name of an output, the picture's own name without folder or extension.
constexpr std::string_view name_marker = "{}";

struct ConvertedFile {
    std::size_t picture = 0;
    std::filesystem::path path;
    Bytes bytes;

    std::string kind() const { return folded(path.extension().string()); }
};

/// `form` names them, as in "X,Y".
std::vector<int> numbers_for(std::string_view option, std::string_view form, const std::string& text) {
    if (text.empty()) return {};
    const std::vector<std::string> parts = split_list(folded(text));
    std::vector<int> numbers;
    for (const std::string& part : parts) {
        const std::int64_t number = parse_integer(part).value_or(-1);
        if (number >= 0 && number <= largest_image_side) numbers.push_back(static_cast<int>(number));
    }
    if (numbers.size() != parts.size() || parts.size() != split_list(folded(form)).size()) {
        throw UsageError{"{} takes whole numbers as {}, each up to {}, not '{}'", option, form, largest_image_side,
                         text};
    }
    return numbers;
}

Image cropped(const Image& image, const std::vector<int>& numbers) {
    const Rect part{numbers[0], numbers[1], numbers[2], numbers[3]};
    if (part.width < 1 || part.height < 1 || part.x + part.width > image.width() ||
        part.y + part.height > image.height()) {
        throw Error{"--crop must lie within its {}x{} dots", image.width(), image.height()};
    }
    Image inside = resampled(image, part, part.width, part.height);
    inside.placing = image.placing;
    if (const auto place = image.placing.place) inside.placing.place = Point{place->x + part.x, place->y + part.y};
    return inside;
}

Image with_transparent(const Image& image, const std::string& key) {
    if (const auto colour = parse_colour(folded(key))) return with_holes(image, *colour);
    if (const auto index = parse_integer(folded(key)); index && *index >= 0 && *index < 256) {
        return with_holes(image, static_cast<int>(*index));
    }
    throw Error{"--transparent takes an index or a colour, not '{}'", key};
}

class ConvertCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Bring pictures into PC-98 colours, as PNG or MAG");
        options.texts("PICTURE", pictures_, "", "A MAG, Pi, MAKI01, PNG, BMP, GIF or JPEG file, or a dump of planes")
            .required();
        options
            .texts("-o,--output", outputs_, "OUT", "A .png, .mag or .rgb file; {} in it stands for the picture's name")
            .required();
        colours_.declare(options);
        options.text("--crop", crop_, "X,Y,W,H", "Keep only this part");
        options.text("--fit", fit_, "RULE", fmt::format("Make a whole screen of it: {}", fmt::join(fit_names(), ", ")));
        options.text("--lines", lines_, "200|400",
                     "Halve the rows for a 200-line screen, or double those of a 200-line picture");
        options.text("--transparent", transparent_, "INDEX|COLOUR", "Make these dots transparent").excludes("--fit");
        options.text("--at", place_, "X,Y", "Store this place on the screen").excludes("--fit");
        options.example("convert TITLE.MAG -o title.png", "Period art, dot for dot");
        options.example("convert photo.jpg --fit crop -o photo.mag", "A photograph for a real machine");
        options.example("convert a.png b.png --shared-palette -o '{}-16.png'", "Several pictures in one palette");
    }

    int run() override {
        lines_ = folded(lines_);
        if (!lines_.empty() && lines_ != "200" && lines_ != "400") throw UsageError{"--lines must be 200 or 400"};
        crop_numbers_ = numbers_for("--crop", "X,Y,W,H", crop_);
        place_numbers_ = numbers_for("--at", "X,Y", place_);
        plan_files();
        check_files();
        const PictureReader reader{colours_};
        const std::size_t at_once = colours_.shared_palette ? pictures_.size() : 1;
        for (std::size_t first = 0; first < pictures_.size(); first += at_once) convert(reader, first, at_once);

        std::vector<FileContent> contents;
        contents.reserve(files_.size());
        for (const ConvertedFile& file : files_) contents.push_back({file.path, file.bytes});
        catch_interrupts();
        write_files(contents);
        return 0;
    }

private:
    void plan_files() {
        std::size_t named = 0;
        for (const std::string& output : outputs_) {
            if (const std::size_t marker = output.find(name_marker); marker != std::string::npos) {
                for (std::size_t i = 0; i < pictures_.size(); ++i) {
                    const std::string stem = std::filesystem::path{pictures_[i]}.stem().string();
                    files_.push_back({i, std::string{output}.replace(marker, name_marker.size(), stem)});
                }
            } else if (pictures_.size() == 1 || (colours_.shared_palette && folded(output).ends_with(".rgb"))) {
                files_.push_back({0, output});
            } else {
                files_.push_back({named++, output});
            }
        }
        if (named != 0 && named != pictures_.size()) {
            throw UsageError{"give an -o for each of the {} pictures, or one such as -o 'out/{{}}.png'",
                             pictures_.size()};
        }
    }

    /// Links count, so the files that exist are compared as well as the names.
    void check_files() const {
        std::vector<std::filesystem::path> inputs{pictures_.begin(), pictures_.end()};
        inputs.emplace_back(colours_.palette);
        std::set<std::filesystem::path> seen;
        for (const ConvertedFile& file : files_) {
            const std::string name = file.path.string();
            if (file.kind() != ".png" && file.kind() != ".mag" && file.kind() != ".rgb") {
                throw Error{"{}: the output must be a .png, .mag or .rgb file", name};
            }
            std::error_code error;
            const std::filesystem::path place = weakly_canonical(absolute(file.path), error);
            if (error) throw Error{"{}: cannot write it: {}", name, error.message()};
            if (!seen.insert(place).second) {
                throw Error{"{}: two outputs have this name; give each its own", name};
            }
        }
        protect_inputs(inputs, std::vector(seen.begin(), seen.end()));
    }

    Image prepared(Image image) const {
        if (!crop_.empty()) image = cropped(image, crop_numbers_);
        if (!fit_.empty()) return image;
        Picture::check_size(image.width(), image.height());
        if (!transparent_.empty()) image = with_transparent(image, transparent_);
        if (!lines_.empty()) image = lines_ == "200" ? in_200_lines(image) : image.as_shown();
        if (!place_.empty()) image.placing.place = Point{place_numbers_[0], place_numbers_[1]};
        return image;
    }

    std::vector<Sprite> reduced(std::span<const Image> images, const ColourRules& rules) const {
        if (fit_.empty()) return to_sprites(images, rules);
        std::vector<Sprite> screens;
        for (Reduction& screen :
             fit_together(images, parse_fit(fit_), rules, lines_ == "200" ? ScreenLines::half : ScreenLines::all)) {
            screens.push_back({std::move(screen)});
        }
        return screens;
    }

    void convert(const PictureReader& reader, std::size_t first, std::size_t count) {
        std::vector<Image> images;
        for (const std::string& name : std::span{pictures_}.subspan(first, count)) {
            Image image = reader.read(name);
            images.push_back(naming_errors(name, [&] { return prepared(std::move(image)); }));
            if (!fit_.empty()) note_shrinking(name, images.back(), fit_);
        }
        const std::vector<Sprite> sprites = reduced(images, reader.rules());
        for (std::size_t i = 0; i < count; ++i) {
            note_lost_colours(pictures_[first + i], sprites[i]);
            const bool double_height = fit_.empty() ? images[i].placing.double_height : lines_ == "200";
            for (ConvertedFile& file : files_) {
                if (file.picture != first + i) continue;
                file.bytes =
                    naming_errors(file.path.string(), [&] { return encoded(file, sprites[i], double_height); });
            }
        }
    }

    static Bytes encoded(const ConvertedFile& file, const Sprite& sprite, bool double_height) {
        if (file.kind() == ".png") return encode_png(sprite, double_height);
        if (file.kind() == ".rgb") return encode_palette(sprite.picture.palette);
        if (!sprite.mask.empty())
            note(file.path.string(), "cannot store transparency: such dots show their entry's colour");
        return encode_mag(sprite.picture, {sprite.place, double_height});
    }

    std::vector<std::string> pictures_;
    std::vector<std::string> outputs_;
    ColourOptions colours_;
    std::string crop_;
    std::string fit_;
    std::string lines_;
    std::string transparent_;
    std::string place_;
    std::vector<int> crop_numbers_;
    std::vector<int> place_numbers_;
    std::vector<ConvertedFile> files_;
};

}  // namespace

std::unique_ptr<Subcommand> convert_command() { return std::make_unique<ConvertCommand>(); }

}  // namespace flip98
