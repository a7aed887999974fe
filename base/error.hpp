#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>
#include <utility>

namespace flip98 {

/// A fault in what the user gave. Its message is ready to print: what is wrong, where, and the mend.
class Error : public std::runtime_error {
public:
    template <typename... Args>
    explicit Error(fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error{fmt::format(message, std::forward<Args>(args)...)} {}
};

/// Does `action`, and puts `name` before the message of any Error that it throws.
template <typename Action>
auto naming_errors(std::string_view name, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error{"{}: {}", name, error.what()};
    }
}

}  // namespace flip98
