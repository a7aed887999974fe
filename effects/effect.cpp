#include "flip98/effects/effect.hpp"

namespace flip98 {

void Effect::CallAwaiter::await_suspend(std::coroutine_handle<> caller) const {
    called.promise().chain = chain;
    called.promise().caller = caller;
    chain->next = called;
}

void Effect::CallAwaiter::await_resume() const {
    if (called.promise().error) std::rethrow_exception(called.promise().error);
}

RunningEffect::RunningEffect(Effect effect) : effect_{std::move(effect)}, chain_{.next = effect_.handle_} {
    effect_.handle_.promise().chain = &chain_;
}

std::optional<Wait> RunningEffect::resume() {
    chain_.wait.reset();
    while (chain_.next && !chain_.wait) std::exchange(chain_.next, {}).resume();
    if (const auto& error = effect_.handle_.promise().error) std::rethrow_exception(error);
    return chain_.wait;
}

}  // namespace flip98
