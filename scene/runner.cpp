#include "flip98/scene/runner.hpp"

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

std::string printed(const Operation& operation, std::uint32_t value) {
    if (const auto* in = std::get_if<op::In>(&operation))
        return fmt::format("in {:#06x} = {:#04x}", in->port.number, value);
    const auto& read = std::get<op::Read>(operation);
    return fmt::format("peek{} {:#07x} = {:#0{}x}", suffix_of(read.width), read.address.linear(), value,
                       hex_length(read.width));
}

Time earliest_start(Bus bus, const Statement& statement) {
    const auto* out = std::get_if<op::Out>(&statement.operation);
    const auto* in = std::get_if<op::In>(&statement.operation);
    if (!statement.waits_for_gdc || (!out && !in)) return bus.now();
    return out ? bus.earliest_access(*out) : bus.earliest_access(*in);
}

Effect run(Bus bus, const Script& script, const LinePrinter& print) {
    if (script.has_start()) bus.begin_loading(Loading::until_start);
    const Time limit = bus.now() + Script::longest;
    Script::Reader reader{script};

    // Waiting in stages lets a figure that would take days to draw be refused as soon as it begins.
    const auto until = [&](Time time) {
        if (time > limit) throw Error{"{}", reader.located(Script::too_long)};
        return Wait{Wait::For::time, time};
    };
    while (reader.next_line()) {
        for (const Statement& statement : reader.statements()) {
            for (Time start; (start = earliest_start(bus, statement)) > bus.now();) co_await until(start);
            const Outcome outcome = perform(bus, statement.operation);
            if (statement.prints) print(printed(statement.operation, outcome.value));
            if (outcome.wait.what != Wait::For::nothing) {
                for (Time end; (end = bus.earliest_end(outcome.wait)) > bus.now();) co_await until(end);
            } else if (bus.give_way().what != Wait::For::nothing) {
                co_await until(bus.now());
            }
        }
    }
}

}  // namespace

void queue_script(Stage& stage, std::shared_ptr<const Script> script, LinePrinter print) {
    const auto& errors = script->errors();
    if (!errors.empty())
        throw Error{"{}{}", errors[0], errors.size() > 1 ? " (there is more: flip98 check lists it all)" : ""};
    std::string name = script->path().filename().string();
    stage.queue_routine(std::move(name), [script = std::move(script), print = std::move(print)](Screen& screen) {
        return run(screen.bus(), *script, print);
    });
}

}  // namespace flip98
