#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/flip.hpp"
#include "flip98/media/fit.hpp"
#include "flip98/scene/commands/faded_dots.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/commands/save_points.hpp"
#include "flip98/scene/commands/text_area.hpp"
#include "flip98/scene/drawing/studio.hpp"
#include "flip98/scene/picture_files.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace transitions {
namespace {

using Values = CommandValues;

template <Fit Rule>
Reduction fitted(const SceneFile& file) {
    return fit_to_screen(file.image(), Rule);
}

const Reduction& picture_of(const SceneFile& file, Fit rule) {
    switch (rule) {
        case Fit::centre: return file.as<fitted<Fit::centre>>();
        case Fit::crop: return file.as<fitted<Fit::crop>>();
        case Fit::contain: return file.as<fitted<Fit::contain>>();
        case Fit::stretch: return file.as<fitted<Fit::stretch>>();
        case Fit::automatic: break;
    }
    return file.as<fitted<Fit::automatic>>();
}

void check_load(const Values& values) {
    if (values.colour_instead("FILE")) return;
    blaming_value(0, [&] { picture_of(values.file("FILE"), values.choice<Fit>("fit")); });
}

void load(Scene& scene, const Values& values) {
    scene.watchdog.count(Watchdog::whole_screen);
    if (const std::optional<Rgb444> colour = values.colour_instead("FILE")) {
        scene.back_picture = Picture::flat(*colour);
        return;
    }
    const Reduction& loaded = picture_of(values.file("FILE"), values.choice<Fit>("fit"));
    if (loaded.lost_colours()) warn_of_lost_colours(scene, values.file("FILE"), loaded.source_colours);
    scene.back_picture = loaded.picture;
}

const Picture& back_picture(const Scene& scene) {
    if (!scene.back_picture) throw Error{"there is no back picture yet; load one with #g_load"};
    return *scene.back_picture;
}

Picture reduced(const SceneFile& file) { return reduce_colours(file.image()).picture; }

Greys rule_of(const SceneFile& file) { return lightness_of(file.image()); }

/// #g_change names its effect; the others stand for one.
const EffectDefinition& effect_of(const Values& values) {
    const std::string_view command = values.command().name;
    if (command == "#g_change") return find_effect(values.text("EFFECT"));
    return find_effect(command == "#shake" ? "shake" : "dot_fade");
}

Arguments arguments_of(const Values& values, const std::vector<std::string>& settings) {
    if (const auto bare = std::ranges::find_if_not(settings, Setting::is_one); bare != settings.end()) {
        const std::vector<Parameter> parameters = effect_of(values).parameters();
        throw Error{"'{}' needs a parameter's name, as in KEY=VALUE; {} has {}", *bare, effect_of(values).name,
                    fmt::join(names_of(parameters), ", ")};
    }
    PictureSource files = [&](const std::string& name) { return values.find_file(name).as<reduced>(); };
    files.greys = [&](const std::string& name) { return values.find_file(name).as<rule_of>(); };
    return effect_of(values).arguments(settings, files);
}

void check_effect(const Values& values) {
    const std::vector<std::string> settings = values.texts("KEY=VALUE");
    try {
        require_hardware(values.script.machine(), effect_of(values), arguments_of(values, settings));
    } catch (const Error&) {
        std::size_t value = values.command().arguments.size() - 1;
        for (const std::string& setting : settings) blaming_value(value++, [&] { arguments_of(values, {setting}); });
        throw;
    }
}

/// Text waits while it lasts, also if it is stopped halfway.
class Transition {
public:
    Transition(Scene& scene, bool replaces_picture) : scene_{scene}, replaces_picture_{replaces_picture} {
        ++scene_.transitions_running;
        if (replaces_picture_) scene_.hidden_page_taken = true;
        scene_.watchdog.count(Watchdog::whole_screen);
    }
    Transition(Transition&&) = delete;
    ~Transition() {
        --scene_.transitions_running;
        if (!replaces_picture_) return;
        ++scene_.pictures_shown;
        scene_.hidden_page_taken = false;
    }

private:
    Scene& scene_;
    bool replaces_picture_;
};

Effect copy(Scene& scene, const Values& /*values*/) {
    const Picture picture = back_picture(scene);
    co_await scene.wait_for_hidden_page();
    const Transition transition{scene, true};
    co_await scene.stage.cut_to(picture);
}

/// A new picture in a rectangle is drawing like any other, and leaves the text and the sprites around it.
Effect perform(Scene& scene, const Values& values, std::optional<Picture> to) {
    const Arguments arguments = arguments_of(values, values.texts("KEY=VALUE"));
    const bool inset = to && is_inset(arguments);
    const std::function<Effect()> effect = [&] { return scene.stage.perform(effect_of(values), arguments, to); };
    if (to && !inset) co_await scene.wait_for_hidden_page();
    {
        const Transition transition{scene, to && !inset};
        co_await TextArea::of(scene).hide_cursor();
        const Effect running = inset ? drawing::Studio::of(scene).replace(arguments.area(), effect) : effect();
        co_await running;
    }
    if (to) note_faded_dots(scene, *to);
}

Effect change(Scene& scene, const Values& values) {
    return perform(scene, values, effect_of(values).keeps_old_picture ? std::nullopt : scene.back_picture);
}

Effect fade_to(Scene& scene, const Values& values, Picture to) {
    const Effect fade = perform(scene, values, std::move(to));
    co_await fade;
    pass_automatic_save_point(scene);
}

Effect fade_in(Scene& scene, const Values& values) { return fade_to(scene, values, back_picture(scene)); }

/// The other entries stay, for text on the black screen.
Effect fade_out(Scene& scene, const Values& values) {
    Palette palette = scene.screen.palette();
    auto* const darkest = std::ranges::min_element(palette, {}, [](Rgb444 colour) { return distance(colour, {}); });
    *darkest = {};
    IndexMap all_darkest{};
    all_darkest.fill(low_byte(darkest - palette.begin()));
    return fade_to(scene, values, Picture{screen_width, screen_height, palette}.remapped(all_darkest));
}

struct VeilFade {
    bool out;
    Duration duration;
    std::optional<Rgb444> colour;
};

struct VeilQueue {
    /// No name of a script has this number.
    static constexpr int task = -1;

    std::deque<VeilFade> fades;
};

Effect run_veil_fades(Scene& scene) {
    for (std::deque<VeilFade>& fades = scene.state<VeilQueue>().fades; !fades.empty(); fades.pop_front()) {
        const VeilFade fade = fades.front();
        const Veil found = scene.screen.veil();
        const Rgb444 colour = fade.colour.value_or(found.level > 0 ? found.colour : Rgb444{});
        for (Ramp ramp{scene.bus(), fade.duration}; ramp.next();) {
            co_await ramp.due();
            const int level = fade.out ? ramp.between(found.level, Veil::opaque) : ramp.between(Veil::opaque, 0);
            if (level == scene.screen.veil().level && colour == scene.screen.veil().colour) continue;
            co_await scene.screen.blanking();
            scene.screen.set_veil({colour, level});
        }
    }
}

void queue_veil(Scene& scene, const Values& values) {
    std::deque<VeilFade>& fades = scene.state<VeilQueue>().fades;
    if (fades.size() == limits::tasks) throw Error{"at most {} fades may be queued; add a #wait_veil", limits::tasks};
    fades.push_back({values.number("in/out") == 1, values.duration("TIME"),
                     values.has("colour") ? std::optional{values.colour("colour")} : std::nullopt});
    if (fades.size() > 1) return;
    scene.tasks.start({VeilQueue::task, true}, {.place = scene.flow().place},
                      [&scene] { return run_veil_fades(scene); });
}

Effect wait_for_veil(Scene& scene, const Values& /*values*/) { return scene.tasks.join(VeilQueue::task); }

std::vector<Command> commands() {
    CommandArgument effect = arg::text("EFFECT");
    effect.check_text = [](std::string_view name) { find_effect(name); };
    return {
        {"#g_load",
         {arg::file("FILE").or_a_colour(), arg::choice("fit", fit_names()).named("auto")},
         "Makes a picture file, a built-in picture or a colour the back picture. It costs no time",
         load,
         check_load},
        {"#g_copy", {}, "Shows the back picture, at the next vertical sync after it has been drawn", copy},
        {"#g_change",
         {effect, arg::settings()},
         "Goes to the back picture by any effect or preset",
         change,
         check_effect},
        {"#fade_in",
         {arg::settings()},
         "Goes to the back picture through the dot masks. The settings are those of dot_fade",
         fade_in,
         check_effect},
        {"#fade_out", {arg::settings()}, "Goes to black through the dot masks", fade_out, check_effect},
        {"#shake",
         {arg::settings()},
         "Jolts the screen. The settings are those of the effect shake",
         change,
         check_effect},
        {"#veil",
         {arg::choice("in/out", {"in", "out"}), arg::duration("TIME"), arg::colour("colour").named()},
         "Queues a fade by palette, out to a colour or in from it, and goes on at once. The veil stays down until it "
         "is lifted",
         queue_veil},
        {"#wait_veil", {}, "Waits until the queued fades have ended", wait_for_veil},
    };
}

}  // namespace
}  // namespace transitions

std::vector<Command> picture_commands() { return transitions::commands(); }

}  // namespace flip98
