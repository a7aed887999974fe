#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "flip98/effects/stage.hpp"
#include "flip98/media/fit.hpp"
#include "flip98/scene/runner.hpp"

namespace flip98 {

/// What the command line says to play. With neither a script nor an effect it is the tour.
struct SourceOptions {
    std::string script;
    std::string effect;
    std::vector<std::string> settings;
    std::string from = "dusk";
    std::string to = "harbour";
    std::string fit = "auto";
    std::string gdc_mhz = "2.5";
    std::string machine{default_machine};
    std::string font;
};

/// A script, an effect or the tour, with its files read once so that it can be played again and again.
class Source {
public:
    explicit Source(SourceOptions options);

    /// A new stage with everything queued.
    std::unique_ptr<Stage> stage(LinePrinter print, BusLog* log = nullptr) const;

    const SourceOptions& options() const { return options_; }
    /// Whether this is one of the files that it reads.
    bool reads(const std::filesystem::path& file) const;

private:
    struct Pictures {
        Picture from;
        Picture to;
    };

    SourceOptions options_;
    Profile machine_;
    std::shared_ptr<const CharacterRom> rom_;
    std::shared_ptr<const Script> script_;
    std::optional<Pictures> pictures_;
    std::map<std::string, Picture> parameter_pictures_;
};

}  // namespace flip98
