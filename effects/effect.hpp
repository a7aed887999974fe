#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

#include "flip98/machine/wait.hpp"

namespace flip98 {

/// A period routine: a coroutine that may `co_await` a `Wait` or another Effect. It does nothing until it is awaited
/// or run, and whatever it was given by reference must outlive it.
class [[nodiscard]] Effect {
    /// What the routines of one call chain share. They hand control on through a loop rather than to each other,
    /// because g++ 12 does not make that a tail call and a long effect would overflow the stack.
    struct Chain {
        std::coroutine_handle<> next;
        std::optional<Wait> wait;
    };

public:
    struct promise_type;  // NOLINT(readability-identifier-naming): the language fixes this name.
    using Handle = std::coroutine_handle<promise_type>;

    template <typename Awaited>
    struct WaitAwaiter {
        Chain* chain;
        Awaited wait;

        bool await_ready() const { return static_cast<Wait>(wait).what == Wait::For::nothing; }
        void await_suspend(std::coroutine_handle<> waiting) const { *chain = {waiting, wait}; }
        void await_resume() const {}
    };

    struct CallAwaiter {
        Chain* chain;
        Handle called;

        bool await_ready() const { return called.done(); }
        void await_suspend(std::coroutine_handle<> caller) const;
        void await_resume() const;
    };

    // NOLINTBEGIN(readability-convert-member-functions-to-static): the compiler calls these on an object.
    struct promise_type {
        Chain* chain = nullptr;
        std::coroutine_handle<> caller;
        std::exception_ptr error;

        Effect get_return_object() { return Effect{Handle::from_promise(*this)}; }
        std::suspend_always initial_suspend() const noexcept { return {}; }
        std::suspend_always final_suspend() const noexcept {
            chain->next = caller;
            return {};
        }
        void return_void() const {}
        void unhandled_exception() { error = std::current_exception(); }

        WaitAwaiter<Wait> await_transform(const Wait& wait) const { return {chain, wait}; }
        WaitAwaiter<GivingWay> await_transform(GivingWay wait) const { return {chain, wait}; }
        CallAwaiter await_transform(const Effect& called) const { return {chain, called.handle_}; }
    };
    // NOLINTEND(readability-convert-member-functions-to-static)

    Effect(Effect&& other) noexcept : handle_{std::exchange(other.handle_, {})} {}
    Effect& operator=(Effect&&) = delete;
    ~Effect() {
        if (handle_) handle_.destroy();
    }

private:
    friend class RunningEffect;

    explicit Effect(Handle handle) : handle_{handle} {}

    Handle handle_;
};

/// An effect at the top of its call chain.
class RunningEffect {
public:
    explicit RunningEffect(Effect effect);
    RunningEffect(RunningEffect&&) = delete;

    /// Runs it up to its next wait, or to its end, which gives nothing. Throws what the effect throws.
    std::optional<Wait> resume();

private:
    Effect effect_;
    Effect::Chain chain_;
};

}  // namespace flip98
