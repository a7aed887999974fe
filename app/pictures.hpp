#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "flip98/app/options.hpp"
#include "flip98/media/read_options.hpp"
#include "flip98/media/reduce.hpp"

namespace flip98 {

/// How pictures are read and brought to 16 colours, as the command line gives it.
struct ColourOptions {
    std::string dither = "auto";
    std::string palette;
    std::vector<std::string> fixed;
    std::vector<std::string> reserved;
    bool shared_palette = false;
    ReadOptions reading;

    /// Gives what it has declared.
    std::vector<Option> declare(Options& options);
};

/// Reads pictures under the options, which it checks once.
class PictureReader {
public:
    explicit PictureReader(const ColourOptions& options);

    const ColourRules& rules() const { return rules_; }

    /// A file if there is one of that name, else a built-in picture or a screenful of a colour.
    Image read(const std::string& name) const;

private:
    ColourRules rules_;
    ReadOptions reading_;
};

/// Says something about a picture on standard error.
void note(std::string_view picture, std::string_view text);

void note_lost_colours(std::string_view picture, const Reduction& reduction);

/// If `fit` leaves the choice to the program, and it had to shrink the picture.
void note_shrinking(std::string_view picture, const Image& image, const std::string& fit);

/// The two pictures of a transition, as the command line gives them.
struct PictureOptions {
    std::string from = "dusk";
    std::string to = "harbour";
    std::string fit = "auto";
    ColourOptions colours;

    /// Gives what it has declared.
    std::vector<Option> declare(Options& options);
};

/// Both are 640x400.
struct PicturePair {
    Picture from;
    Picture to;
    std::vector<std::filesystem::path> files;  ///< What was read for them.
};

/// Says on standard error when colours or dots were lost.
PicturePair load_pictures(const PictureOptions& options);

}  // namespace flip98
