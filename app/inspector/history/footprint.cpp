#include "flip98/app/inspector/history/footprint.hpp"

namespace flip98::inspector {

Footprint footprint_of(const Operation& operation) {
    const int bytes = 2 * words_of(operation);
    return std::visit(Overloaded{
                          [](const op::Write& it) { return Footprint{{}, {it.address, static_cast<int>(it.width)}}; },
                          [](const op::Read& it) { return Footprint{{it.address, static_cast<int>(it.width)}, {}}; },
                          [&](const op::Fill& it) { return Footprint{{}, {it.to, bytes}}; },
                          [&](const op::Upload& it) { return Footprint{{}, {it.to, bytes}}; },
                          [&](const op::Download& it) { return Footprint{{it.from, bytes}, {}}; },
                          [&](const op::Blend& it) { return Footprint{{it.at, bytes}, {it.at, bytes}}; },
                          [&](const op::Move& it) {
                              const int to_lowest = it.direction == Direction::down ? 2 - bytes : 0;
                              return Footprint{{it.from + to_lowest, bytes}, {it.to + to_lowest, bytes}};
                          },
                          [](const auto&) { return Footprint{}; },
                      },
                      operation);
}

int words_of(const Operation& operation) {
    return std::visit(
        [](const auto& it) {
            if constexpr (requires { it.words; }) return it.words;
            if constexpr (requires { it.data; }) return static_cast<int>(it.data.size() / 2);
            return 0;
        },
        operation);
}

Operation first_words_of(const Operation& operation, int words) {
    return std::visit(
        [&](auto it) -> Operation {
            if constexpr (requires { it.words; }) it.words = words;
            if constexpr (requires { it.data; }) it.data = it.data.first(2 * words);
            if constexpr (requires { it.mask; }) it.mask = it.mask.first(2 * words);
            return it;
        },
        operation);
}

}  // namespace flip98::inspector
