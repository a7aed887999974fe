#pragma once

#include <optional>
#include <variant>

#include "flip98/machine/operation.hpp"

namespace flip98 {

/// Stands before another log. A wait is logged when it is asked for; but where routines share the CPU, another may run
/// instead, and so whoever switches between them can take the latest wait back.
class WaitLog final : public BusLog {
public:
    explicit WaitLog(BusLog* next) : next_{next} {}

    void record(const BusEvent& event) override {
        pass_on();
        const bool is_wait =
            std::holds_alternative<op::Vsync>(event.operation) || std::holds_alternative<op::Line>(event.operation);
        if (holding_ && is_wait) {
            held_ = event;
        } else {
            next_->record(event);
        }
    }

    /// From now on a wait is kept back until something else happens, or until one of the two calls below.
    void hold() { holding_ = true; }
    void release() {
        pass_on();
        holding_ = false;
    }
    void withdraw() {
        held_.reset();
        holding_ = false;
    }

private:
    void pass_on() {
        if (held_) next_->record(*held_);
        held_.reset();
    }

    BusLog* next_;
    std::optional<BusEvent> held_;
    bool holding_ = false;
};

}  // namespace flip98
