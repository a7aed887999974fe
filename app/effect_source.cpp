#include "flip98/app/effect_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/media/picture_file.hpp"

namespace flip98 {
namespace {

GdcClock gdc_clock(const std::string& megahertz) {
    const std::string value = folded(megahertz);
    if (value != "2.5" && value != "5") throw Error{"--gdc must be 2.5 or 5, not '{}'", megahertz};
    return value == "5" ? GdcClock::mhz_5 : GdcClock::mhz_2_5;
}

/// Every effect that the machine can run, to and fro between the two pictures, in each of its types.
void queue_tour(Stage& stage, const Picture& first, const Picture& second) {
    constexpr std::chrono::milliseconds rest{700};
    bool shows_first = true;
    stage.pause(rest);
    for (const EffectDefinition& effect : built_in_effects()) {
        if (effect.needs_back_page && stage.machine().profile().equipment.pages < 2) continue;
        std::vector<std::vector<std::string>> variants{{}};
        if (const auto type = std::ranges::find(effect.own_parameters, "type", &Parameter::name);
            type != effect.own_parameters.end()) {
            variants.clear();
            for (const std::string_view choice : type->choices) variants.push_back({fmt::format("type={}", choice)});
        }
        for (const auto& settings : variants) {
            if (!effect.keeps_old_picture) shows_first = !shows_first;
            stage.queue(effect, shows_first ? first : second, settings);
            stage.pause(rest);
        }
    }
}

}  // namespace

void EffectOptions::declare(Options& options) {
    options.text("--effect", name, "NAME", "An effect instead; see flip98 list effects").excludes("SCRIPT");
    options.texts("-p,--parameter", settings, "KEY=VALUE", "One of the effect's parameters").needs("--effect");
    for (const Option option : pictures.declare(options)) option.excludes("SCRIPT");
    options.text("--gdc", gdc_mhz, "MHZ", "The graphics GDC's clock: 2.5 or 5").excludes("SCRIPT");
}

EffectSource::EffectSource(EffectOptions options)
    : options_{std::move(options)}, pictures_{load_pictures(options_.pictures)} {
    if (options_.name.empty()) return;
    find_effect(options_.name).arguments(options_.settings, [this](const std::string& file) {
        return parameter_pictures_.insert_or_assign(file, read_picture(file)).first->second;
    });
}

void EffectSource::queue(Stage& stage) const {
    if (const GdcClock clock = gdc_clock(options_.gdc_mhz); clock != GdcClock::mhz_2_5) stage.set_gdc_clock(clock);
    stage.show(pictures_.from);
    if (options_.name.empty()) {
        queue_tour(stage, pictures_.from, pictures_.to);
    } else {
        stage.queue(options_.name, pictures_.to, options_.settings,
                    [this](const std::string& file) { return parameter_pictures_.at(file); });
    }
}

std::vector<std::filesystem::path> EffectSource::files() const {
    std::vector<std::filesystem::path> files = pictures_.files;
    for (const auto& [name, picture] : parameter_pictures_) files.emplace_back(name);
    return files;
}

}  // namespace flip98
