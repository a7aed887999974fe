// Everything that can be done on the bus, as values: what the log records and what a script is made of.
#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "flip98/machine/addresses.hpp"
#include "flip98/machine/chips.hpp"
#include "flip98/machine/costs.hpp"
#include "flip98/machine/wait.hpp"

namespace flip98 {

namespace op {
// clang-format off
struct Out      { Port port; std::uint16_t value; Width width; };
struct In       { Port port; };
struct Write    { Address address; std::uint32_t value; Width width; Instruction by; };
struct Read     { Address address; Width width; Instruction by; };
struct Fill     { Address to; int words; std::uint16_t value; };
struct Move     { Address to; Address from; int words; Direction direction; };
struct Upload   { Address to; std::span<const std::uint8_t> data; };
struct Download { Address from; int words; };
struct Blend    { Address at; std::span<const std::uint8_t> data; std::span<const std::uint8_t> mask; };
struct Vsync    { int count; };
struct Line     { int line; };
struct GdcWait  {};
struct Start    {};
// clang-format on
}  // namespace op

using Operation = std::variant<op::Out, op::In, op::Write, op::Read, op::Fill, op::Move, op::Upload, op::Download,
                               op::Blend, Work, op::Vsync, op::Line, op::GdcWait, op::Start>;

/// One visitor from several lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

struct BusEvent {
    Time time;            ///< The CPU's time as the operation began.
    Operation operation;  ///< Its spans last only as long as the call to `record`.
    Remark remark = Remark::none;
    bool too_early = false;  ///< A GDC port was used without waiting for room in its FIFO, or for its data.
    Duration waited{};       ///< How much of the time since 0 the CPU has spent waiting.
    int late_waits = 0;      ///< How often so far a routine came to wait for a vertical sync that had passed.
};

/// Hears of everything done through a Bus.
class BusLog {
public:
    virtual ~BusLog() = default;
    virtual void record(const BusEvent& event) = 0;
};

/// Throws an Error if this write needs hardware that the machine lacks.
void require_hardware(const Profile& machine, const op::Out& out);

class Bus;

/// What an operation leaves to its caller.
struct Outcome {
    std::uint32_t value = 0;  ///< What a read gave.
    Wait wait;
};

/// Does an operation again.
Outcome perform(Bus bus, const Operation& operation);

}  // namespace flip98
