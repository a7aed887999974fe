// How scripts spell what is done on the bus: the port commands read it, and traces write it.
#pragma once

#include <array>
#include <string_view>

#include "flip98/machine/operation.hpp"

namespace flip98 {

/// The instructions and the classes of CPU work, in the order of their declarations.
constexpr std::array<std::string_view, instruction_count> instruction_names{
    "put", "get", "modify", "movs", "lods", "stos", "rep_movs", "rep_lods", "rep_stos", "same"};
constexpr std::array<std::string_view, work_classes.size()> work_names{"registers", "shifts", "loads",  "stores",
                                                                       "jumps",     "loops",  "repeats"};

/// Of one class, in one #work.
constexpr int most_instructions = 100'000'000;

/// What a command's name ends in: #peek, #peekw, #peekd.
constexpr std::string_view suffix_of(Width width) { return std::array{"", "w", "d"}[static_cast<int>(width) / 2]; }

/// How many characters a value takes in hexadecimal, with its 0x.
constexpr int hex_length(Width width) { return 2 + 2 * static_cast<int>(width); }

}  // namespace flip98
