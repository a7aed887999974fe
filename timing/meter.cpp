#include "flip98/timing/meter.hpp"

#include <algorithm>
#include <utility>

namespace flip98 {
namespace {

Effect take_note(Bus bus, const std::function<void(Bus)>& note) {
    note(bus);
    co_return;
}

}  // namespace

void Meter::record(const BusEvent& event) {
    if (stopped_) return;
    if (std::holds_alternative<op::Start>(event.operation)) {
        *this = Meter{costs_};
        return;
    }
    finish_operation(event.time, event.waited);
    if (std::exchange(late_waits_, event.late_waits) != event.late_waits) end_step();
    begin(event.operation);
}

void Meter::stop(Bus bus) {
    finish_operation(bus.now(), bus.waited());
    end_step();
    timing_.duration = bus.now().time_since_epoch();
    stopped_ = true;
}

void Meter::begin(const Operation& operation) {
    Usage& usage = timing_.frames.back();
    const auto count = [&](std::int64_t& accesses, Address address, std::size_t times) {
        if (address::in_main_memory(address)) return;
        accesses += static_cast<std::int64_t>(times);
        operating_.spends = &Usage::vram;
    };
    const auto instructions = [&](Width width) { return width == Width::dword && !costs_.has_dwords ? 2 : 1; };
    const auto use_port = [&](std::int64_t& accesses) {
        ++accesses;
        operating_.spends = &Usage::ports;
    };
    std::visit(Overloaded{
                   [&](const op::Out&) { use_port(usage.port_writes); },
                   [&](const op::In&) { use_port(usage.port_reads); },
                   [&](const op::Write& it) { count(usage.vram_writes, it.address, instructions(it.width)); },
                   [&](const op::Read& it) { count(usage.vram_reads, it.address, instructions(it.width)); },
                   [&](const op::Fill& it) { count(usage.vram_writes, it.to, it.words); },
                   [&](const op::Upload& it) { count(usage.vram_writes, it.to, it.data.size() / 2); },
                   [&](const op::Download& it) { count(usage.vram_reads, it.from, it.words); },
                   [&](const op::Move& it) {
                       count(usage.vram_reads, it.from, it.words);
                       count(usage.vram_writes, it.to, it.words);
                   },
                   [&](const op::Blend& it) {
                       count(usage.vram_reads, it.at, it.data.size() / 2);
                       count(usage.vram_writes, it.at, it.data.size() / 2);
                       operating_.declared_work = costs_.of(blend_fetch + blend_merge) * (std::ssize(it.data) / 2);
                   },
                   [&](const op::GdcWait&) { operating_.waits_for_gdc = true; },
                   [](const auto&) {},
               },
               operation);
}

void Meter::finish_operation(Time now, Duration waited) {
    const Duration idle = waited - operating_.waited_before;
    const Duration busy = now - operating_.began - idle;
    const Duration declared = std::min(operating_.declared_work, busy);
    spend(&Usage::cpu, declared, true);
    spend(operating_.spends, busy - declared, true);
    spend(&Usage::waiting, idle, operating_.waits_for_gdc);
    operating_ = {.began = now, .waited_before = waited};
}

void Meter::spend(Duration Usage::* kind, Duration duration, bool part_of_step) {
    while (duration > Duration{}) {
        const Duration part = std::min(duration, next_sync_ - counted_to_);
        timing_.frames.back().*kind += part;
        if (part_of_step) step_ += part;
        duration -= part;
        counted_to_ += part;
        if (counted_to_ < next_sync_) return;

        if (part_of_step) {
            ++timing_.frames.back().missed_vsyncs;
        } else {
            end_step();
            ++step_began_in_;
        }
        timing_.frames.emplace_back();
        next_sync_ += Frames{1};
    }
}

void Meter::end_step() {
    for (std::size_t frame = step_began_in_; frame < timing_.frames.size(); ++frame) {
        timing_.frames[frame].load = std::max(timing_.frames[frame].load, step_);
    }
    step_began_in_ = timing_.frames.size() - 1;
    step_ = {};
}

Timing time_stage(Profile machine, const StageMaker& make) {
    machine.equipment.monitor = false;
    Meter meter{Costs{machine}};
    const std::unique_ptr<Stage> stage = make(machine, &meter);
    when_ended(*stage, [&](Bus bus) { meter.stop(bus); });
    while (!stage->done()) stage->next_frame();

    Timing timing = meter.timing();
    timing.frames.resize(stage->frames_taken());
    return timing;
}

void when_ended(Stage& stage, std::function<void(Bus bus)> note) {
    stage.queue_routine("", [note = std::move(note)](Screen& screen) { return take_note(screen.bus(), note); });
}

}  // namespace flip98
