#pragma once

#include <map>
#include <string>
#include <vector>

#include "flip98/app/pictures.hpp"
#include "flip98/effects/stage.hpp"

namespace flip98 {

struct EffectOptions {
    std::string name;  ///< Empty for the tour.
    std::vector<std::string> settings;
    PictureOptions pictures;
    std::string gdc_mhz = "2.5";

    void declare(Options& options);
};

/// An effect or the tour between two pictures, with its files read once.
class EffectSource {
public:
    explicit EffectSource(EffectOptions options);

    void queue(Stage& stage) const;
    std::vector<std::filesystem::path> files() const;

private:
    EffectOptions options_;
    PicturePair pictures_;
    std::map<std::string, Picture> parameter_pictures_;
};

}  // namespace flip98
