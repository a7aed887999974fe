// The help's examples and the man page, from what the subcommands declare.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace flip98 {

struct CommandManual {
    struct Entry {
        std::string term;
        std::string meaning;
    };

    std::string name;
    std::string summary;
    std::vector<std::string> arguments;  ///< The positional ones, in brackets if they may be left out.
    std::vector<Entry> options;
    std::string notes;
    std::vector<Entry> examples;
};

/// What follows the options in --help.
std::string help_footer(const CommandManual& command);

/// In roff. `program` is flip98 without a command.
std::string man_page(const CommandManual& program, std::span<const CommandManual> commands);

}  // namespace flip98
