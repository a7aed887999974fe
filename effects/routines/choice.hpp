// How the drawing routines choose their way to VRAM.
#pragma once

#include <algorithm>

#include "flip98/effects/routines/pen.hpp"

namespace flip98 {

/// Below this width, setting a charger up costs more than it saves.
constexpr int narrowest_for_charger = 4 * dots_per_word;

/// The forced method, or else the best charger up to `wanted` that the machine has.
inline Method choose_method(const Screen& screen, Method wanted) {
    if (screen.method() != Method::automatic) return screen.method();
    const Charger fitted = screen.equipment().charger;
    if (fitted == Charger::none) return Method::cpu;
    return fitted == Charger::grcg ? std::min(wanted, Method::grcg) : wanted;
}

/// The GRCG cannot shift or move: for such jobs the choice is between the EGC and the CPU.
inline Method choose_egc_if(const Screen& screen, bool worth_it) {
    return choose_method(screen, worth_it && screen.equipment().charger == Charger::egc ? Method::egc : Method::cpu);
}

inline Pen take_pen(Screen& screen, Method method) {
    // Entering a routine, and working out its addresses.
    screen.bus().work({.registers = 12, .shifts = 2, .loads = 6, .stores = 4, .jumps = 2});
    return Pen{screen, method};
}

}  // namespace flip98
