#include "flip98/app/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "flip98/app/options.hpp"
#include "flip98/app/version.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

constexpr int failure = 1;
constexpr int bad_usage = 2;

/// CLI11 only says that an argument was not expected. This names the nearest one that would have been.
std::string explain_extra(const CLI::App& program) {
    const std::vector<std::string> extras = program.remaining(true);
    const bool has_command = !program.get_subcommands().empty();
    const bool is_option = extras.front().starts_with('-');
    if (has_command && !is_option) return fmt::format("'{}' is one argument too many", extras.front());

    std::vector<std::string> known;
    if (has_command) {
        for (const CLI::Option* option : std::as_const(*program.get_subcommands().front()).get_options()) {
            if (option->nonpositional()) known.push_back(option->get_name());
        }
    } else {
        if (is_option || extras.front().ends_with(".scn"))
            return fmt::format("a command comes first, as in: flip98 play {}", fmt::join(extras, " "));
        for (const CLI::App* command : program.get_subcommands(nullptr)) known.push_back(command->get_name());
    }
    return unknown_name(has_command ? "option" : "command", extras.front(), {known.begin(), known.end()});
}

int complain(int status, std::string_view message) {
    std::cerr << "flip98: " << message << '\n';
    return status;
}

int parse_and_run(int argc, const char* const* argv) {
    CLI::App program{"flip98: the NEC PC-98's display. With no command it plays its showcase.", "flip98"};
    program.set_version_flag("--version", "flip98 " + version());
    program.require_subcommand(0, 1);

    std::vector<std::unique_ptr<Subcommand>> commands;
    Subcommand* chosen = nullptr;
    for (const auto& [name, make] : subcommands()) {
        Subcommand* const command = commands.emplace_back(make()).get();
        Options options{*program.add_subcommand(name)->callback([&chosen, command] { chosen = command; })};
        command->declare(options);
    }

    try {
        argc > 1 ? program.parse(argc, argv) : program.parse("play showcase");
    } catch (const CLI::Success& help_or_version) {
        return program.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        return complain(bad_usage, program.remaining(true).empty() ? fmt::format("{}; see --help", error.what())
                                                                   : explain_extra(program));
    }

    if (!chosen) return complain(bad_usage, "a command is missing; see --help");
    const int status = chosen->run();
    return std::cout.flush() ? status : complain(failure, "cannot write to standard output");
}

}  // namespace

Option Option::required() const { return Option{option_->required()}; }
Option Option::needs(const std::string& other) const { return Option{option_->needs(other)}; }
Option Option::excludes(const std::string& other) const { return Option{option_->excludes(other)}; }
Option Option::shows_default() const { return Option{option_->capture_default_str()}; }

void Options::summary(const std::string& text) { command_->description(text); }
void Options::footer(const std::string& text) { command_->footer(text); }

Option Options::flag(const std::string& name, bool& target, const std::string& help) {
    return Option{command_->add_flag(name, target, help)};
}

Option Options::text(const std::string& name, std::string& target, const std::string& type, const std::string& help) {
    return Option{command_->add_option(name, target, help)->type_name(type)};
}

Option Options::texts(const std::string& name, std::vector<std::string>& target, const std::string& type,
                      const std::string& help) {
    return Option{command_->add_option(name, target, help)->type_name(type)->allow_extra_args(!name.starts_with('-'))};
}

/// CLI11 would read 010 as octal.
Option Options::whole_number(const std::string& name, const std::function<void(int)>& set, int lowest, int highest,
                             const std::string& help) {
    const auto parse = [=](const std::string& text) {
        const std::int64_t number = parse_integer(folded(text)).value_or(lowest - 1);
        if (number < lowest || number > highest) {
            throw CLI::ValidationError{
                fmt::format("{} must be a whole number from {} to {}, not '{}'", name, lowest, highest, text)};
        }
        set(static_cast<int>(number));
    };
    return Option{command_->add_option_function<std::string>(name, parse, help)->type_name("N")};
}

int run_command_line(int argc, const char* const* argv) {
    try {
        return parse_and_run(argc, argv);
    } catch (const UsageError& error) {
        return complain(bad_usage, error.what());
    } catch (const std::exception& error) {
        return complain(failure, error.what());
    }
}

}  // namespace flip98
