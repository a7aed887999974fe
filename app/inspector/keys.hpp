#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace flip98::inspector {

class Session;

struct Chord {
    std::int32_t key;  ///< An SDL_Keycode.
    bool shift = false;
    bool control = false;

    friend bool operator==(const Chord&, const Chord&) = default;
};

/// Some keys that do the same sort of thing. The help and the manual come from these.
struct Binding {
    std::string_view keys;
    std::string_view help;
    std::vector<Chord> chords;
    void (*act)(Session& session, int which_chord);
};

const std::vector<Binding>& bindings();

/// Buttons come here too, so that none does what no key can.
void press(Session& session, Chord chord);

}  // namespace flip98::inspector
