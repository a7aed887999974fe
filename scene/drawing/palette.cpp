// Palette entries, the tone, and morphs.
#include "flip98/scene/drawing/palette.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/palette_arithmetic.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/studio.hpp"
#include "flip98/scene/entries.hpp"
#include "flip98/scene/ramp.hpp"

namespace flip98::drawing {

namespace {

/// The entries that drawing may not borrow: the script has set them, or drawn with them, since the picture came.
Entries& taken_entries(Scene& scene) {
    struct Taken {
        Entries entries = ~Entries{};  // Scripts count on those of the start state.
        int pictures_shown = 0;
    };
    auto& taken = scene.state<Taken>();
    if (taken.pictures_shown != scene.pictures_shown) taken = {Entries{}, scene.pictures_shown};
    return taken.entries;
}

}  // namespace

int entry_for(Scene& scene, int ink) {
    if (ink < palette_size) {
        taken_entries(scene).set(ink);
        return ink;
    }
    Entries all = ~Entries{};  // A transition owns the palette.
    return find_or_borrow_entry(scene, CommandValues::colour_of(ink - palette_size),
                                scene.transitions_running > 0 ? all : taken_entries(scene));
}

CommandArgument option::ink(std::string_view name) { return entry(name).or_a_colour().named(); }

int ink_of(const CommandValues& values, CommandValues::Key key) {
    const std::optional<Rgb444> colour = values.colour_instead(key);
    return colour ? palette_size + code_of(*colour) : values.number(key);
}

void set_colours(Scene& scene, const Palette& colours) {
    taken_entries(scene).set();
    scene.screen.adjust(colours, scene.screen.tone());
}

namespace {

enum class Way : std::uint8_t { morph, step, white_point };

void set_tone(Scene& scene, int tone) { scene.screen.adjust(scene.screen.palette(), tone); }

/// A change in mid-frame would split the picture, so one that takes no time waits for blanking unless told `now`.
Wait first_chance(const Scene& scene, const CommandValues& values) {
    const bool ramps = values.duration("over") > Duration{};
    return ramps || values.has("now") ? Wait{} : scene.screen.blanking();
}

Ramp ramp_of(const Scene& scene, const CommandValues& values) {
    return Ramp{scene.bus(), values.duration("over"), values.choice<Ease>("ease")};
}

/// Every level that is above its target follows a falling ceiling down to it.
Palette under_ceiling(Palette from, const Palette& to, int ceiling) {
    for (int index = 0; index < palette_size; ++index) {
        from[index] = each_level(from[index], to[index],
                                 [&](int level, int end) { return std::max(end, std::min(level, ceiling)); });
    }
    return from;
}

Palette on_the_way(const Palette& from, const Palette& to, Way way, const Ramp& ramp) {
    constexpr int fine = 4096;
    if (way == Way::step) return stepped(from, to, std::max(ramp.between(0, 15), 0));
    if (way == Way::white_point) return under_ceiling(from, to, ramp.between(256, 4) / 16);
    return morphed(from, to, ramp.between(0, fine), fine);
}

/// Only these entries are touched, so changes of others may run beside it.
Effect change_entries(Scene& scene, const CommandValues& values, Palette to, Entries entries, Way way) {
    co_await first_chance(scene, values);
    const Palette from = scene.screen.palette();
    for (Ramp ramp = ramp_of(scene, values); ramp.next();) {
        co_await ramp.due();
        const Palette reached = on_the_way(from, to, way, ramp);
        Palette colours = scene.screen.palette();
        for (int index = 0; index < palette_size; ++index) {
            if (entries[index]) colours[index] = reached[index];
        }
        taken_entries(scene) |= entries;
        scene.screen.adjust(colours, scene.screen.tone());
    }
}

Effect take_palette(Scene& scene, const CommandValues& values) {
    Entries kept;
    for (const std::int64_t entry : values.all("keep")) kept.set(entry);
    return change_entries(scene, values, Studio::of(scene).album.cel(values).palette(), ~kept,
                          values.choice<Way>("by"));
}

/// Where there are more entries than colours, the last colour serves for the rest.
Effect set_entries(Scene& scene, const CommandValues& values) {
    const auto given = values.all("COLOUR");
    const int first = values.number("ENTRY");
    const int last = values.number_if_given("to").value_or(first + static_cast<int>(given.size()) - 1);
    Palette to{};
    Entries entries;
    for (int index = first; index <= last; ++index) {
        to[index] = CommandValues::colour_of(given[std::min<std::size_t>(index - first, given.size() - 1)]);
        entries.set(index);
    }
    return change_entries(scene, values, to, entries, Way::morph);
}

void check_entries(const CommandValues& values) {
    const int room = values.number_if_given("to").value_or(palette_size - 1) - values.number("ENTRY") + 1;
    if (std::ssize(values.all("COLOUR")) > room) {
        throw Error{"{} colours from entry {} on would pass entry {}; give fewer, or start lower",
                    values.all("COLOUR").size(), values.number("ENTRY"), values.number("ENTRY") + room - 1};
    }
}

Effect ramp_tone(Scene& scene, const CommandValues& values) {
    co_await first_chance(scene, values);
    const int from = scene.screen.tone();
    for (Ramp ramp = ramp_of(scene, values); ramp.next();) {
        co_await ramp.due();
        set_tone(scene, std::clamp(ramp.between(from, values.number("TONE")), 0, 200));
    }
}

Effect fade_tone(Scene& scene, const CommandValues& values) {
    constexpr int tone_step = 6;
    const int from = values.number("FROM");
    const int to = values.number("TO");
    co_await scene.bus().vsync();
    for (int gone = 0; gone < std::abs(to - from); gone += tone_step) {
        set_tone(scene, to > from ? from + gone : from - gone);
        co_await scene.bus().vsync(std::chrono::ceil<Frames>(values.duration("each")));
    }
    set_tone(scene, to);
}

Effect cycle_entries(Scene& scene, const CommandValues& values) {
    if (!values.has("now")) co_await scene.screen.blanking();
    const int first = std::min(values.number("FIRST"), values.number("LAST"));
    const int last = std::max(values.number("FIRST"), values.number("LAST"));
    const int places = values.number("FIRST") == first ? 1 : last - first;
    for (int index = first; index <= last; ++index) taken_entries(scene).set(index);
    scene.screen.adjust(cycled(scene.screen.palette(), first, last, places), scene.screen.tone());
}

}  // namespace

std::vector<Command> palette_commands() {
    const auto tone = [](std::string_view name) { return arg::number(name, 0, 200); };
    const Arguments timing = joined({option::ramp(), {arg::flag("now")}});
    return {
        {"#palette",
         joined({{option::picture(), option::cel(), option::entry("keep").named().list("ENTRY,...", 1, palette_size),
                  arg::choice("by", {"morph", "step", "white_point"}).named()},
                 timing}),
         "Changes to a picture's palette, but for the entries to keep", take_palette},
        {"#colour",
         joined({{option::entry("ENTRY"), arg::colour("COLOUR").repeated(), option::entry("to").named()}, timing}),
         "Changes palette entries, from this one on. The last colour serves up to the entry `to`", set_entries,
         check_entries, "#color"},
        {"#cycle",
         {option::entry("FIRST"), option::entry("LAST"), arg::flag("now")},
         "Moves the colours of these entries one place towards LAST, and the last one round",
         cycle_entries},
        {"#tone", joined({{tone("TONE")}, timing}),
         "Shows the palette darker or lighter: 0 is black, 100 as it is, and 200 white", ramp_tone},
        {"#tone_fade",
         {tone("FROM"), tone("TO"), option::each("1f")},
         "master.lib's fade: one sync, then the tone in steps of 6, each held",
         fade_tone},
    };
}

}  // namespace flip98::drawing
