#include "flip98/scene/scene.hpp"

#include "flip98/base/error.hpp"
#include "flip98/scene/commands/faded_dots.hpp"

namespace flip98 {
namespace {

Host completed(Host host) {
    if (!host.input) host.input = std::make_shared<Input>(Input::Unattended{});
    if (!host.running) host.running = std::make_shared<Place>();
    return host;
}

}  // namespace

Scene::Scene(Stage& on, Screen& through, const Script& of, Host with)
    : stage{on},
      screen{through},
      script{of},
      host{completed(std::move(with))},
      variables{of.program().symbols.size()},
      tasks{through, on.wait_log(), *host.running} {}

Effect Scene::pause(Duration duration) const {
    if (duration > Duration{} && duration % Frames{1} == Duration{}) {
        co_await bus().vsync(std::chrono::floor<Frames>(duration));
    } else if (duration > Duration{}) {
        co_await pause_until(bus().now() + duration);
    }
}

Effect Scene::wait_for_hidden_page() const {
    while (hidden_page_taken) co_await bus().vsync();
}

Effect Scene::pause_until(Time time) const {
    const Time end{std::chrono::round<Lines>(time.time_since_epoch())};
    while (bus().now() < end) co_await tasks.toward(end);
}

int Scene::random_below(int count) {
    // The standard fixes what the generator gives, but not what its distributions make of that.
    return static_cast<int>(std::uint64_t{random_()} * static_cast<std::uint64_t>(count) >> 32);
}

void Scene::warn(std::string_view message) {
    const Place& place = flow().place;
    if (warned_.emplace(place.file.data(), place.line).second)
        host.warn(place.with(fmt::format("warning: {}", message)));
}

void Scene::note_write(Port port) {
    palette_written_ =
        palette_written_ || (port.number >= port::palette_index.number && port.number <= port::palette_blue.number);
    page_written_ = page_written_ || port == port::shown_page;
}

/// By writing again what the ports already hold.
void Scene::catch_up_with_ports() {
    const Chips& chips = stage.machine().chips();
    if (std::exchange(page_written_, false) && screen.has_back_page()) {
        screen.draw_on_back_page(false);
        if (chips.graphics.accessed_page() != chips.graphics.shown_page()) screen.swap_pages();
    }
    if (!std::exchange(palette_written_, false) || chips.palette.analog() != chips.equipment.analog_palette) return;
    screen.adopt(chips.palette.colours());
}

Effect Scene::follow_flow() {
    Flow& own = flow();
    CommandValues values{script};
    while (!own.ended) {
        own.place = script.program().place_at(own.next);
        *host.running = own.place;
        own.next = values.load(own.next, this);
        watchdog.count();

        const Command& command = values.command();
        if (command.check && values.vary()) command.check(values);
        if (command.uses_screen) catch_up_with_ports();
        if (command.uses_screen && meets_faded_dots(*this, command)) co_await clear_faded_dots(*this);
        if (const auto* const call = std::get_if<Command::Call>(&command.run)) {
            (*call)(*this, values);
        } else {
            watchdog.count(Watchdog::routine);
            co_await std::get<Command::Routine>(command.run)(*this, values);
        }
        co_await bus().give_way();
    }
}

void Scene::jump(Name label) {
    const std::size_t address = script.program().symbols[label.number].address;
    if (address < flow().next) turn_loop(false, [&] { return fmt::format("the loop back to '{}'", label.text); });
    flow().next = address;
}

void Scene::refuse_loop(std::string_view loop) const {
    throw Error{"{} takes no time{}, and has reached the limit for that; put a wait such as #vsync into it", loop,
                script.machine().cpu == CpuType::ideal ? " on this machine" : ""};
}

}  // namespace flip98
