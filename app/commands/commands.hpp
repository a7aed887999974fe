// The subcommands, each in the file of its name.
#pragma once

#include <array>
#include <memory>

#include "flip98/app/options.hpp"

namespace flip98 {

class Subcommand {
public:
    virtual ~Subcommand() = default;

    virtual void declare(Options& options) = 0;
    /// Gives the exit status, or throws an Error.
    virtual int run() = 0;
};

std::unique_ptr<Subcommand> play_command();
std::unique_ptr<Subcommand> render_command();
std::unique_ptr<Subcommand> time_command();
std::unique_ptr<Subcommand> inspect_command();
std::unique_ptr<Subcommand> trace_command();
std::unique_ptr<Subcommand> convert_command();
std::unique_ptr<Subcommand> gallery_command();
std::unique_ptr<Subcommand> calibrate_command();
std::unique_ptr<Subcommand> check_command();
std::unique_ptr<Subcommand> new_command();
std::unique_ptr<Subcommand> list_command();

struct NamedSubcommand {
    const char* name;
    std::unique_ptr<Subcommand> (*make)();
};

/// In the order of the help.
inline constexpr auto subcommands = std::to_array<NamedSubcommand>({
    {"play", play_command},
    {"render", render_command},
    {"time", time_command},
    {"inspect", inspect_command},
    {"trace", trace_command},
    {"convert", convert_command},
    {"gallery", gallery_command},
    {"calibrate", calibrate_command},
    {"check", check_command},
    {"new", new_command},
    {"list", list_command},
});

}  // namespace flip98
