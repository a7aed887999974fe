#pragma once

#include <map>
#include <string>
#include <vector>

#include "flip98/app/pictures.hpp"
#include "flip98/effects/stage.hpp"

namespace flip98 {

void declare_presets(Options& options, std::vector<std::string>& files);
/// Makes the user's presets known to `find_effect`, and so to scripts too.
void load_presets(const std::vector<std::string>& files);

struct EffectOptions {
    std::string name;  ///< Empty for the tour.
    std::vector<std::string> settings;
    PictureOptions pictures;
    std::string gdc_mhz = "2.5";
    std::vector<std::string> preset_files;

    void declare(Options& options);
};

/// The files that effects' parameters name, each read once.
class ParameterFiles {
public:
    /// It refers to this object.
    PictureSource source();
    std::vector<std::filesystem::path> names() const;

private:
    std::map<std::string, Picture> pictures_;
    std::map<std::string, Greys> rules_;
};

/// An effect or the tour between two pictures, with its files read once.
class EffectSource {
public:
    explicit EffectSource(EffectOptions options);

    /// Throws an Error if they will not do.
    void set(std::vector<std::string> settings);
    /// Nothing for the tour.
    std::optional<Duration> speed() const { return speed_; }

    void queue(Stage& stage) const;
    std::vector<std::filesystem::path> files() const;

private:
    EffectOptions options_;
    PicturePair pictures_;
    mutable ParameterFiles parameter_files_;
    std::optional<Duration> speed_;
};

}  // namespace flip98
