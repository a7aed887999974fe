#include "flip98/app/command_line.hpp"

#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "flip98/app/commands/commands.hpp"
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

CommandManual declare_program(CLI::App& program, bool& wants_man_page) {
    Options options{program};
    options.summary(
        "flip98 runs effects and scene scripts on the NEC PC-98's display, at the speed of the machine you choose.\n"
        "With no command it plays its showcase.");
    program.set_version_flag("--version", "flip98 " + version());
    options.flag("--man", wants_man_page, "Print the man page");
    program.require_subcommand(0, 1);
    options.example("play --effect tv --machine uv11,da", "Watch an effect on two machines");
    options.example("render --effect ambivalenz --from a.png --to b.mag -o flip.gif", "Make a clip of your pictures");
    options.example("new mine", "Start an opening of your own");
    options.example("inspect lesson-01", "Take the first lesson");
    options.example("render --help", "See a command's options");
    return options.document();
}

int parse_and_run(int argc, const char* const* argv) {
    CLI::App program{"", "flip98"};
    bool wants_man_page = false;
    const CommandManual overview = declare_program(program, wants_man_page);

    // Declaring every command would take longer than most runs do.
    std::span<const NamedSubcommand> wanted = subcommands;
    const std::string_view first = argc > 1 ? argv[1] : "play";
    if (const auto named = std::ranges::find(wanted, first, &NamedSubcommand::name); named != wanted.end())
        wanted = {named, 1};

    std::vector<std::unique_ptr<Subcommand>> commands;
    std::vector<CommandManual> manuals;
    Subcommand* chosen = nullptr;
    for (const auto& [name, make] : wanted) {
        Subcommand* const command = commands.emplace_back(make()).get();
        Options options{*program.add_subcommand(name)->callback([&chosen, command] { chosen = command; })};
        command->declare(options);
        manuals.push_back(options.document());
    }

    try {
        argc > 1 ? program.parse(argc, argv) : program.parse("play showcase");
    } catch (const CLI::Success& help_or_version) {
        return program.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        for (const std::string_view word : std::span{argv, argv + argc}) {
            if (std::error_code missing; word.size() > 1 && word[0] == '-' && std::filesystem::exists(word, missing))
                return complain(bad_usage, fmt::format("'{0}' reads as an option; for the file, write ./{0}", word));
        }
        return complain(bad_usage, program.remaining(true).empty() ? fmt::format("{}; see --help", error.what())
                                                                   : explain_extra(program));
    }

    if (wants_man_page) std::cout << man_page(overview, manuals);
    if (!chosen && !wants_man_page) return complain(bad_usage, "a command is missing; see --help");
    return chosen ? chosen->run() : 0;
}

}  // namespace

Option Option::required() const { return Option{option_->required()}; }
Option Option::needs(const std::string& other) const { return Option{option_->needs(other)}; }
Option Option::excludes(const std::string& other) const { return Option{option_->excludes(other)}; }
Option Option::shows_default() const { return Option{option_->capture_default_str()}; }

void Options::summary(const std::string& text) { command_->description(text); }

CommandManual Options::document() {
    manual_.name = command_->get_name();
    manual_.summary = command_->get_description();
    for (const CLI::Option* option : std::as_const(*command_).get_options()) {
        const std::string name = option->get_name(option->get_positional(), true);
        if (option->get_positional()) manual_.arguments.push_back(option->get_required() ? name : '[' + name + ']');
        const std::string usual = option->get_default_str();
        manual_.options.push_back({std::string{trimmed(name + ' ' + option->get_type_name())},
                                   option->get_description() + (usual.empty() ? "" : "; by default " + usual)});
    }
    command_->footer(help_footer(manual_));
    return manual_;
}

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
        const int status = parse_and_run(argc, argv);
        if (std::cout.flush()) return status;
        return complain(failure, "cannot write to standard output: its disk is full, or it has been closed");
    } catch (const std::bad_alloc&) {
        return complain(failure, "out of memory");
    } catch (const UsageError& error) {
        return complain(bad_usage, error.what());
    } catch (const std::exception& error) {
        return complain(failure, error.what());
    }
}

}  // namespace flip98
