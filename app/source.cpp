#include "flip98/app/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"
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

Source::Source(SourceOptions options)
    : options_{std::move(options)},
      machine_{find_profile(options_.machine)},
      rom_{options_.font.empty() ? built_in_character_rom() : load_character_rom(options_.font)} {
    if (options_.script.empty()) {
        const Fit fit = parse_fit(options_.fit);
        pictures_ = Pictures{screen_picture(options_.from, fit), screen_picture(options_.to, fit)};
        if (options_.effect.empty()) return;
        find_effect(options_.effect).arguments(options_.settings, [this](const std::string& file) {
            return parameter_pictures_.insert_or_assign(file, read_picture(file)).first->second;
        });
        return;
    }
    const std::vector<std::string_view> effects = names_of(built_in_effects());
    if (std::ranges::count(effects, folded(options_.script)) > 0 && !std::filesystem::exists(options_.script)) {
        throw Error{"{0}: no such script; for the effect, write --effect {0}", options_.script};
    }
    script_ = std::make_shared<const Script>(options_.script, machine_);
}

bool Source::reads(const std::filesystem::path& file) const {
    std::vector<std::filesystem::path> inputs{options_.from, options_.to, options_.machine, options_.font};
    for (const auto& [name, picture] : parameter_pictures_) inputs.emplace_back(name);
    if (script_) std::ranges::copy(script_->files(), std::back_inserter(inputs));
    std::error_code missing;
    return std::ranges::any_of(inputs, [&](const auto& input) { return equivalent(input, file, missing); });
}

std::unique_ptr<Stage> Source::stage(LinePrinter print, BusLog* log) const {
    auto stage = std::make_unique<Stage>(machine_, rom_, log);
    if (!pictures_) {
        queue_script(*stage, script_, std::move(print));
        return stage;
    }
    if (const GdcClock clock = gdc_clock(options_.gdc_mhz); clock != GdcClock::mhz_2_5) stage->set_gdc_clock(clock);
    stage->show(pictures_->from);
    if (options_.effect.empty()) {
        queue_tour(*stage, pictures_->from, pictures_->to);
    } else {
        stage->queue(options_.effect, pictures_->to, options_.settings,
                     [this](const std::string& file) { return parameter_pictures_.at(file); });
    }
    return stage;
}

}  // namespace flip98
