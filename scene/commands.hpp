// A command is a declaration and a function. Parsing, errors, `flip98 list commands` and the reference all come from
// it.
//
//     Effect glow(Scene& scene, const CommandValues& values) {
//         for (Ramp ramp{scene.bus(), values.duration("TIME"), values.choice<Ease>("ease")}; ramp.next();) {
//             co_await ramp.due();
//             scene.screen.set_veil({values.colour("COLOUR"), ramp.between(0, Veil::opaque)});
//         }
//     }
//     {"#glow", {arg::colour("COLOUR"), arg::duration("TIME"), arg::easing()}, "Fades to a colour", glow}
//
// Any command can run in the background, and be stopped at any of its waits. Other commands run during those waits, so
// it leaves the chargers off and the shown page accessed at each. An Error that it throws gets its place in the script.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "flip98/base/error.hpp"
#include "flip98/effects/effect.hpp"
#include "flip98/scene/argument.hpp"
#include "flip98/scene/values.hpp"

namespace flip98 {

/// An Error from a command's `check` that points at one of the values that go by place, counted from 0.
struct ValueError : Error {
    ValueError(std::size_t which, const Error& error) : Error{error}, value{which} {}

    std::size_t value;
};

template <typename Action>
void blaming_value(std::size_t value, Action action) {
    try {
        action();
    } catch (const Error& error) {
        throw ValueError{value, error};
    }
}

/// What a command means for the shape of the script.
enum class Role : std::uint8_t {
    plain,
    timeless,  ///< It neither waits, nor uses the bus, nor changes the flow.
    label,
    jump,
    branch,  ///< Any other that may send the flow elsewhere.
    leave_call,
    leave_loop,
    file_change,
    start,
    // Those that open a block, and those that close one.
    condition,
    loop,
    subroutine,
    background,
    alternative,
    end,
};

struct Command {
    /// The values last until it has ended. One that never waits need not be a coroutine.
    using Call = void (*)(Scene& scene, const CommandValues& values);
    using Routine = Effect (*)(Scene& scene, const CommandValues& values);

    std::string_view name;
    std::vector<CommandArgument> arguments;
    std::string_view help;
    std::variant<Call, Routine> run;
    /// Throws an Error if the values do not go together, or need what `values.script.machine()` lacks. It is called
    /// when the script is checked, or if a value is worked out as the script runs, each time before `run`.
    void (*check)(const CommandValues& values) = nullptr;

    std::string_view alias{};
    Role role = Role::plain;
    /// For one that opens a block: the unlisted command that stands for its #end.
    std::string_view closer{};
    /// Its heading in the reference.
    std::string_view group{};
    /// It relies on what the Screen remembers, and so that must first learn of what port commands have done.
    bool uses_screen = false;

    /// Such as "#move DST SRC WORDS [down]".
    std::string usage() const;
    bool is_listed() const { return name.starts_with('#'); }
    bool opens_block() const { return role >= Role::condition && role <= Role::background; }
};

/// Those that a script can name, in the order of the reference, and then the unlisted ones.
const std::vector<Command>& all_commands();
std::span<const Command> script_commands();

/// By its name or its alias, in lower case. Null if there is none.
const Command* find_command(std::string_view name);

}  // namespace flip98
