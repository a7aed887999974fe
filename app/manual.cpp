#include "flip98/app/manual.hpp"

#include <fmt/format.h>

#include "flip98/app/version.hpp"

namespace flip98 {
namespace {

/// Hyphens and quotes stay what a shell takes, and no line starts a request.
std::string as_roff(std::string_view text) {
    std::string roff = "\\&";
    for (const char letter : text) {
        switch (letter) {
            case '\\': roff += "\\e"; break;
            case '-': roff += "\\-"; break;
            case '\'': roff += "\\(aq"; break;
            case '\n': roff += "\n\\&"; break;
            default: roff += letter;
        }
    }
    return roff;
}

std::string roff_list(std::span<const CommandManual::Entry> entries) {
    std::string roff;
    for (const auto& [term, meaning] : entries)
        roff += fmt::format(".TP\n\\fB{}\\fR\n{}\n", as_roff(term), as_roff(meaning));
    return roff;
}

std::string roff_section(const CommandManual& command) {
    std::string roff =
        fmt::format(".SS {0}\n.B flip98 {0}\n[OPTIONS] {1}\n.PP\n{2}.\n{3}", command.name,
                    fmt::join(command.arguments, " "), as_roff(command.summary), roff_list(command.options));
    if (!command.notes.empty()) roff += fmt::format(".PP\n{}\n", as_roff(command.notes));
    return roff + ".PP\nExamples:\n" + roff_list(command.examples);
}

}  // namespace

std::string help_footer(const CommandManual& command) {
    std::string footer = command.notes.empty() ? "Examples:" : command.notes + "\n\nExamples:";
    for (const auto& [line, purpose] : command.examples) footer += fmt::format("\n  {}\n      {}", line, purpose);
    return footer;
}

std::string man_page(const CommandManual& program, std::span<const CommandManual> commands) {
    std::string sections;
    for (const CommandManual& command : commands) sections += roff_section(command);
    return fmt::format(R"(.TH FLIP98 1 "" "flip98 {}"
.nh
.ad l
.SH NAME
flip98 \- the NEC PC-98's display
.SH SYNOPSIS
.B flip98
[COMMAND] [OPTIONS]
.SH DESCRIPTION
{}
{}.SH EXAMPLES
{}.SH COMMANDS
{}.SH EXIT STATUS
0 on success, 1 on a failure, and 2 if the command line itself is wrong. An output file appears whole or not at all.
.SH SEE ALSO
The manual, which starts at README.md in the folder share/doc/flip98.
)",
                       version(), as_roff(program.summary), roff_list(program.options), roff_list(program.examples),
                       sections);
}

}  // namespace flip98
