// What a script may ask for. Each is far above what an opening needs, and docs/limits.md states them all.
#pragma once

#include <chrono>
#include <cstdint>

#include "flip98/base/files.hpp"

namespace flip98::limits {

/// For the text, and for all the files that it names together.
constexpr std::size_t script_bytes = 256 * mebibyte;
constexpr std::size_t line_bytes = mebibyte;
constexpr std::size_t files = 10'000;
/// Of all pictures together.
constexpr std::int64_t picture_dots = 1'000'000'000;
constexpr std::size_t errors = 100;

/// Of blocks, and of the parts of an expression.
constexpr int nesting = 100;
constexpr std::size_t call_depth = 1000;
constexpr std::size_t tasks = 1000;

/// In one variable, and in all together.
constexpr std::int64_t elements = 65'536;
constexpr std::int64_t all_elements = 4'194'304;
/// Of a text with values put into it.
constexpr std::size_t text_bytes = 2 * line_bytes;
/// Of a text that a variable holds.
constexpr std::size_t string_bytes = 4096;

/// Commands in a loop while no time passes, and turns of one in which not even a variable changes.
constexpr std::int64_t timeless_commands = 10'000'000;
constexpr std::int64_t idle_turns = 10'000;

/// On the machine's clock: with nobody there, and with a person who can close the window.
constexpr std::chrono::hours running_time{1};
constexpr std::chrono::hours attended_running_time{1000};

}  // namespace flip98::limits
