#include "flip98/scene/commands/flags.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace memory {
namespace {

/// Evaluating the arguments has done the work.
void set(Scene& scene, const CommandValues& /*values*/) { scene.watchdog.note_change(); }

void set_text(Scene& scene, const CommandValues& values) {
    scene.variables.set_text(values.number("VARIABLE"), std::string{values.text("TEXT")});
    scene.watchdog.note_change();
}

template <bool On>
void set_flags(Scene& scene, const CommandValues& values) {
    for (const std::int64_t flag : values.all("FLAG")) {
        scene.variables.set(static_cast<int>(flag), 0, On ? 1 : 0);
        scene.state<Flags>().named.insert(static_cast<int>(flag));
    }
    scene.watchdog.note_change();
}

void if_flag(Scene& scene, const CommandValues& values) {
    const char* const target = scene.variables.get(values.number("FLAG")) != 0 ? "LABEL" : "OTHERWISE";
    if (values.has(target)) scene.jump(values.name(target));
}

void seed(Scene& scene, const CommandValues& values) {
    scene.seed(static_cast<std::uint32_t>(values.wide_number("N")));
}
void print(Scene& scene, const CommandValues& values) { scene.host.print(values.text("TEXT")); }

}  // namespace
}  // namespace memory

std::vector<Command> variable_commands() {
    const CommandArgument flag = arg::new_name("FLAG", kind::variable);
    const auto timeless = [](Command command) {
        command.role = Role::timeless;
        return command;
    };
    return {
        timeless({"#set",
                  {CommandArgument{"VARIABLE=VALUE", CommandArgument::Type::assignment}.repeated()},
                  "Sets variables, or elements such as x[i], in turn. += and the like work too",
                  memory::set}),
        timeless({"#set_str",
                  {arg::new_name("VARIABLE", kind::variable), arg::shown_text("TEXT")},
                  "Sets a variable to a text, which {VARIABLE} puts into others",
                  memory::set_text}),
        timeless({"#flag_on",
                  {flag.repeated()},
                  "Sets flags to 1. A flag is a variable, whose name may also be a number",
                  memory::set_flags<true>}),
        timeless({"#flag_off", {flag.repeated()}, "Sets flags to 0, as they are at first", memory::set_flags<false>}),
        {.name = "#if_flag",
         .arguments = {arg::name("FLAG", kind::variable), arg::label("LABEL"), arg::label("OTHERWISE").optional()},
         .help = "Jumps to the first label if the flag is on, and to the second if it is off",
         .run = memory::if_flag,
         .role = Role::branch},
        timeless({"#seed",
                  {arg::number("N", 0, 0xFFFF'FFFF)},
                  "Starts the random numbers afresh. A script begins with seed 0",
                  memory::seed}),
        timeless({"#print", {arg::text("TEXT")}, "Prints a line on the terminal", memory::print}),
    };
}

}  // namespace flip98
