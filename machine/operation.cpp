#include "flip98/machine/operation.hpp"

#include <vector>

#include "flip98/base/error.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98 {
namespace {

void write(Bus bus, const op::Write& it) {
    switch (it.width) {
        case Width::byte: bus.write8(it.address, low_byte(it.value), it.by); break;
        case Width::word: bus.write16(it.address, low_word(it.value), it.by); break;
        case Width::dword: bus.write32(it.address, it.value, it.by); break;
    }
}

std::uint32_t read(Bus bus, const op::Read& it) {
    if (it.width == Width::dword) return bus.read32(it.address, it.by);
    return it.width == Width::word ? bus.read16(it.address, it.by) : bus.read8(it.address, it.by);
}

}  // namespace

void require_hardware(const Profile& machine, const op::Out& out) {
    std::string_view missing = machine.equipment.lacks_for(out.port, low_byte(out.value));
    if (missing.empty() && out.width == Width::word) {
        missing = machine.equipment.lacks_for(Port{low_word(out.port.number + 1)}, high_byte(out.value));
    }
    if (!missing.empty()) throw Error{"port {:#x}: {}", out.port.number, machine.lacking(missing)};
}

Outcome perform(Bus bus, const Operation& operation) {
    Outcome outcome;
    std::visit(Overloaded{
                   [&](const op::Out& it) {
                       it.width == Width::byte ? bus.out(it.port, low_byte(it.value)) : bus.out16(it.port, it.value);
                   },
                   [&](const op::In& it) { outcome.value = bus.in(it.port); },
                   [&](const op::Write& it) { write(bus, it); },
                   [&](const op::Read& it) { outcome.value = read(bus, it); },
                   [&](const op::Fill& it) { bus.fill(it.to, it.words, it.value); },
                   [&](const op::Move& it) { bus.move(it.to, it.from, it.words, it.direction); },
                   [&](const op::Upload& it) { bus.upload(it.to, it.data); },
                   [&](const op::Download& it) {
                       std::vector<std::uint8_t> discarded(2 * it.words);
                       bus.download(it.from, discarded);
                   },
                   [&](const op::Blend& it) { bus.blend(it.at, it.data, it.mask); },
                   [&](const Work& it) { bus.work(it); },
                   [&](const op::Vsync& it) { outcome.wait = bus.vsync(Frames{it.count}); },
                   [&](const op::Line& it) { outcome.wait = bus.line(it.line); },
                   [&](const op::GdcWait&) { outcome.wait = bus.gdc_wait(); },
                   [&](const op::Start&) { bus.start(); },
               },
               operation);
    return outcome;
}

}  // namespace flip98
