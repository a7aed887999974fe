#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "flip98/app/effect_source.hpp"

namespace flip98 {

/// What an effect costs on one machine.
struct MachineCost {
    std::string machine;
    bool measured = false;
    double seconds = 0;
    double busy_seconds = 0;
    std::int64_t missed_vsyncs = 0;
    std::string refusal;  ///< Why it cannot run there, if it cannot.
};

/// One effect or preset in the gallery.
struct Exhibit {
    const EffectDefinition* effect;
    std::string command;
    std::vector<MachineCost> costs;

    /// From the page's folder.
    std::string preview_file() const { return "previews/" + std::string{effect->name} + ".gif"; }
};

/// The previews are half the screen's size.
constexpr int preview_shrink = 2;

/// Runs effects between two pictures. Its functions may be called from several threads.
struct Exhibitor {
    PicturePair pictures;
    PictureSource parameter_files;
    bool calm = false;

    void write_preview(const EffectDefinition& effect, const std::filesystem::path& file) const;
    /// On the UV11, the DA and the Xe10.
    std::vector<MachineCost> costs_of(const EffectDefinition& effect) const;

private:
    std::unique_ptr<Stage> stage_for(const EffectDefinition& effect, const Profile& machine, BusLog* log) const;
};

/// A page that has this in it is one of ours, and may be replaced.
constexpr std::string_view gallery_mark = "<main id=\"flip98-gallery\">";

std::string gallery_page(std::span<const Exhibit> exhibits, bool calm);

}  // namespace flip98
