// What expressions can work out. Numbers have 64 bits and wrap round, so every host gets the same.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace flip98 {
class Scene;
}

namespace flip98::language {

struct Operator {
    std::string_view sign;
    int binding;  ///< The higher, the tighter.
    /// Null for && and ||, which may leave their right side out.
    std::int64_t (*apply)(std::int64_t left, std::int64_t right);
};

/// A sign comes before those that it begins with.
std::span<const Operator> operators();

struct Function {
    std::string_view name;
    std::string_view parameters;
    std::string_view help;
    /// The scene is null only if the function is pure.
    std::int64_t (*apply)(Scene* scene, const std::int64_t* values);
    /// Its result depends on its arguments alone.
    bool pure = true;

    int arity() const;
};

std::span<const Function> functions();

}  // namespace flip98::language
