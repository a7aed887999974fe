#include "flip98/app/effect_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/effects/library.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/scene/picture_files.hpp"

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

void declare_presets(Options& options, std::vector<std::string>& files) {
    options.texts("--presets", files, "FILE", "Presets of your own");
}

void load_presets(const std::vector<std::string>& files) {
    for (const std::string& file : files) effect_library().add_presets(file);
}

void EffectOptions::declare(Options& options) {
    options.text("--effect", name, "NAME", "An effect or a preset instead; see flip98 list effects and presets")
        .excludes("SCRIPT");
    options.texts("-p,--parameter", settings, "KEY=VALUE", "One of the effect's parameters").needs("--effect");
    declare_presets(options, preset_files);
    for (const Option option : pictures.declare(options)) option.excludes("SCRIPT");
    options.text("--gdc", gdc_mhz, "MHZ", "The graphics GDC's clock: 2.5 or 5").excludes("SCRIPT");
}

PictureSource ParameterFiles::source() {
    const auto once = [](auto& known, const std::string& file, auto read) {
        const auto found = known.find(file);
        return (found != known.end() ? found : known.emplace(file, read(file)).first)->second;
    };
    PictureSource source = [this, once](const std::string& file) {
        return once(pictures_, file, [](const auto& name) { return read_picture(name); });
    };
    source.greys = [this, once](const std::string& file) {
        return once(rules_, file, [](const auto& name) { return lightness_of(read_image(name)); });
    };
    return source;
}

std::vector<std::filesystem::path> ParameterFiles::names() const {
    std::vector<std::filesystem::path> files;
    files.reserve(pictures_.size() + rules_.size());
    for (const auto& [name, picture] : pictures_) files.emplace_back(name);
    for (const auto& [name, rule] : rules_) files.emplace_back(name);
    return files;
}

EffectSource::EffectSource(EffectOptions options)
    : options_{std::move(options)}, pictures_{load_pictures(options_.pictures)} {
    set(options_.settings);
}

void EffectSource::set(std::vector<std::string> settings) {
    if (options_.name.empty()) return;
    speed_ = find_effect(options_.name).arguments(settings, parameter_files_.source()).duration("speed");
    options_.settings = std::move(settings);
}

void EffectSource::queue(Stage& stage) const {
    if (const GdcClock clock = gdc_clock(options_.gdc_mhz); clock != GdcClock::mhz_2_5) stage.set_gdc_clock(clock);
    stage.show(pictures_.from);
    if (options_.name.empty()) {
        queue_tour(stage, pictures_.from, pictures_.to);
    } else {
        stage.queue(options_.name, pictures_.to, options_.settings, parameter_files_.source());
    }
}

std::vector<std::filesystem::path> EffectSource::files() const {
    std::vector<std::filesystem::path> files = pictures_.files;
    std::ranges::copy(parameter_files_.names(), std::back_inserter(files));
    files.insert(files.end(), options_.preset_files.begin(), options_.preset_files.end());
    return files;
}

}  // namespace flip98
