#include "flip98/base/error.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace control {
namespace {

using language::Block;
using Values = CommandValues;

constexpr std::string_view next_turn = "next turn";
constexpr std::string_view next_test = "next test";
constexpr std::string_view next_step = "next step";

const Block& block_of(const Values& values) { return values.script.program().blocks[values.block()]; }

void label(Scene& scene, const Values& values) { scene.host.label(values.name(0).text); }
void jump(Scene& scene, const Values& values) { scene.jump(values.name(0)); }
void pass_over(Scene& scene, const Values& values) { scene.flow().next = block_of(values).after; }
void nothing(Scene& /*scene*/, const Values& /*values*/) {}

void enter_if(Scene& scene, const Values& values) {
    if (values.wide_number(0) == 0) pass_over(scene, values);
}

void test_again(Scene& scene, const Values& values) {
    scene.turn_loop(false, [] { return "this #while"; });
    scene.flow().next = block_of(values).head;
}

// A #repeat's own slots hold the number of its turn, and its count.
constexpr std::int64_t endless = -1;

void begin_turn(Scene& scene, const Block& block, std::int64_t turn) {
    Flow& flow = scene.flow();
    flow.local(block.first_slot) = turn;
    if (block.variables > 0) flow.local(block.first_slot + Block::own_slots) = turn;
    flow.next = turn == flow.local(block.first_slot + 1) ? block.after : block.body;
}

void repeat(Scene& scene, const Values& values) {
    scene.flow().local(block_of(values).first_slot + 1) = values.has(0) ? values.wide_number(0) : endless;
    begin_turn(scene, block_of(values), 0);
}

void repeat_again(Scene& scene, const Values& values) {
    const Block& block = block_of(values);
    scene.turn_loop(scene.flow().local(block.first_slot + 1) != endless, [] { return "this #repeat"; });
    begin_turn(scene, block, scene.flow().local(block.first_slot) + 1);
}

// A #ramp's own slots hold its two ends.
Effect step_ramp(Scene& scene, const Values& values) {
    const Block& block = block_of(values);
    Flow& flow = scene.flow();
    Ramp& ramp = flow.ramps.at(flow.first_slot + block.first_slot);
    if (!ramp.next()) co_return;
    flow.next = block.body;
    const auto own = [&](int slot) { return static_cast<int>(flow.local(block.first_slot + slot)); };
    const int value = ramp.between(own(0), own(1));
    flow.local(block.first_slot + Block::own_slots) = value;
    co_await ramp.due();
}

Effect begin_ramp(Scene& scene, const Values& values) {
    const int slot = block_of(values).first_slot;
    Flow& flow = scene.flow();
    flow.local(slot) = values.number("FROM");
    flow.local(slot + 1) = values.number("TO");
    flow.ramps.insert_or_assign(flow.first_slot + slot,
                                Ramp{scene.bus(), values.duration("TIME"), values.choice<Ease>("ease"),
                                     std::chrono::round<Frames>(values.duration("every"))});
    return step_ramp(scene, values);
}

void call(Scene& scene, const Values& values) {
    const Name name = values.name(0);
    const language::Program& program = scene.script.program();
    Flow& flow = scene.flow();
    if (flow.callers.size() == limits::call_depth) {
        throw Error{"calls may be nested at most {} deep; does '{}' call itself for ever?", limits::call_depth,
                    name.text};
    }
    scene.turn_loop(true, [&] { return fmt::format("calling '{}'", name.text); });
    flow.callers.push_back({flow.next, flow.first_slot});
    flow.first_slot = flow.slots.size();
    flow.slots.resize(flow.first_slot + Block::own_slots);
    flow.slots.insert(flow.slots.end(), values.all(1).begin(), values.all(1).end());
    flow.next = program.blocks[program.symbols[name.number].block].body;
}

void leave_call(Scene& scene, const Values& /*values*/) {
    Flow& flow = scene.flow();
    flow.slots.resize(flow.first_slot);
    flow.first_slot = flow.callers.back().first_slot;
    flow.next = flow.callers.back().next;
    flow.callers.pop_back();
}

void file_change(Scene& scene, const Values& values) {
    const language::Program& program = scene.script.program();
    const language::SourceFile& file = program.sources[program.source_of_file.at(values.file(0).number())];
    scene.turn_loop(false, [&] { return fmt::format("the loop back to {}", file.name); });
    scene.flow() = {.next = file.address, .place = scene.flow().place};
}

std::optional<int> task_named(const Values& values) { return values.number_if_given(0); }

void background(Scene& scene, const Values& values) {
    const Flow& flow = scene.flow();
    const auto visible = flow.slots.begin() + static_cast<std::ptrdiff_t>(flow.first_slot);
    scene.tasks.start({task_named(values)},
                      {.next = block_of(values).body, .place = flow.place, .slots = {visible, flow.slots.end()}},
                      [&scene] { return scene.follow_flow(); });
    pass_over(scene, values);
}

void end_task(Scene& scene, const Values& /*values*/) { scene.flow().ended = true; }
Effect join(Scene& scene, const Values& values) { return scene.tasks.join(task_named(values)); }
void stop(Scene& scene, const Values& values) { scene.tasks.stop(task_named(values)); }

Command with_role(Command command, Role role, std::string_view closer = "") {
    command.role = role;
    command.closer = closer;
    return command;
}

std::vector<Command> commands() {
    constexpr int farthest = 1'000'000'000;
    const CommandArgument condition = arg::number("CONDITION");
    const CommandArgument task = arg::name("NAME", kind::task).optional();
    return {
        with_role({"#label",
                   {arg::new_name("NAME", kind::label)},
                   "A place in this file, for jumps and for `play --at`",
                   label},
                  Role::label),
        with_role({"#jump", {arg::label("LABEL")}, "Goes on at the label", jump}, Role::jump),
        with_role({"#file_change",
                   {arg::file("FILE")},
                   "Goes on at the top of another script. The screen, variables, sound and background tasks stay",
                   file_change},
                  Role::file_change),
        with_role({"#if", {condition}, "Block: runs if the condition is not 0", enter_if}, Role::condition),
        with_role({"#else_if",
                   {condition},
                   "Within an #if: runs if nothing before it has, and the condition is not 0",
                   nothing},
                  Role::alternative),
        with_role({"#else", {}, "Within an #if: runs if nothing before it has", pass_over}, Role::alternative),
        with_role({"#repeat",
                   {arg::number("COUNT", 0, farthest).optional(), arg::local("VARIABLE").optional()},
                   "Block: runs so many times, or for ever. The variable counts from 0",
                   repeat},
                  Role::loop, next_turn),
        with_role({"#while", {condition}, "Block: runs for as long as the condition is not 0", enter_if}, Role::loop,
                  next_test),
        with_role(
            {"#ramp",
             {arg::local("VARIABLE"), arg::number("FROM", -farthest, farthest), arg::number("TO", -farthest, farthest),
              arg::duration("TIME"), arg::easing(), arg::duration("every", Frames{1}).named("1f")},
             "Block: runs after each vertical sync of that time, with the variable a step further. The last is TO",
             begin_ramp},
            Role::loop, next_step),
        with_role({"#break", {}, "Leaves the innermost #repeat, #while or #ramp", pass_over}, Role::leave_loop),
        with_role({"#sub",
                   {arg::new_name("NAME", kind::subroutine), arg::local("VARIABLE").any()},
                   "Block: a subroutine of this file, with a variable for each value that it takes",
                   pass_over},
                  Role::subroutine, "#return"),
        with_role(
            {"#call", {arg::name("NAME", kind::subroutine), arg::number("VALUE").any()}, "Runs a subroutine", call},
            Role::branch),
        with_role({"#return", {}, "Leaves a subroutine before its end", leave_call}, Role::leave_call),
        with_role({"#background",
                   {arg::new_name("NAME", kind::task).optional()},
                   "Block: runs as a task of its own, while the script goes on",
                   background},
                  Role::background, unlisted::end_of_task),
        {"#join", {task}, "Waits until the tasks of that name have ended, or all that this one has started", join},
        {"#stop", {task}, "Ends those tasks where they are, with any that they have started", stop},
        with_role({"#end", {}, "Closes a block", nothing}, Role::end),
        {next_turn, {}, "", repeat_again},
        {next_test, {}, "", test_again},
        {next_step, {}, "", step_ramp},
        {unlisted::end_of_task, {}, "", end_task},
    };
}

}  // namespace
}  // namespace control

std::vector<Command> flow_commands() { return control::commands(); }

}  // namespace flip98
