#include "flip98/app/inspector/keys.hpp"

#include <SDL_keycode.h>

#include <algorithm>

#include "flip98/app/inspector/session.hpp"
#include "flip98/app/inspector/setup.hpp"

namespace flip98::inspector {
namespace {

using Chords = std::vector<Chord>;

/// Of two chords, the first goes forward.
constexpr int sign_of(int which) { return which % 2 == 0 ? 1 : -1; }
constexpr Direction direction_of(int which) { return which == 0 ? Direction::up : Direction::down; }

Chords and_with_shift(SDL_Keycode key) { return {{key}, {key, true}}; }
Chords plane_keys(bool shift) { return {{'b', shift}, {'r', shift}, {'g', shift}, {'e', shift}}; }

Chords panel_keys() {
    Chords chords;
    for (const PanelDeclaration& panel : panel_declarations) chords.push_back({std::tolower(panel.key)});
    return chords;
}

Chords pointer_keys() {
    Chords chords;
    for (const bool shift : {false, true}) {
        for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_LEFT, SDLK_DOWN, SDLK_UP}) chords.push_back({key, shift, true});
    }
    return chords;
}

void move_pointer(Session& session, int which) {
    const int dots = sign_of(which) * (which < 4 ? 1 : dots_per_word);
    which % 4 < 2 ? session.move_pointer(dots, 0) : session.move_pointer(0, dots);
}

void change_level(Session& session, int which) {
    constexpr std::array guns{&Rgb444::red, &Rgb444::green, &Rgb444::blue};
    const PaletteRegisters& palette = session.chips().palette;
    Rgb444 colour = palette.colours()[session.chosen_colour];
    std::uint8_t& level = colour.*guns[which / 2];
    level = low_byte(std::clamp(level + sign_of(which) * (palette.analog() ? 1 : 15), 0, 15));
    session.set_colour(session.chosen_colour, colour);
    session.show_panel(Panel::palette);
}

void choose_colour(Session& session, int which) {
    session.chosen_colour = (session.chosen_colour + palette_size + sign_of(which)) % palette_size;
    session.show_panel(Panel::palette);
}

void change_scene(Session& session, int which) {
    std::vector<std::string> lessons = scene_names();
    std::erase_if(lessons, [](const std::string& name) { return !name.starts_with("lesson-"); });
    const SourceOptions& options = session.source_options();
    session.open(with_scene(options, neighbour(lessons, options.script.name, sign_of(which))));
}

/// One that will not run here is passed over, or the key could never get beyond it.
template <typename Change>
void open_next(Session& session, const std::vector<std::string>& names, std::string name, int which, Change change) {
    const std::string title = session.document().title();
    for (std::size_t tries = 0; tries < names.size() && session.document().title() == title; ++tries) {
        name = neighbour(names, name, sign_of(which));
        session.open(change(session.source_options(), name));
    }
}

void change_effect(Session& session, int which) {
    open_next(session, effect_names(), session.source_options().effect.name, which, with_effect);
}

void change_machine(Session& session, int which) {
    open_next(session, machine_names(), session.document().machine().name, which, with_machine);
}

void ask_to_type(Session& session, Panel panel, WindowTask request) {
    session.show_panel(panel);
    session.request = request;
}

void go_back_or_close(Session& session, int /*which*/) {
    if (session.timeline().moving() && !session.playing()) {
        session.paused().cancel();
    } else if (!std::exchange(session.shows_help, false)) {
        session.request = WindowTask::close;
    }
}

}  // namespace

const std::vector<Binding>& bindings() {
    using S = Session&;
    static const std::vector<Binding> all{
        {"Space", "Play or pause", {{SDLK_SPACE}}, [](S it, int) { it.play_or_pause(); }},
        {"S, Shift+S", "Play slower, faster", and_with_shift('s'),
         [](S it, int which) { it.slow_down(sign_of(which)); }},
        {"Right, Left",
         "A frame on, back",
         {{SDLK_RIGHT}, {SDLK_LEFT}},
         [](S it, int which) { it.paused().step_frames(sign_of(which)); }},
        {"Down, Up",
         "A scan line on, back; with Shift, 20",
         {{SDLK_DOWN}, {SDLK_UP}, {SDLK_DOWN, true}, {SDLK_UP, true}},
         [](S it, int which) { it.paused().step_lines(sign_of(which) * (which < 2 ? 1 : 20)); }},
        {"Full stop, Comma",
         "A bus operation on, back",
         {{'.'}, {','}},
         [](S it, int which) { it.paused().step_operation(direction_of(which)); }},
        {"PgDn, PgUp",
         "A second on, back",
         {{SDLK_PAGEDOWN}, {SDLK_PAGEUP}},
         [](S it, int which) { it.paused().step_frames(56 * sign_of(which)); }},
        {"Home, End",
         "The first frame, the last",
         {{SDLK_HOME}, {SDLK_END}},
         [](S it, int which) { it.paused().go_to(end_of_frame(which == 0 ? 0 : it.timeline().last_frame())); }},
        {"K, Shift+K", "Type a break, clear all breaks", and_with_shift('k'),
         [](S it, int which) { which == 0 ? ask_to_type(it, Panel::bus, WindowTask::type_break) : it.clear_breaks(); }},
        {"N, Shift+N", "The next break, the one before", and_with_shift('n'),
         [](S it, int which) { it.find_break(direction_of(which)); }},
        {"1 to 9, 0, U", "Open or close a panel", panel_keys(),
         [](S it, int which) { it.toggle_panel(static_cast<Panel>(which)); }},
        {"B, R, G, E", "Switch a plane off or on in the view", plane_keys(false),
         [](S it, int which) { it.toggle_plane(which); }},
        {"T", "Switch the text layer off or on", {{'t'}}, [](S it, int) { it.toggle_text(); }},
        {"W", "Light up written words, or not", {{'w'}}, [](S it, int) { it.toggle_lights(); }},
        {"V", "The planes of the other page", {{'v'}}, [](S it, int) { it.toggle_page_of_planes(); }},
        {"Ctrl+arrows", "Point at the next dot; with Shift, 16 on", pointer_keys(), move_pointer},
        {"Shift+B, R, G, E", "Flip that plane's bit of the dot", plane_keys(true),
         [](S it, int which) { it.flip_bit(which); }},
        {"C, Shift+C", "The next palette entry, the one before", and_with_shift('c'), choose_colour},
        {"Ctrl+R, G, B",
         "Raise its red, green, blue; Shift lowers",
         {{'r', false, true},
          {'r', true, true},
          {'g', false, true},
          {'g', true, true},
          {'b', false, true},
          {'b', true, true}},
         change_level},
        {"Z", "Drop the edits", {{'z'}}, [](S it, int) { it.drop_edits(); }},
        {"L, Shift+L", "The next lesson, the one before", and_with_shift('l'), change_scene},
        {"X, Shift+X", "The next effect, the one before", and_with_shift('x'), change_effect},
        {"M, Shift+M", "The next machine, the one before", and_with_shift('m'), change_machine},
        {"P",
         "Type the effect's parameters",
         {{'p'}},
         [](S it, int) { ask_to_type(it, Panel::source, WindowTask::type_settings); }},
        {"Ctrl+C",
         "Copy the command line",
         {{'c', false, true}},
         [](S it, int) { it.request = WindowTask::copy_command; }},
        {"F5", "Read the files again", {{SDLK_F5}}, [](S it, int) { it.reload(); }},
        {"F11", "Full screen", {{SDLK_F11}}, [](S it, int) { it.request = WindowTask::full_screen; }},
        {"H, F1", "These keys", {{'h'}, {SDLK_F1}}, [](S it, int) { it.shows_help = !it.shows_help; }},
        {"Esc", "Give up a long seek; close", {{SDLK_ESCAPE}}, go_back_or_close},
    };
    return all;
}

void press(Session& session, Chord chord) {
    for (const Binding& binding : bindings()) {
        const auto found = std::ranges::find(binding.chords, chord);
        if (found == binding.chords.end()) continue;
        session.notice.clear();
        binding.act(session, static_cast<int>(found - binding.chords.begin()));
    }
}

}  // namespace flip98::inspector
